import { deepEqual, equal, ok, throws } from "node:assert/strict";
import { createEngine, folderOf } from "../../mod.ts";
import { builtIn, eventsOf, mod, withFiles } from "../../tests/support/games.ts";

const game = builtIn("farm");
const text = (path) => new TextDecoder().decode(game.read(path));
const edited = (path, from, to) => {
  ok(text(path).includes(from));
  return withFiles(game, { [path]: text(path).replace(from, to) });
};
const counter = (by, more = "") =>
  mod("counter", `{ state: { n: 0 }, ${more} systems: [{ run(ctx) { ctx.state.n += ${by}; } }] }`);

Deno.test("reloads keep the world and go in the log, so the replay holds against the newest files", async () => {
  const versions = [
    { game, mods: [counter(1)] },
    { game, mods: [counter(10, "components: { extra: { columns: ['x'] } },")] },
    {
      game: edited("content/items.yaml", "price: 15", "price: 99"),
      mods: [],
      choices: { settings: { rain: { chance: 1 } } },
    },
    { game, mods: [counter(100)], choices: { disabled: ["rain"] } },
  ];
  let engine, world;
  for (const version of versions) {
    engine = await createEngine(version);
    if (world) world.reload(engine.bundle);
    else world = engine.createWorld({ seed: 4 });
    world.step(2);
    world.call("time.sleep");
    world.call("item.give", {
      item: "gold",
      count: world.call("shop.price", { item: "egg", side: "sell" }),
    });
  }
  deepEqual([world.state("counter").n, world.call("item.count", { item: "gold" })], [
    222,
    60 + 45 + 99,
  ]);
  const loaded = engine.createWorld();
  loaded.load(world.save());
  const replay = JSON.parse(JSON.stringify(loaded.replay()));
  equal(replay.start.seed, 4);
  // The engine that plays it has other choices, which the replay's own override.
  equal(
    (await (await createEngine({ game, mods: [counter(100)] })).replay(replay)).hash(),
    world.hash(),
  );
});

Deno.test("a checkpoint from before a reload brings back the code that it had", async () => {
  const world = (await createEngine({ mods: [counter(1)] })).createWorld();
  const before = world.checkpoint();
  world.reload((await createEngine({ mods: [counter(10)] })).bundle);
  deepEqual(eventsOf(world, () => world.restore(before)).map(({ type }) => type), [
    "contentChange",
  ]);
  world.step();
  equal(world.state("counter").n, 1);
});

Deno.test("a mod that was switched off for its faults is on again once its code is edited", async () => {
  const world = (await createEngine({ mods: [counter("oops")] })).createWorld();
  world.step(9);
  world.reload((await createEngine({ mods: [counter("oops")] })).bundle);
  equal(world.call("mod.list")[0].enabled, false);
  world.reload((await createEngine({ mods: [counter(1)] })).bundle);
  world.step();
  equal(world.state("counter").n, 1);
});

Deno.test("an edit to a template reaches its entities, and keeps what play has changed", async () => {
  const world = (await createEngine({ game })).createWorld();
  const sign = { x: 8, y: 8 };
  world.call("player.move", { direction: "right" });
  world.call("behavior.talk", sign);
  world.reload(
    (await createEngine({
      game: edited("content/things.yaml", "A dry plant waits.", "New words."),
    })).bundle,
  );
  ok(world.call("behavior.talk", sign).text.startsWith("New words."));
});

Deno.test("things that are moved, added or deleted in a map's file follow in the running world", async () => {
  const world = (await createEngine({ game })).createWorld();
  const blocked = () =>
    [[12, 6], [19, 9], [13, 11]].map(([x, y]) =>
      world.call("map.at", { map: "valley", x, y }).blocked
    );
  const moved = text("content/valley.yaml").replace("well, x: 11, y: 6", "well, x: 18, y: 9")
    .replace(/.*scarecrow.*\n/, "");
  world.reload(
    (await createEngine({ game: withFiles(game, { "content/valley.yaml": moved }) })).bundle,
  );
  deepEqual(blocked(), [false, true, false]);
  world.reload((await createEngine({ game })).bundle);
  deepEqual(blocked(), [true, false, true]);
});

Deno.test("a player on a removed mod's map is brought home, and is not doubled on its return", async () => {
  const cave = mod("cave", null, {
    files: {
      "content/a.yaml":
        `map: { cave: { legend: { ".": path }, rows: ["..."], things: [{ entity: hen, x: 2, y: 0 }] } }`,
    },
  });
  const [modded, plain] = [
    await createEngine({ game, mods: [cave] }),
    await createEngine({ game }),
  ];
  const world = modded.createWorld();
  const entities = world.find().length;
  world.call("player.warp", { map: "cave", x: 0, y: 0 });
  world.reload(plain.bundle);
  equal(world.call("player.where").map, "valley");
  world.reload(modded.bundle);
  deepEqual([world.find(["avatar"]).length, world.find().length], [1, entities]);
});

Deno.test("what is kept aside can be purged, for one mod or for all, and the replay holds", async () => {
  const spawner = (id) =>
    mod(id, `{ state: { n: 0 }, hooks: { onWorldStart(ctx) { ctx.state.n = 1; ctx.spawn(); } } }`);
  const [full, bare] = [
    await createEngine({ mods: [spawner("a"), spawner("b")] }),
    await createEngine(),
  ];
  const world = full.createWorld();
  world.reload(bare.bundle);
  deepEqual(world.aside(), [{ mod: "a", entities: 1 }, { mod: "b", entities: 1 }]);
  throws(() => world.purge("c"), /Nothing is kept aside/);
  world.purge("a");
  const other = world.fork();
  other.reload(full.bundle);
  // The purged mod is new again, and so spawns afresh.
  deepEqual(other.find(), [2, 3]);
  world.purge();
  deepEqual([world.aside(), (await bare.replay(world.replay())).hash()], [[], world.hash()]);
});

Deno.test("a reload into another game is refused, and the world stays", async () => {
  const world = (await createEngine({ game })).createWorld();
  const [hash, other] = [
    world.hash(),
    await createEngine({ game: folderOf("g", { "game.yaml": "{ id: g, title: G }" }) }),
  ];
  throws(() => world.reload(other.bundle), /for the game "farm"/);
  equal(world.hash(), hash);
});

Deno.test("a mod that joins a running world gets onWorldStart once, and the others do not again", async () => {
  const starter = (id) =>
    mod(id, `{ state: { starts: 0 }, hooks: { onWorldStart(ctx) { ctx.state.starts += 1; } } }`);
  const [one, both] = [
    await createEngine({ mods: [starter("a")] }),
    await createEngine({ mods: [starter("a"), starter("b")] }),
  ];
  const world = one.createWorld();
  for (const { bundle } of [both, one, both]) world.reload(bundle);
  deepEqual([world.state("a"), world.state("b")], [{ starts: 1 }, { starts: 1 }]);
});

Deno.test("a reload says when it sets aside entities that no longer fit", async () => {
  const version = (field) =>
    createEngine({
      mods: [
        mod(
          "m",
          `{ components: { c: { schema: t.object({ ${field}: t.integer() }) } }, hooks: { onWorldStart: (ctx) => ctx.spawn({ c: { ${field}: 1 } }) } }`,
        ),
      ],
    });
  const world = (await version("n")).createWorld();
  ok(world.reload((await version("m")).bundle).some((line) => /set aside: 1/.test(line)));
  deepEqual([world.reload((await version("n")).bundle).length, world.find()], [1, [1]]);
});

Deno.test("an edit cannot be undone once its entry has been changed on disk", async () => {
  const world = (await createEngine({ game })).createWorld();
  world.put("item", "egg", { name: "Egg", price: 20 });
  world.reload(
    (await createEngine({ game: edited("content/items.yaml", "price: 45", "price: 46") })).bundle,
  );
  equal(world.revisions.undo.length, 1);
  world.reload(
    (await createEngine({ game: edited("content/items.yaml", "price: 15", "price: 16") })).bundle,
  );
  throws(() => world.undo(), /no edit to undo/);
});
