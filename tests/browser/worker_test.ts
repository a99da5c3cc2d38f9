import { deepEqual, equal, ok } from "node:assert/strict";
import { join } from "node:path";
import { createEngine, folderOf } from "../../mod.ts";
import { ROOT, run, scratch } from "../cli/process.ts";
import { builtIn, mod } from "../support/games.ts";
import { VILLAGE } from "../support/village.ts";
import { PYTHON } from "../../tools/venv.ts";
import { openPage } from "./browser.ts";
import { hashInWorker } from "./replaying.ts";

async function hashInChromium(game, mods, replay) {
  await using browser = await openPage();
  return await hashInWorker(browser.page, game, mods, replay);
}

Deno.test("a season played from Python replays to the same hash in Deno and in a Chromium Worker", async () => {
  using folder = scratch();
  const file = join(folder.path, "season.json");
  const args = [join(ROOT, "clients/python/examples/season.py"), file];
  const { success, stdout } = await new Deno.Command(PYTHON, { args, stderr: "inherit" }).output();
  ok(success);
  const replay = JSON.parse(Deno.readTextFileSync(file));
  ok(new TextDecoder().decode(stdout).includes(replay.hash));

  const world = await (await createEngine({ game: builtIn("farm") })).replay(replay);
  ok(world.call("time.now").elapsed >= 7 && world.status().score > 0);
  ok(world.state("rain").rainyDays > 0, "the sandboxed mod should have had a part");
  deepEqual((await run(["replay", file])).lines, [replay.hash]);
  equal(await hashInChromium(builtIn("farm"), [], replay), replay.hash);
});

Deno.test("a mod that runs away is stopped at the same point in Deno and in Chromium", async () => {
  // Each run does a little more, so any difference in the count of work would move the first fault.
  const greedy = (id, work) =>
    mod(
      id,
      `{ state: { last: 0 }, systems: [{ run(ctx) { ${work}; ctx.state.last = ctx.tick; } }] }`,
    );
  const mods = [
    greedy("loops", "for (let i = 0; i < ctx.tick * 20000; i++) Math.sin(i)"),
    greedy("calls", `for (let i = 0; i < ctx.tick * 150; i++) ctx.call("time.now")`),
    greedy("dives", "const f = (n) => n && 1 + f(n - 1); f(ctx.tick * 30)"),
  ];
  const world = (await createEngine({ game: builtIn("farm"), mods })).createWorld();
  world.step(60);
  for (const id of ["loops", "calls", "dives"]) {
    ok(world.state(id).last > 1 && world.state(id).last < 55, id);
  }
  equal(await hashInChromium(builtIn("farm"), mods, world.replay()), world.hash());
});

Deno.test("a Tiled map loads in a Chromium Worker as it does in Deno", async () => {
  const game = folderOf("village", VILLAGE);
  const world = (await createEngine({ game })).createWorld();
  world.call("player.move", { direction: "right" });
  equal(await hashInChromium(game, [], world.replay()), world.hash());
});
