import { deepEqual, equal, ok, rejects, throws } from "node:assert/strict";
import { createEngine, Unreadable } from "../../mod.ts";
import { builtIn, farm, mod, worldWith } from "../../tests/support/games.ts";
import { History } from "./history.ts";

async function played() {
  const world = await farm();
  world.call("crop.till");
  world.call("crop.plant", { crop: "turnip" });
  world.step(100);
  return world;
}

Deno.test("loading a save brings back the world and its log", async () => {
  const [world, other] = [await played(), await farm(2)];
  other.call("time.sleep");
  deepEqual(other.load(world.save()), []);
  deepEqual(other.replay(), world.replay());
});

Deno.test("a save that was reformatted still opens", async () => {
  const [world, other] = [await played(), await farm()];
  other.load(JSON.stringify(JSON.parse(world.save()), null, 2).replaceAll("\n", "\r\n"));
  equal(other.hash(), world.hash());
});

Deno.test("a damaged, newer or foreign save is refused with the reason, and the world is untouched", async () => {
  const text = (await played()).save();
  const cases = [
    ["", /damaged: it is not complete JSON/],
    [text.slice(0, -20), /damaged: it is not complete JSON/],
    [text.replace(`"count":60`, `"count":61`), /damaged: its checksum/],
    [text.replace(`"version":1`, `"version":2`), /newer Tickwright.*version 2/],
    [`{"hello":1}`, /not a save/],
    ["[".repeat(1e5) + "]".repeat(1e5), /not a save/],
    [(await worldWith({ game: builtIn("sokoban") })).save(), /for the game "sokoban", not "farm"/],
  ];
  const world = await farm();
  const hash = world.hash();
  for (const [save, reason] of cases) {
    throws(
      () => world.load(save),
      (error) => error instanceof Unreadable && reason.test(error.reason),
    );
  }
  equal(world.hash(), hash);
});

Deno.test("a snapshot that does not fit the game is refused", async () => {
  const world = await played();
  const changes = [
    (it) => it.entities.push(it.entities[0]),
    (it) => it.lastId = 0,
    (it) => it.entities[1].components.position.map = "nowhere",
    (it) => it.entities[1].components.wings = {},
    (it) => it.plugins.stranger = it.plugins.time,
    (it) => it.plugins.time.state = [],
    (it) => it.tick = -1,
  ];
  for (const change of changes) {
    const snapshot = structuredClone(world.snapshot());
    change(snapshot);
    throws(() => world.loadSnapshot(snapshot), /The snapshot is damaged/);
  }
});

Deno.test("a replay that was tampered with, or lacks its mod, says where it went astray", async () => {
  const engine = await createEngine({ game: builtIn("farm") });
  const replay = (await played()).replay();
  await rejects(
    engine.replay({ ...replay, log: replay.log.slice(1) }),
    /command 1, crop.plant at tick 0, failed/,
  );
  await rejects(engine.replay({ ...replay, tick: 101 }), /expected the hash/);
  await rejects(engine.replay({ ...replay, version: 2 }), /newer Tickwright/);
  const modded = await worldWith({ game: builtIn("farm"), mods: [mod("extra", "{}")] });
  await rejects(engine.replay(modded.replay()), /the mod "extra" 1.0.0 is missing/);
});

const BEANS = `
item: { bean: { name: Bean }, seed: { name: Bean seeds } }
crop: { bean: { name: Bean, seed: seed, yields: bean, seasons: [spring], stages: [2] } }
`;

const beans = mod(
  "beans",
  `{ state: { rung: 0 },
     components: { blessed: { schema: t.object({ by: t.string() }) } },
     timers: { ring(ctx) { ctx.state.rung += 1; } },
     hooks: { onWorldStart(ctx) {
       ctx.set(ctx.call("player.where").entity, "blessed", { by: "bean" });
       ctx.spawn({ blessed: { by: "own" } });
       ctx.grid("g").set(1, 1, 5);
       ctx.after(10, "ring");
       ctx.call("item.give", { item: "seed", count: 3 });
     } } }`,
  { files: { "content/beans.yaml": BEANS } },
);

Deno.test("a removed mod's data is kept aside, and comes back whole when the mod does", async () => {
  const modded = await worldWith({ game: builtIn("farm"), mods: [beans] });
  modded.call("crop.till");
  modded.call("crop.plant", { crop: "beans:bean" });
  const before = modded.snapshot();

  const plain = await farm();
  deepEqual(plain.load(modded.save()), [`the mod "beans" 1.0.0 is missing`]);
  deepEqual(plain.call("crop.list"), []);
  ok(plain.call("item.list").every(({ item }) => !item.startsWith("beans")));
  const again = await farm();
  again.load(plain.save());
  equal(again.hash(), plain.hash());

  modded.load(again.save());
  deepEqual(modded.snapshot(), before);

  again.step(15);
  modded.load(again.save());
  modded.step();
  equal(modded.state("beans").rung, 1);
});

Deno.test("a mod migrates its own state, once, through each version in turn", async () => {
  const version = (number, definition) =>
    worldWith({ mods: [mod("m", definition, { version: number })] });
  const old = await version("1.0.0", `{ state: { coins: 3 } }`);
  const fresh = await version(
    "1.10.0",
    `{ state: { purse: 0, added: "yes" }, migrations: {
      "1.10.0"(ctx) { ctx.state.purse *= 10; },
      "1.0.0"(ctx) { throw new Error("already done"); },
      "1.2.0"(ctx) { ctx.state.purse = ctx.state.coins; delete ctx.state.coins; },
    } }`,
  );
  deepEqual(fresh.load(old.save()), [`"m" was 1.0.0 and is now 1.10.0`]);
  fresh.load(fresh.save());
  deepEqual(fresh.state("m"), { purse: 30, added: "yes" });
  throws(() => old.load(fresh.save()), /needs the mod "m" 1.10.0 or later/);
  const broken = await version(
    "2.0.0",
    `{ migrations: { "2.0.0"() { throw new Error("oops"); } } }`,
  );
  throws(() => broken.load(old.save()), /cannot be brought up to date: .*oops/);
});

Deno.test("a save reads only the commands since the last, and is the same whatever came before", async () => {
  const [often, once] = [await farm(), await farm()];
  const sleep = () => [often, once].forEach((world) => world.call("time.sleep"));
  sleep();
  const early = often.checkpoint();
  sleep();
  often.save();
  sleep();
  equal(often.save(), once.save());
  deepEqual(often.replay(), once.replay());
  often.restore(early);
  equal(JSON.parse(often.save()).replay.log.length, 1);

  let reads = 0;
  const step = {
    method: "time.sleep",
    params: {},
    get tick() {
      return reads++, 0;
    },
  };
  const readsToSave = (history) => (reads = 0, history.written(), reads);
  let history = History.from({ seed: 0, options: {} }).with(step);
  const first = readsToSave(history);
  for (let i = 0; i < 100; i++) history = history.with(step);
  equal(readsToSave(history), 100 * first);
  ok(first > 0);
  equal(readsToSave(history.with(step)), first);
});

Deno.test("a change to any command of a save's log is noticed", async () => {
  const world = await played();
  throws(() => world.load(world.save().replace(`"crop.till"`, `"crop.water"`)), /its checksum/);
});
