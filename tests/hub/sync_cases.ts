import { deepEqual, equal, match, ok, rejects } from "node:assert/strict";
import { HubClient } from "../../rpc/cloud/client.ts";
import { Caller } from "../../rpc/caller.ts";
import { Reloader } from "../../rpc/reloader.ts";
import { rankAt } from "../../rpc/cloud/ranked.ts";
import { SaveSync } from "../../rpc/cloud/sync.ts";
import { Host } from "../../rpc/host.ts";
import { MemoryStorage } from "../../rpc/memory_storage.ts";
import { keepScores } from "../../rpc/scores.ts";
import { createEngine } from "../../mod.ts";
import { until } from "../cli/process.ts";
import { mod } from "../support/games.ts";
import { engine, race } from "./race.ts";
import { changing, guest, hub, served } from "./shared.ts";

function device({ id, token }) {
  const [storage, told] = [new MemoryStorage(), []];
  const client = new HubClient(served.address, "race", token);
  let kept;
  const ledger = { read: () => kept, write: (text) => kept = text };
  const sync = new SaveSync({ client, account: id, storage, ledger, tell: (it) => told.push(it) });
  const texts = () => storage.list().sort().map((slot) => storage.read(slot));
  return { client, storage, sync, told, texts };
}

async function pair() {
  const ann = await guest();
  const [home, away] = [device(ann), device(ann)];
  home.storage.write("autosave", "one");
  await home.sync.run();
  await away.sync.run();
  return [home, away, ann];
}

Deno.test("progress follows a player between devices, and play on both keeps both", async () => {
  const [home, away] = await pair();
  away.storage.write("autosave", "two");
  for (const { sync } of [away, home]) await sync.run();
  deepEqual([home.texts(), home.told], [["two"], []]);
  home.storage.write("autosave", "at home");
  away.storage.write("autosave", "away");
  for (const { sync } of [home, away, home]) await sync.run();
  deepEqual([home.texts(), away.texts()], [["away", "at home"], ["away", "at home"]]);
  match(away.told.join(), /also played elsewhere.*kept as "autosave-conflict-/);
});

Deno.test("a game syncs every five minutes, and the slot being played is never fetched over", async () => {
  const [home, away, ann] = await pair();
  const real = setInterval;
  let beat, period;
  globalThis.setInterval = (...given) => void ([beat, period] = given);
  home.sync.follow("autosave");
  globalThis.setInterval = real;
  equal(period, 5 * 60_000);
  away.storage.write("autosave", "two");
  await away.sync.run();
  home.storage.write("manual", "kept");
  await beat();
  deepEqual([home.texts(), await ann.get("GET /api/saves/race/manual")], [["one", "kept"], "kept"]);
});

Deno.test("deleting a save takes it off the hub, unless it has moved on there or others failed", async () => {
  const [home, away, ann] = await pair();
  away.storage.write("autosave", "two");
  await away.sync.run();
  home.storage.delete("autosave");
  await home.sync.run();
  deepEqual(home.texts(), ["two"]);
  home.storage.delete("autosave");
  home.storage.write("renamed", "two");
  {
    using _full = changing(hub.limits, { savesEach: 1 });
    await home.sync.run();
    match(home.told.join(), /"renamed" is not synced.*may keep 1/);
    equal(await ann.get("GET /api/saves/race/autosave"), "two");
  }
  await home.sync.run();
  deepEqual((await ann.get("GET /api/saves")).map(({ slot }) => slot), ["renamed"]);
});

Deno.test("saves are never synced into an account that is not theirs", async () => {
  const [[home], bob] = [await pair(), await guest()];
  home.client.token = bob.token;
  home.storage.write("autosave", "private");
  await home.sync.run();
  deepEqual([await bob.get("GET /api/saves"), home.told], [[], [
    "Saves are not synced. Another account is signed in.",
  ]]);
});

async function hostOf(engine) {
  const { client, storage } = device(await guest());
  const host = new Host({
    engine,
    world: engine.createWorld(),
    storage,
    onError: ok.bind(null, false),
  });
  keepScores(host);
  return { host, world: host.worlds.main, ranked: rankAt(host, client) };
}

Deno.test("a host starts a ranked run, keeps the game that it had, and submits the end by itself", async () => {
  const { host, world, ranked } = await hostOf(engine);
  world.call("lap.run");
  await rejects(ranked.submit(), /not one of your ranked runs/);
  await ranked.start();
  deepEqual([host.saves.list(), world.call("lap.mine")], [["before-ranked-1"], 0]);
  world.call("lap.run");
  host.saves.write("halfway", world);
  host.saves.load("before-ranked-1", world);
  equal(ranked.run, undefined);
  host.saves.load("halfway", world);
  for (let lap = 0; lap < 2; lap++) world.call("lap.run");
  await until(() => ranked.news?.tone);
  match(ranked.news.text, /^Verified. Most laps: rank 1. Quickest win: rank 1/);
  equal(host.scores.list().length, 1);
});

Deno.test("whatever would void a ranked run is refused until the run is given up", async () => {
  const { host, world, ranked } = await hostOf(engine);
  const access = { role: "author", actor: world.actors[0] };
  const author = new Caller(host, access, new AbortController().signal);
  const edited = await createEngine({ game: race, mods: [mod("extra")] });
  const library = { load: () => Promise.resolve({ engine: edited }), shelf: { tell() {} } };
  host.reloader = new Reloader(host, library);
  await ranked.start();
  await author.call("lap.run", {});
  const hash = world.hash();
  const changes = [["message.show", { text: "Hi" }], ["content.undo", {}], ["world.reload", {}]];
  for (const change of changes) await rejects(author.call(...change), /void your ranked run/);
  equal(world.hash(), hash);
  const before = world.checkpoint();
  world.loadSnapshot(world.snapshot());
  deepEqual([ranked.run, ranked.isVoid], [undefined, true]);
  world.restore(before);
  await author.call("score.unrank", {});
  await author.call(...changes[0]);
  await until(() => host.engine === edited);
  deepEqual([ranked.run, world.call("lap.mine")], [undefined, 1]);
});

Deno.test("a host with other mods is told so before it starts a ranked run", async () => {
  const { ranked } = await hostOf(await createEngine({ game: race, mods: [mod("extra")] }));
  await rejects(ranked.start(), /differs from the hub's/);
});
