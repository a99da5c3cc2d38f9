import { deepEqual, equal, ok, throws } from "node:assert/strict";
import { hashOf } from "./digest.ts";
import { canonical } from "./json.ts";
import { roll, streamOf } from "./random.ts";

Deno.test("a canonical value has sorted keys, no -0 and no undefined fields, and is frozen", () => {
  const value = canonical({ b: [-0], a: 1, gone: undefined });
  equal(JSON.stringify(value), `{"a":1,"b":[0]}`);
  ok(Object.is(value.b[0], 0) && Object.isFrozen(value.b));
});

Deno.test("what JSON cannot hold is refused, with its path", () => {
  const cycle = {};
  cycle.self = cycle;
  for (const bad of [NaN, Infinity, () => 1, new Map(), 1n, [undefined], cycle]) {
    throws(() => canonical({ list: [bad] }), (error) => {
      deepEqual(error.path.slice(0, 2), ["list", 0]);
      return true;
    });
  }
  throws(() => canonical(JSON.parse(`{"__proto__":1}`)), /__proto__/);
});

Deno.test("values that look alike hash differently", () => {
  const values = [0, "0", [0], { 0: 0 }, null, false, "", [], {}, [[]], ["a", "b"], ["ab"], 1e-320];
  for (let x = 0; x < 300; x++) for (let y = 0; y < 300; y++) values.push({ x, y });
  equal(new Set(values.map(hashOf)).size, values.length);
});

Deno.test("rolls are even, and independent of their neighbours in a stream and across seeds", () => {
  const stream = streamOf("crop");
  const pairs = [
    (i) => [roll(7, stream, 2 * i), roll(7, stream, 2 * i + 1)],
    (i) => [roll(2 * i, stream, 0), roll(2 * i + 1, stream, 0)],
    (i) => [roll(7, stream, i), roll(7, streamOf("crops"), i)],
  ];
  for (const pair of pairs) {
    const counts = new Array(256).fill(0);
    for (let i = 0; i < 25_600; i++) {
      const [a, b] = pair(i);
      counts[Math.floor(a * 16) * 16 + Math.floor(b * 16)] += 1;
    }
    const chiSquared = counts.reduce((sum, count) => sum + (count - 100) * (count - 100) / 100, 0);
    // With 255 degrees of freedom, 999 in 1,000 fair samples fall between these.
    ok(chiSquared > 187 && chiSquared < 336, `chi squared is ${chiSquared}`);
  }
});
