import { deepEqual, ok } from "node:assert/strict";
import { mod, worldWith } from "../../tests/support/games.ts";
import * as tickwright from "../plugin/mod.ts";

/** What the query `look` gives, and the fuel that it takes. */
async function looked(imports, expression, files = {}) {
  const main = `import { definePlugin } from "tickwright"; ${imports}
    export default definePlugin({ queries: { look: { description: "", run: () => ${expression} } } });`;
  const world = await worldWith({ mods: [mod("m", "", { files: { ...files, "main.ts": main } })] });
  let fuel;
  world.observe(() => (burnt) => fuel = burnt);
  return { value: world.call("m.look"), fuel };
}

Deno.test("a mod has what it imports from the library, in any way, and pays for no more", async () => {
  const whole = await looked(`import * as all from "tickwright";`, "Object.keys(all).sort()");
  deepEqual(whole.value, Object.keys(tickwright).sort());
  const figure = tickwright.figure(12_345);
  const named = await looked(`import { figure as short } from "tickwright";`, "short(12345)");
  deepEqual(named.value, figure);
  for (const passing of ["*", "{ figure }"]) {
    const files = { "via.ts": `export ${passing} from "tickwright";` };
    const via = await looked(`import * as via from "./via.ts";`, "via.figure(12345)", files);
    deepEqual(via.value, figure);
  }
  const [lean, laden] = [
    await looked("", "typeof $units"),
    await looked(`import * as all from "tickwright";`, "typeof all"),
  ];
  deepEqual(lean.value, "undefined");
  ok(lean.fuel < laden.fuel - 500);
});
