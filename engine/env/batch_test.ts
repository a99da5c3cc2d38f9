import { deepEqual, equal, match, notDeepEqual, throws } from "node:assert/strict";
import { builtIn, loadErrors, mod, withFiles, worldWith } from "../../tests/support/games.ts";
import { Batch } from "./batch.ts";
import { Episode } from "./episode.ts";

Deno.test("what a batch keeps from step to step is what a fresh look at each world gives", async () => {
  const games = {
    doorkey: ["image", "direction", "grid", "vector"],
    sokoban: ["grid", "nearby"],
    gems: ["grid", "nearby"],
    farm: ["nearby", "status"],
  };
  for (const [name, observe] of Object.entries(games)) {
    const batch = new Batch(await worldWith({ game: builtIn(name) }), 3, { observe, mask: true });
    const { rules, episodes, records } = batch;
    batch.reset([0, 1, 2].map((index) => ({ index, seed: index })));
    let luck = 1;
    const draw = () => (luck = luck * 48271 % 2147483647) % rules.actions.length;
    for (let step = 0; step < 40; step++) {
      batch.step(Array.from({ length: 3 * rules.actors.length }, draw), undefined);
      episodes.forEach((episode, i) => {
        const fresh = new Uint8Array(records.length / 3);
        new Episode(rules, episode.enter().fork(), new DataView(fresh.buffer), 0).begin();
        const kept = records.subarray(i * fresh.length);
        deepEqual(kept.slice(12, rules.recordBytes), fresh.slice(12, rules.recordBytes), name);
      });
    }
  }
});

Deno.test("an observation of the step's number moves on while the world stands still", async () => {
  const world = await worldWith({ game: builtIn("doorkey") });
  const observations = { clock: { type: "vector", values: [{ value: "event.step", max: 9 }] } };
  world.put("env", "timed", {
    actions: [{ name: "wait" }],
    observations,
    observe: "clock",
    limit: 9,
  });
  const batch = new Batch(world, 1, { id: "timed" });
  const seen = [1, 2, 3].map(() => {
    batch.step([0], undefined);
    return new DataView(batch.records.buffer).getFloat32(12, true);
  });
  deepEqual(seen, [1, 2, 3]);
});

Deno.test("a bad action steps none of the worlds", async () => {
  const batch = new Batch(await worldWith({ game: builtIn("doorkey") }), 2, {});
  const before = batch.records.slice();
  throws(() => batch.step([0, 7], undefined), /from 0 to 6, found 7/);
  throws(() => batch.step([0], undefined), /expected 2 actions/);
  deepEqual(batch.records, before);
  batch.step([0, 0], undefined);
  notDeepEqual(batch.records, before);
});

Deno.test("a mod declares an environment of its own", async () => {
  const yaml = `env:
  spin:
    actions: [{ name: about, do: [player.turn: { side: left }, player.turn: { side: left }] }]
    observations: { way: { type: choice, value: player.where.facing, among: [up, down] } }
    observe: way
    limit: 5`;
  const mods = [mod("dizzy", undefined, { files: { "content/env.yaml": yaml } })];
  const world = await worldWith({ game: builtIn("doorkey"), mods }, { options: { layout: "^" } });
  const batch = new Batch(world, 1, { id: "spin" });
  batch.step([0], undefined);
  equal(batch.records[12], 1);
});

Deno.test("every mistake in a declaration is reported with its line", async () => {
  const yaml = `env:
  default:
    actions: [{ name: a }, { name: a }]
    observe: view
    limit: 5
    observations:
      grid:
        type: grid
        tiles: { floor: [0], wal: [1] }
        things: { key: [1, 2] }`;
  const game = withFiles(builtIn("doorkey"), { "content/env.yaml": yaml });
  const text = (await loadErrors({ game })).join("\n");
  match(text, /env.yaml:3:.*"a" is taken/);
  match(text, /env.yaml:4:.*expected one of grid, found "view"/);
  match(text, /env.yaml:9:.*unknown tile "wal"/);
  match(text, /env.yaml:10:.*expected 1 channels, found 2/);
});

Deno.test("a moment that is gone back to is observed as it was, however the world left it", async () => {
  const world = await worldWith({ game: builtIn("doorkey") });
  const choices = { observe: ["image", "text"], mask: true };
  const batch = new Batch(world, 1, choices);
  const [episode] = batch.episodes;
  const hold = () => [world.checkpoint(), episode.progress];
  const isTrue = () => {
    const fresh = new Batch(world.fork(), 1, choices);
    deepEqual([batch.records.slice(12), batch.texts], [fresh.records.slice(12), fresh.texts]);
  };
  const goBack = ([checkpoint, progress]) => {
    world.restore(checkpoint);
    episode.resume(progress);
    isTrue();
  };
  const first = hold();
  batch.step([0], undefined);
  const second = hold();
  goBack(first);
  // Back to what was last drawn, behind the episode's back.
  world.restore(second[0]);
  batch.step([6], undefined);
  isTrue();
  world.call("player.turn", { side: "left" });
  const unseen = hold();
  goBack(first);
  goBack(unseen);
});
