import { equal, ok } from "node:assert/strict";
import { Http, request, Socket } from "../protocol/clients.ts";
import { Process, scratch } from "./process.ts";

const HEAVY = `import { definePlugin } from "tickwright";
export default definePlugin({
  state: { turn: 0, pages: [] },
  commands: {
    fill: { description: "Adds bulk.", run(ctx) { ctx.state.pages.push("x".repeat(50000)); } },
    turn: { description: "Counts.", run: (ctx) => ++ctx.state.turn },
  },
  queries: { size: { description: "Tells.", run: (ctx) => [ctx.state.turn, ctx.state.pages.length] } },
});`;
const PAGES = 60;

Deno.test("a process killed during an autosave loses at most that save", async () => {
  using folder = scratch({
    "game/game.yaml": "{ id: heavy, title: Heavy, tickRate: 0 }",
    "game/mods/bulk/mod.yaml": "{ id: bulk, version: 1.0.0 }",
    "game/mods/bulk/main.ts": HEAVY,
  });
  const saves = `${folder.path}/saves/heavy`;
  let seed = 7;
  const roll = (sides) => (seed = seed * 48271 % 2147483647) % sides;
  let [safe, attempted] = [0, 0];

  for (let round = 0; round <= 5; round++) {
    const args = ["play", "game", "--no-open", "--port=0", "--saves=saves"];
    await using game = new Process(args, { cwd: folder.path });
    const address = await game.line();
    if (round === 0) { for (let i = 0; i < PAGES; i++) await new Http(address).call("bulk.fill"); }
    await using viewer = new Socket(address);
    const [turn, pages] = await viewer.call("bulk.size");
    ok(turn === safe || turn === attempted, `round ${round}: ${turn} after ${safe}`);
    equal(pages, PAGES);
    if (round === 5) break;

    // The last viewer's leaving is what sets off an autosave at once.
    const change = async () => {
      await viewer.call("world.subscribe", { scene: true });
      return await viewer.call("bulk.turn");
    };
    safe = await change();
    await viewer.call("world.unsubscribe");
    attempted = await change();
    using watcher = Deno.watchFs(saves);
    await viewer.send(request(undefined, "world.unsubscribe"));
    // Making the file and writing to it are the first two changes.
    let left = roll(2);
    for await (const { kind } of watcher) if (kind !== "access" && left-- === 0) break;
    game.child.kill("SIGKILL");
    await game.child.status;
  }
});
