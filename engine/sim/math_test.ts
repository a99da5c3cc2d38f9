import { equal, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { MATHS } from "./math.ts";

const within = (min, max) => fc.double({ min, max, noNaN: true });
const DOMAINS = {
  sin: [within(-1e4, 1e4)],
  cos: [within(-1e4, 1e4)],
  tan: [within(-1.5, 1.5)],
  exp: [within(-700, 700)],
  log: [within(1e-300, 1e300)],
  log10: [within(1e-300, 1e300)],
  pow: [within(0.001, 1000), within(-20, 20)],
  atan2: [within(0.001, 100).chain((y) => fc.constantFrom(y, -y)), within(-100, 100)],
};

for (const [name, domain] of Object.entries(DOMAINS)) {
  Deno.test(`ctx.math.${name} agrees with Math to twelve digits`, async () => {
    await fc.assert(
      fc.property(...domain, (...args) => {
        const [ours, theirs] = [MATHS[name](...args), Math[name](...args)];
        const scale = name === "sin" || name === "cos" ? 1 : Math.abs(theirs);
        ok(Math.abs(ours - theirs) <= 1e-12 * scale, `${ours} is not ${theirs}`);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
}

Deno.test("ctx.math is exact where a game would notice", () => {
  equal(MATHS.pow(2, 10), 1024);
  equal(MATHS.pow(-3, 3), -27);
  equal(MATHS.pow(0, 2.5), 0);
  equal(MATHS.pow(49, 0.5), 7);
  equal(MATHS.log10(1000), 3);
  equal(MATHS.log(1), 0);
  equal(MATHS.exp(0), 1);
  equal(MATHS.cos(0), 1);
  equal(MATHS.log(-1), NaN);
});
