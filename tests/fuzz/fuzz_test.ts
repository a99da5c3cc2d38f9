import { deepEqual, ok } from "node:assert/strict";
import { Fuzzer, QUICK } from "./fuzzer.ts";

Deno.test("mutated input is taken or clearly refused, in good time", async (t) => {
  using fuzzer = new Fuzzer();
  for (const [name, cases] of Object.entries(QUICK)) {
    await t.step(name, async () => {
      const { taken, refused, faults } = await fuzzer.run({
        name,
        from: 0,
        cases,
        games: ["farm", "doorkey"],
      });
      // To see one again: deno task fuzz NAME --games farm,doorkey --from SEED --cases 1
      deepEqual(faults.map(({ seed, what }) => ({ seed, what })), []);
      // Mutants that all fall at the first check would try nothing behind it.
      ok(taken > 0, `All ${refused} were refused.`);
    });
  }
});
