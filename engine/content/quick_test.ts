import { deepEqual, equal, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { t } from "../plugin/schema.ts";
import { flatCheck, quickCheck } from "./quick.ts";
import { attempt } from "./validate.ts";

const SCHEMA = t.object({
  side: t.enum(["left", "right"], { default: "left" }),
  count: t.integer({ minimum: 0, maximum: 3 }),
  name: t.optional(t.string({ minLength: 1, maxLength: 2 })),
  at: t.object({ x: t.number({ default: 1 }) }, { default: {} }),
  flags: t.optional(t.list(t.boolean(), { maxItems: 1 })),
  more: t.optional(t.record(t.json())),
});

const often = (good, ...odd) =>
  fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom(...good) },
    { weight: 1, arbitrary: fc.constantFrom(null, undefined, ...odd) },
  );

Deno.test("whatever the shortcut accepts, zod accepts with the same result", async () => {
  const values = fc.record({
    side: often(["left", "right"], "up"),
    count: often([0, -0, 3], 4, 0.5, NaN, "1"),
    name: often(["a", "🙂"], "", "abc"),
    at: often([{}, { x: -0 }], { x: Infinity }, { y: 1 }, []),
    flags: often([[], [true]], [true, true], [1], [undefined]),
    more: often([{}, { b: [-0, null], a: { d: 1, c: 2 } }], [], new Map(), { a: NaN }, {
      a: undefined,
    }),
  }, { requiredKeys: ["count"] });
  const quick = quickCheck(SCHEMA, true);
  // The shortcut leaves every union to zod.
  const slow = t.union([SCHEMA, t.null()]);
  let accepted = 0;
  await fc.assert(
    fc.property(values, (value) => {
      const [found, expected] = [quick(value), attempt(slow, value, undefined, [])];
      deepEqual(found, expected);
      equal(JSON.stringify(found), JSON.stringify(expected));
      if (found && Object.isFrozen(found) && Object.isFrozen(found.at)) accepted += 1;
    }),
    { seed: 1, numRuns: 1000 },
  );
  ok(accepted > 200);
});

Deno.test("params are handed on as they are only if checking would change nothing", () => {
  const isFlat = flatCheck(t.object({ ...SCHEMA.properties, at: t.optional(t.json()) }));
  const plain = { side: "left", count: 1 };
  for (const value of [plain, { ...plain, name: "a" }, { ...plain, at: 1 }]) ok(isFlat(value));
  const others = [{ side: undefined }, { count: 4 }, { flags: [] }, { at: {} }, { stray: 1 }];
  for (const other of others) ok(!isFlat({ ...plain, ...other }), JSON.stringify(other));
  for (const value of [{ count: 1 }, { side: "left" }, null, []]) ok(!isFlat(value));
});
