import { deepEqual, equal, match, notEqual, ok } from "node:assert/strict";
import {
  country,
  countryWorld,
  field,
  heroOf,
  placeOf,
  thing,
} from "../../tests/support/country.ts";
import { eventsOf, loadErrors, mod, worldWith } from "../../tests/support/games.ts";
import { madeFrom } from "../../tests/support/play.ts";

const warp = (world, map, actor) => world.call("player.warp", { map, x: 1, y: 1 }, actor);
const ROVER = { wander: { every: 6 } };

/** Counts what plugins ask of the engine, which is the fuel that a mod would be charged. */
function workOf(world, act) {
  const { budget } = world.simulation.runner;
  let fuel = 0;
  budget.spend = (more) => void (fuel += more);
  act();
  delete budget.spend;
  return fuel;
}

Deno.test("areas load and unload as avatars come and go, each for itself", async () => {
  const maps = Object.fromEntries(["a", "b", "c"].map((id) => [id, { rows: field(5, 5) }]));
  const world = await countryWorld(maps, { game: { actors: ["ann", "bob"] } });
  const told = (act) =>
    eventsOf(world, act).filter(({ type }) => type.startsWith("area"))
      .map(({ type, data }) => `${type} ${data.map}`);
  deepEqual(told(() => warp(world, "b", "bob")), ["areaLoad b"]);
  deepEqual(told(() => warp(world, "c", "ann")), ["areaUnload a", "areaLoad c"]);
  deepEqual(world.call("area.list"), ["b", "c"]);
  // Bodies at the same place in different areas do not meet.
  world.call("motion.knock", { entity: heroOf(world, "bob"), from: { x: 0, y: 1 } });
  world.step(4);
  world.call("motion.steer", { x: 1, y: 0 }, "ann");
  world.step(10);
  deepEqual(["ann", "bob"].map((actor) => world.call("player.where", {}, actor).x), [3, 2]);
  deepEqual(["ann", "bob"].map((actor) => world.scene(actor).stage.place), ["c", "b"]);
  world.call("map.place", { entity: heroOf(world, "bob"), map: "c", x: 1, y: 3 });
  deepEqual(told(() => world.step()), ["areaUnload b"]);
});

Deno.test("an unloaded area adds no work to a tick, however much is in it", async () => {
  const stops = [{ hour: 6, map: "far", x: 2, y: 2 }, { hour: 6.5, map: "far", x: 9, y: 9 }];
  const kinds = [["walker", ROVER], ["hen", ROVER], ["walker", { schedule: { stops } }], ["hen", {
    zone: {},
    light: {},
  }]];
  const works = [];
  for (const count of [0, 100]) {
    const things = Array.from({ length: count }, (_, i) => {
      const [from, components] = kinds[i % 4];
      return thing(from, 2 + i % 10, 2 + Math.floor(i / 10), components);
    });
    const world = await countryWorld({
      home: { rows: field(30, 5) },
      far: { rows: field(14, 14), things },
    }, {
      plugins: { schedule: {}, transport: {}, zone: {}, light: {} },
      entity: { hen: { solid: {} } },
    });
    warp(world, "far");
    world.step(10);
    warp(world, "home");
    // A wanderer's timer that was set before runs once more, and finds nothing to do.
    world.step(10);
    world.call("player.goto", { x: 28, y: 3 });
    works.push(workOf(world, () => world.step(150)));
  }
  ok(works[0] > 0);
  equal(works[1], works[0]);
});

Deno.test("drawing asks no more of a vast, crowded map than of a small one", async () => {
  const works = [];
  for (const side of [96, 400]) {
    const things = Array.from({ length: side - 2 }, (_, i) => [
      thing("walker", i + 1, 3, { light: {} }),
      thing("walker", 3, i + 1, { light: {} }),
    ]).flat();
    const world = await countryWorld({ plain: { rows: field(side, side), things } }, {
      plugins: { light: {}, transport: {}, zone: {} },
    });
    works.push([
      workOf(world, () => world.scene()),
      JSON.stringify(world.scene().tiles).length,
      Object.keys(world.scene().sprites).length,
    ]);
  }
  // Blocks that are far apart may share a slot of the index.
  ok(works[0][0] > 0 && works[1][0] < 1.05 * works[0][0], `${works}`);
  deepEqual(works[1].slice(1), works[0].slice(1));
});

Deno.test("an area that persists is found as it was left, and comes back to life", async () => {
  const world = await countryWorld({
    home: { rows: field(12, 12), things: [thing("walker", 8, 8, ROVER)] },
    away: { rows: field(3, 3) },
  });
  const entity = madeFrom(world, "walker");
  world.step(30);
  const { x } = placeOf(world, entity);
  warp(world, "away");
  world.step(100);
  warp(world, "home");
  deepEqual([placeOf(world, entity).x, Number.isInteger(x)], [x, false]);
  world.step(30);
  notEqual(placeOf(world, entity).x, x);
});

Deno.test("an area that resets is as written again, but for visitors and what lasts", async () => {
  const things = [
    thing("rat", 2, 2),
    thing("rat", 3, 2),
    thing("boss", 3, 3),
    thing("chest", 1, 3),
    thing("pet", 2, 3),
  ];
  const world = await countryWorld({
    crypt: { rows: field(6, 6), things },
    town: { rows: field(6, 6), things: [thing("walker", 3, 3)] },
  }, {
    area: { crypt: { reset: true } },
    entity: { rat: { body: {} }, boss: { lasting: {} }, chest: { lasting: {} }, pet: {}, bone: {} },
  });
  const place = (from, map) =>
    world.call("map.place", { entity: madeFrom(world, from), map, x: 4, y: 4 });
  for (const from of ["rat", "boss"]) {
    world.call("entity.remove", { entity: madeFrom(world, from) });
  }
  for (const from of ["rat", "chest", "walker"]) place(from, "crypt");
  place("pet", "town");
  world.call("entity.spawn", {
    from: "bone",
    components: { position: { map: "crypt", x: 1, y: 2 } },
  });
  world.call("map.setTile", { map: "crypt", x: 4, y: 1, tile: "rock" });
  ok(eventsOf(world, () => warp(world, "town")).some(({ type }) => type === "areaReset"));
  warp(world, "crypt");
  const all = world.find(["template", "position"]).map((id) => world.entity(id))
    .map(({ template, position: { map, x, y } }) => `${template.id} ${map} ${x},${y}`);
  deepEqual(all.sort(), [
    "chest crypt 4,4",
    "hero crypt 1,1",
    "pet town 4,4",
    "rat crypt 2,2",
    "rat crypt 3,2",
    "walker crypt 4,4",
  ]);
  equal(world.call("map.at", { map: "crypt", x: 4, y: 1 }).tile, "dirt");
  world.call("motion.head", { entity: madeFrom(world, "rat"), x: 1, y: 4 });
});

Deno.test("an area has its own music, and its own light in place of the day's", async () => {
  const world = await countryWorld({ lawn: { rows: field(3, 3) }, cave: { rows: field(3, 3) } }, {
    music: { drip: { mood: "eerie" } },
    area: { cave: { light: "#202030", music: "drip" } },
    plugins: { time: { light: [{ hour: 6, color: "#ffffff" }, { hour: 22, color: "#000040" }] } },
  });
  const staged = () => [world.scene().stage.light, world.scene().stage.music];
  world.call("time.skip", { hour: 14 });
  deepEqual(staged(), ["#8080a0", undefined]);
  warp(world, "cave");
  deepEqual(staged(), ["#202030", "drip"]);
});

Deno.test("a save made in a mod's area loads without the mod, and goes on", async () => {
  const game = country({ home: { rows: field(5, 5) } });
  const map = {
    legend: { ".": "dirt" },
    rows: ["....", "...."],
    things: [thing("walker", 3, 1, ROVER)],
  };
  const files = {
    "content/isle.json": JSON.stringify({ map: { isle: map }, area: { isle: { reset: true } } }),
  };
  const modded = await worldWith({ game, mods: [mod("sea", undefined, { files })] });
  warp(modded, "sea:isle");
  modded.step(10);
  const world = await worldWith({ game });
  world.load(modded.save());
  world.call("motion.steer", { x: 1, y: 0 });
  deepEqual(world.step(10).events.filter(({ type }) => type === "fault"), []);
  deepEqual([world.call("area.list"), world.call("player.where").x], [["home"], 3]);
});

Deno.test("an area with no map of its name is an error at load", async () => {
  const game = country({ town: { rows: field(3, 3) } }, { area: { twon: {} } });
  match((await loadErrors({ game }))[0], /expected the id of a map \(town\), found "twon"/);
});
