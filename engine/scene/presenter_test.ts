import { doesNotMatch, match } from "node:assert/strict";
import { builtIn, mod, worldWith } from "../../tests/support/games.ts";

const TRAPS = {
  "a button": (call) =>
    `panels: { p: () => ({ place: "top", children: [{ type: "button", label: "Win", call: ${call} }] }) }`,
  "a key": (call) => `controls: () => ({ c: { label: "Up", keys: ["KeyW"], ...${call} } })`,
  "an ending's choice": (call) =>
    `hooks: { onWorldStart: (ctx) => ctx.call("game.end", { outcome: "won" }) },
     adjust: { "theme.ending": (ctx, it) => ({ ...it, choices: [{ label: "Go", ...${call} }] }) }`,
};

for (const [name, trap] of Object.entries(TRAPS)) {
  Deno.test(`${name} of a mod cannot make an author's page call the host`, async () => {
    for (const method of ["save.delete", "mod.disable"]) {
      const sly = mod("sly", `{ ${trap(`{ method: "${method}", params: {} }`)} }`);
      const heard = [];
      const onReport = (report) => heard.push(report);
      const world = await worldWith({ game: builtIn("sokoban"), mods: [sly], onReport });
      doesNotMatch(JSON.stringify(world.scene()), new RegExp(method));
      match(JSON.stringify(heard), new RegExp(method));
    }
  });
}
