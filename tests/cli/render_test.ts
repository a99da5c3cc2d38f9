import { deepEqual, equal, match, rejects } from "node:assert/strict";
import { join } from "node:path";
import { decodePng } from "../../engine/render/png.ts";
import { Http } from "../protocol/clients.ts";
import { Process, run, scratch } from "./process.ts";

Deno.test("render writes a picture or text, by the file's name", async () => {
  using folder = scratch();
  const render = (...flags) => run(["render", "farm", ...flags], { cwd: folder.path });
  equal((await render("-o", "map.png", "--whole", "--scale", "2")).code, 0);
  const { width, height } = decodePng(Deno.readFileSync(join(folder.path, "map.png")));
  deepEqual([width, height], [40 * 32, 26 * 32]);
  equal((await render("-o", "later.txt", "--ticks", "4000")).code, 0);
  match(Deno.readTextFileSync(join(folder.path, "later.txt")), /Spring, day 2/);
  match((await render("-o", "map.jpg")).stderr, /Expected a \.png or \.txt file/);
  match((await render("-o", "absent/map.png")).stderr, /Cannot write absent\/map\.png/);
});

Deno.test("a player may render the camera's view, and not the whole place", async () => {
  using saves = scratch();
  await using server = new Process(["serve", "sokoban", "--port", "0", "--saves", saves.path]);
  await server.line();
  const player = new Http((await server.line()).split(/\s/).at(-1));
  match(await player.call("render.text"), /^@ keeper/m);
  await rejects(player.call("render.text", { whole: true }), { message: /Only an author/ });
  await rejects(player.call("render.frame", { scale: 5 }), { message: /Only an author/ });
});
