/** What a host keeps for a game: its scores, and its autosave. */
import { deepEqual, equal, match, throws } from "node:assert/strict";
import { Autosave } from "../../rpc/autosave.ts";
import { SaveFolder } from "../../cli/save_folder.ts";
import { Caller } from "../../rpc/caller.ts";
import { Host } from "../../rpc/host.ts";
import { keepScores, LocalScores } from "../../rpc/scores.ts";
import { scratch } from "../cli/process.ts";
import { apiary, apiaryEngine } from "../support/apiary.ts";

async function hosted(storage) {
  const [engine, world, errors] = [await apiaryEngine(), await apiary(), []];
  const host = new Host({ engine, world, storage, onError: (error) => errors.push(error.message) });
  keepScores(host);
  const player = new Caller(
    host,
    { role: "player", actor: "player" },
    new AbortController().signal,
  );
  return { host, world, errors, player };
}

Deno.test("scores outlast new games and the process, best first, and one ending counts once", async () => {
  using folder = scratch();
  const storage = new SaveFolder(folder.path);
  const { world, player } = await hosted(storage);
  for (const ticks of [2, 6, 2]) {
    world.reset();
    world.step(ticks);
    world.fork().call("game.end", { outcome: "lost" });
    world.call("game.end", { outcome: "won" });
  }
  const kept = new LocalScores(storage).list();
  deepEqual(kept.map(({ score, outcome }) => [score, outcome]), [[103, "won"], [101, "won"]]);
  deepEqual(storage.list(), []);
  world.call("page.open", { page: "best" });
  match(await player.call("render.text", {}), /1\. Hill Farm, \$103, won, 6s\n +2\./);
});

Deno.test("a damaged file of scores is reported and left alone, and the game goes on", async () => {
  using folder = scratch();
  const storage = new SaveFolder(folder.path);
  storage.scores.write("[{");
  const { host, world, errors, player } = await hosted(storage);
  world.call("page.open", { page: "best" });
  world.call("game.end", { outcome: "won" });
  match(errors[0], /Cannot read .*local\.scores\.json/);
  throws(() => host.scores.list(), /left as it is/);
  equal(storage.scores.read(), "[{");
  match(await player.call("render.text", {}), /Best scores/);
});

Deno.test("a game's autosave waits for its ticks, and is prepared for first", async () => {
  const written = Promise.withResolvers();
  const { host, world } = await hosted({ read() {}, write: (_, text) => written.resolve(text) });
  const autosave = new Autosave(host, "auto", () => world.call("away.mark", { time: 7 }));
  for (let tick = 1; tick <= 60; tick++) world.step();
  await new Promise((resolve) => setTimeout(resolve));
  world.step();
  world.load(await written.promise);
  deepEqual([world.tick, world.state("away").until], [60, 7]);
  autosave.flush();
});
