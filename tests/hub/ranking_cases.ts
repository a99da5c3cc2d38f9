import { deepEqual, equal, notEqual, ok } from "node:assert/strict";
import { createEngine } from "../../mod.ts";
import { mod, withFiles } from "../support/games.ts";
import { engine, race, ranked } from "./race.ts";
import { changing, clock, guest, hub, nobody, refused } from "./shared.ts";

const HOUR = 3_600_000;

async function placesOf(...players) {
  const boards = await nobody.get("GET /api/games/race/boards");
  return boards.map(({ entries }) =>
    entries.filter(({ player }) => players.some(({ id }) => id === player)).map((
      { name, score },
    ) => [name, score])
  );
}

function beAway(world, milliseconds) {
  world.call("away.mark", { time: world.state("away").until ?? 0 });
  world.call("away.mark", { time: world.state("away").until + milliseconds, absent: true });
}

Deno.test("an honest run gets its places, each board keeps an account's best, and the proof can be fetched", async () => {
  const [ann, bob] = [await guest("Ann"), await guest("Bob")];
  const [slow, quick, poor] = [await ranked(ann, 2), await ranked(bob, 2), await ranked(ann, 1)];
  notEqual(slow.seed, quick.seed);
  await slow.submit();
  deepEqual(await placesOf(ann, bob), [[["Ann", 2]], []]);
  for (const [{ world, submit }, ticks] of [[slow, 9], [quick, 4]]) {
    world.step(ticks);
    world.call("lap.run");
    equal((await submit()).status, 200);
  }
  deepEqual((await poor.submit()).body, [{
    category: "laps",
    label: "Most laps",
    score: 1,
    isBest: false,
    rank: 1,
  }]);
  deepEqual((await placesOf(ann, bob))[1], [["Bob", 4], ["Ann", 9]]);
  const [, { entries }] = await ann.get("GET /api/games/race/boards?top=1");
  deepEqual(entries.map(({ name, rank }) => [name, rank]), [["Bob", 1], ["Ann", 2]]);
  deepEqual(
    await nobody.get(`GET /api/games/race/boards/quick/${bob.id}/replay`),
    quick.world.replay(),
  );
});

async function playedWith(options, { seed }, command = "lap.run") {
  const world = (await createEngine({ game: race, ...options })).createWorld({ seed });
  world.call(command);
  return world.replay();
}

const source = new TextDecoder().decode(race.read("mods/lap/main.ts"));
const richer = { game: withFiles(race, { "mods/lap/main.ts": source.replace("+ 1", "+ 50") }) };

/** Each changes the run's world, or returns the replay to send in its place. */
const DOCTORED = {
  "an author's command": [
    /lap.grant at tick 0, is an author's/,
    ({ world }) => void world.call("lap.grant"),
  ],
  "time away that it grants itself": [
    /away.owe.*author's/,
    ({ world }) => void world.call("away.owe", { ticks: 9 }),
  ],
  "another actor's command": [/another actor's/, ({ world }) => {
    const replay = world.replay();
    return { ...replay, log: [{ ...replay.log[0], actor: "guest-1" }] };
  }],
  "an edit": [
    /content.put.*edits the game/,
    ({ world }) => world.put("translation", "de", { Race: "Rennen" }),
  ],
  "a reload": [/world.reload.*edits/, async ({ world }) => {
    world.reload((await createEngine(richer)).bundle);
    world.reload(engine.bundle);
  }],
  "a new seed midway": [/world.reseed.*edits/, ({ world }) => world.reseed(1)],
  "a start from a snapshot": [/snapshot/, ({ world }) => void world.loadSnapshot(world.snapshot())],
  "a seed of its own": [/seed is not the one issued/, ({ world }) => world.reset({ seed: 1 })],
  "other options": [
    /options/,
    ({ world, seed }) => world.reset({ seed, options: { downhill: true } }),
  ],
  "another mod": [/the mod "extra"/, (run) => playedWith({ mods: [mod("extra")] }, run)],
  "a changed mod": [/hub's copy/, (run) => playedWith(richer, run)],
  "a changed mod under the hub's digest": [/expected the hash/, async (run) => (
    { ...await playedWith(richer, run), digest: engine.bundle.digest }
  )],
  "what only a trusted mod can do": [
    /expected the hash/,
    (run) => playedWith({ trust: ["lap"] }, run, "lap.leap"),
  ],
  "a command added afterwards": [/expected the hash/, ({ world }) => {
    const replay = world.replay();
    return { ...replay, log: [...replay.log, ...replay.log] };
  }],
  "a score of its own": [/score/, ({ world }) => ({ ...world.replay(), score: 1e9 })],
  "more time away than has passed": [
    /claims 3600 seconds away/,
    ({ world }) => beAway(world, HOUR),
  ],
  "more ticks than time allows": [
    /36000 ticks, and only/,
    ({ world }) => ({ ...world.replay(), tick: 36_000 }),
  ],
  "no JSON": [/not JSON/, () => "{"],
};

Deno.test("a doctored replay is refused a place", async (t) => {
  const cheat = await guest();
  for (const [kind, [reason, doctor]] of Object.entries(DOCTORED)) {
    await t.step(`with ${kind}`, async () => {
      const run = await ranked(cheat, 1);
      await refused(run.submit(await doctor(run)), 422, reason);
    });
  }
  await t.step("of another account's run", async () => {
    const [theirs, own] = [await ranked(await guest(), 2), await ranked(cheat, 0)];
    await refused(theirs.submit(undefined, cheat), 403, /another account/);
    await refused(own.submit(theirs.world.replay()), 422, /seed/);
  });
  deepEqual(await placesOf(cheat), [[], []]);
});

Deno.test("time away and play at the highest speed together may fill the time that passed, and no more", async () => {
  const { world, submit } = await ranked(await guest(), 1);
  beAway(world, HOUR);
  world.call("away.pay");
  world.step(20 * 600);
  using _enough = changing(clock, { ahead: HOUR + 600_000 });
  equal((await submit()).status, 200);
  using _less = changing(clock, { ahead: HOUR + 300_000 });
  await refused(submit(), 422, /12000 ticks besides 3600 seconds away/);
});

Deno.test("a replay past its budget is refused while the hub goes on, and the queue is bounded", async () => {
  const [ann, bob] = [await guest(), await guest()];
  const [endless, honest] = [await ranked(ann, 1), await ranked(bob, 1)];
  {
    using _years = changing(clock, { ahead: 100_000 * HOUR });
    using _budget = changing(hub.limits, { verifyMs: 1000 });
    const replay = { ...endless.world.replay(), tick: 2_000_000_000 };
    const both = [endless.submit(replay), endless.submit(replay)];
    await refused(Promise.race(both), 429, /still being checked/);
    equal((await nobody.get("GET /health")).status, "ok");
    ok((await Promise.all(both)).some(({ body }) => /over 1 seconds to re-run/.test(body.error)));
  }
  {
    using _heap = changing(hub.limits, { verifyMib: 48 });
    await refused(endless.submit(`[${"{},".repeat(1_900_000)}0]`), 422, /over 48 MiB/);
  }
  {
    using _full = changing(hub.limits, { queue: 0 });
    await refused(honest.submit(), 503, /waiting/);
  }
  await refused(endless.submit(" ".repeat(6_000_001)), 413, /A replay may have/);
  equal((await honest.submit()).status, 200);
});
