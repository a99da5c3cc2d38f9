import { deepEqual, equal, match, notEqual, ok, throws } from "node:assert/strict";
import { createEngine, definePlugin, InvalidInput, Refusal, t, UnknownMethod } from "../../mod.ts";
import { eventsOf, mod, worldWith } from "../../tests/support/games.ts";
import { MAX_LOG } from "../save/history.ts";

const toy = definePlugin({
  id: "toy",
  state: { rolls: [], rung: [], heard: [], n: 0 },
  components: {
    tag: {
      schema: t.object({ kind: t.string(), n: t.integer({ default: 0 }) }),
      indexes: [["kind"]],
    },
  },
  events: { ping: { n: t.integer() } },
  hooks: {
    onPing(ctx, { n }) {
      ctx.state.heard.push([n, ctx.state.n]);
    },
  },
  timers: { ring: (ctx, data) => ctx.state.rung.push([ctx.tick, data]) },
  commands: {
    all: {
      params: { then: t.enum(["keep", "refuse", "throw"], { default: "keep" }) },
      run(ctx, { then }) {
        ctx.state.rolls.push(ctx.random());
        const id = ctx.spawn({ tag: { kind: "a" } });
        ctx.grid("g").set(id, 20_000, 5);
        ctx.after(2, "ring", id);
        ctx.emit("ping", { n: id });
        ctx.state.n += 1;
        if (then === "refuse") ctx.refuse("No.");
        if (then === "throw") throw new Error("oops");
        return id;
      },
    },
    do: { params: { work: t.string() }, run: (ctx, { work }) => WORK[work](ctx) },
    count: { run: (ctx) => void (ctx.state.n += 1) },
  },
});

const WORK = {
  catchRefusal(ctx) {
    ctx.state.n = 10;
    try {
      ctx.call("toy.all", { then: "refuse" });
    } catch (error) {
      return [
        error.reason,
        ctx.whyNot("toy.all", { then: "refuse" }),
        ctx.whyNot("toy.all") ?? null,
      ];
    }
  },
  find(ctx) {
    const ids = ["a", "b", "a", "a"].map((kind) => ctx.spawn({ tag: { kind } }));
    ctx.set(ids[0], "tag", { kind: "b" });
    ctx.set(ids[0], "tag", { kind: "a", n: 1 });
    ctx.remove(ids[2]);
    return [ctx.find("tag", { kind: "a" }), ctx.find("tag", { n: 1 }), ctx.find("tag")];
  },
  scribble: (ctx) => [7, 0].forEach((value) => ctx.grid("g").set(300, 300, value)),
  nothing() {},
};

const engine = await createEngine({ plugins: [toy] });

for (const [then, expected] of [["refuse", Refusal], ["throw", /oops/]]) {
  Deno.test(`a command that ends in a ${then} restores state, rolls, ids, timers and events`, () => {
    const [world, twin] = [engine.createWorld({ seed: 3 }), engine.createWorld({ seed: 3 })];
    deepEqual(eventsOf(world, () => throws(() => world.call("toy.all", { then }), expected)), []);
    for (const each of [world, twin]) {
      each.call("toy.all");
      each.step(5);
    }
    deepEqual(world.snapshot(), twin.snapshot());
    deepEqual(world.replay(), twin.replay());
  });
}

Deno.test("a refused call inside a command is undone alone", () => {
  const world = engine.createWorld();
  deepEqual(world.call("toy.do", { work: "catchRefusal" }), ["No.", "No.", null]);
  deepEqual(world.state("toy"), { rolls: [], rung: [], heard: [], n: 10 });
  deepEqual(world.find(), []);
});

Deno.test("hooks hear of an event after its command has finished", () => {
  const world = engine.createWorld();
  world.call("toy.all");
  deepEqual(world.state("toy").heard, [[1, 1]]);
});

Deno.test("timers go off on their tick, in the order that they were set", () => {
  const world = engine.createWorld();
  world.call("toy.all");
  world.call("toy.all");
  world.step();
  world.call("toy.all");
  world.step(10);
  deepEqual(world.state("toy").rung, [[2, 1], [2, 2], [3, 3]]);
});

Deno.test("find follows changes and goes in id order", () => {
  deepEqual(engine.createWorld().call("toy.do", { work: "find" }), [[1, 4], [1], [1, 2, 4]]);
});

Deno.test("a hash depends on what the world holds, not on how it got there", () => {
  const [scribbled, clean] = [engine.createWorld(), engine.createWorld()];
  scribbled.call("toy.do", { work: "scribble" });
  equal(scribbled.hash(), clean.hash());
});

Deno.test("a hash covers every part of a snapshot", () => {
  const world = engine.createWorld();
  world.call("toy.all");
  const changes = [
    (it) => it.seed += 1,
    (it) => it.tick += 1,
    (it) => it.lastId += 1,
    (it) => it.entities[0].components.tag.n += 1,
    (it) => it.entities[0].owner = "entity",
    (it) => it.plugins.toy.state.n += 1,
    (it) => it.plugins.toy.draws += 1,
    (it) => it.plugins.toy.strikes += 1,
    (it) => it.plugins.toy.timers[0].tick += 1,
    (it) => it.plugins.toy.timers[0].data += 1,
    (it) => it.plugins.toy.grids.g[0].runs[0] += 1,
    () => {},
  ];
  const hashes = changes.map((change) => {
    const snapshot = structuredClone(world.snapshot());
    change(snapshot);
    return engine.createWorld({ snapshot }).hash();
  });
  equal(new Set(hashes).size, changes.length);
  equal(hashes.at(-1), world.hash());
});

Deno.test("checkpoints can be restored in any order, and the log goes with them", () => {
  const world = engine.createWorld();
  const moments = [0, 1, 2].map(() => {
    world.call("toy.all");
    world.step();
    return [world.checkpoint(), world.replay()];
  });
  for (const i of [0, 2, 1, 0]) {
    world.restore(moments[i][0]);
    deepEqual(world.replay(), moments[i][1]);
    world.call("toy.all");
  }
});

Deno.test("a fork and its parent do not see each other's changes", () => {
  const world = engine.createWorld();
  world.call("toy.all");
  const before = world.snapshot();
  const [first, second] = [world.fork(), world.fork()];
  first.call("toy.all");
  deepEqual(world.snapshot(), before);
  world.call("toy.all");
  deepEqual(second.snapshot(), before);
  equal(first.hash(), world.hash());
});

Deno.test("a reseeded fork rolls differently, and its replay still holds", async () => {
  const world = engine.createWorld();
  const fork = world.fork(9);
  for (const each of [world, fork]) each.call("toy.all");
  notEqual(fork.state("toy").rolls[0], world.state("toy").rolls[0]);
  equal((await engine.replay(fork.replay())).hash(), fork.hash());
});

Deno.test("adding a mod does not shift another plugin's rolls", async () => {
  const mods = [mod("dice", `{ systems: [{ run(ctx) { ctx.random(); } }] }`)];
  const worlds = [engine.createWorld(), await worldWith({ plugins: [toy], mods })];
  for (const world of worlds) {
    world.step(3);
    world.call("toy.all");
  }
  deepEqual(worlds[0].state("toy").rolls, worlds[1].state("toy").rolls);
});

Deno.test("a wrong method, param, actor or tick count is named, with the likely fix", () => {
  const world = engine.createWorld();
  throws(() => world.call("toy.al"), UnknownMethod);
  throws(() => world.call("toy.al"), /Did you mean "toy.all"/);
  throws(
    () => world.call("toy.all", { then: 3 }),
    /then: expected one of keep, refuse, throw, found 3/,
  );
  throws(() => world.call("toy.all", { them: "keep" }), /them: unknown field. Did you mean "then"/);
  throws(() => world.call("toy.all", {}, "playr"), /Did you mean "player"/);
  for (const ticks of [-1, 0.5, NaN]) throws(() => world.step(ticks), InvalidInput);
});

Deno.test("a full log starts again from a snapshot, and still replays", async () => {
  const world = engine.createWorld();
  for (let i = 0; i < MAX_LOG + 6; i++) world.call("toy.count");
  const replay = world.replay();
  equal(replay.log.length, 5);
  equal((await engine.replay(replay)).state("toy").n, MAX_LOG + 6);
});

Deno.test("a world with its log off has no replay but still saves", () => {
  const world = engine.createWorld({ log: false });
  world.call("toy.all");
  throws(() => world.replay(), /keeps no log/);
  const other = engine.createWorld();
  other.load(world.save());
  equal(other.hash(), world.hash());
});

Deno.test("a step returns the latest 10,000 events and counts the rest", async () => {
  const noisy = definePlugin({ id: "noisy", systems: [{ run: (ctx) => ctx.emit("noise") }] });
  const { events, dropped } = (await worldWith({ plugins: [noisy] })).step(25_000);
  deepEqual([events.length, dropped, events.at(-1).tick], [10_000, 15_000, 25_000]);
});

Deno.test("a system that throws is undone and reported, and the tick goes on", async () => {
  const reports = [];
  const broken = definePlugin({
    id: "broken",
    state: { a: 0, b: 0 },
    systems: [
      { name: "first", run: (ctx) => (ctx.state.a += 1, ctx.set(9, "nothing", {})) },
      { run: (ctx) => ctx.state.b += 1 },
    ],
  });
  const world = await worldWith({ plugins: [broken], onReport: (report) => reports.push(report) });
  ok(world.step().events.some(({ type }) => type === "fault"));
  deepEqual(world.state("broken"), { a: 0, b: 1 });
  match(reports[0].message, /plugin "broken", system first: unknown component "nothing"/);
});
