import { deepEqual } from "node:assert/strict";
import { createEngine } from "../../mod.ts";
import { loadErrors, mod } from "../../tests/support/games.ts";

const placeOf = ({ file, line, column }) => `${file}:${line}:${column}`;

Deno.test("a warning about a name in a mod's definition points at that name", async () => {
  const files = {
    "main.ts": [
      'import { adjust } from "./more.ts";',
      "export default {",
      "  hooks: { // onWorldStrat: not this one",
      "    onWorldStrat() {},",
      "  },",
      "  adjust,",
      "};",
    ].join("\r\n"),
    "more.ts": 'export const adjust = {\n  "game.flaw": () => [],\n};',
  };
  for (const trust of [[], ["m"]]) {
    const { warnings } = await createEngine({ mods: [mod("m", undefined, { files })], trust });
    deepEqual(warnings.map(placeOf), ["m/main.ts:4:5", "m/more.ts:2:4"]);
  }
});

Deno.test("an error in the shape of a mod's definition points at its key", async () => {
  const lines = await loadErrors({ mods: [mod("m", "{\n  hooks: {\n    dayStart() {} } }")] });
  deepEqual(lines.map((line) => line.split(" ")[0]), ["m/main.ts:4:5"]);
});
