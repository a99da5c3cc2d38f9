import { deepEqual, equal, match, ok, throws } from "node:assert/strict";
import * as fc from "fast-check";
import { createEngine } from "../../mod.ts";
import {
  country,
  countryWorld,
  field,
  heroOf,
  LEGEND,
  placeOf,
  thing,
} from "../../tests/support/country.ts";
import { eventsOf, loadErrors } from "../../tests/support/games.ts";
import { madeFrom, until } from "../../tests/support/play.ts";

const near = (found, x, y) =>
  ok(Math.abs(found.x - x) < 0.01 && Math.abs(found.y - y) < 0.01, `${found.x}, ${found.y}`);

function steered(world, x, y, ticks) {
  world.call("motion.steer", { x, y });
  world.step(ticks);
  world.call("motion.steer", { x: 0, y: 0 });
  return placeOf(world, heroOf(world));
}

const CRATE = { entity: { crate: { solid: {} } } };

Deno.test("a body goes at its speed in any direction, and slower on a tilted stick", async () => {
  const world = await countryWorld({ yard: { rows: field(20, 20) } }, { game: { tickRate: 40 } });
  near(steered(world, 1, 0, 40), 5, 1);
  near(steered(world, 0, 0.5, 40), 5, 3);
  near(steered(world, 1, 1, 40), 5 + Math.sqrt(8), 3 + Math.sqrt(8));
  world.step(5);
  const { x, y, facing } = world.call("player.where");
  deepEqual([x, y, facing, placeOf(world, heroOf(world)).moving], [8, 6, "down", false]);
});

Deno.test("a body slides along a wall, and stops against a thing or another body", async () => {
  const things = [thing("crate", 9, 1), thing("walker", 8, 5)];
  const world = await countryWorld({ yard: { rows: field(12, 8), things } }, CRATE);
  near(steered(world, 1, -1, 20), 1 + Math.sqrt(8), 0.85);
  near(steered(world, 1, 0, 40), 8.15, 0.85);
  near(steered(world, 0, 1, 30), 8.15, 4.3);
  world.call("entity.remove", { entity: madeFrom(world, "walker") });
  near(steered(world, 0, 1, 30), 8.15, 6.15);
});

Deno.test("a thing stops a body however it came to be in the way, and no longer once it goes", async () => {
  const things = [thing("crate", 5, 2), thing("gate", 5, 1)];
  const entity = { ...CRATE.entity, gate: {} };
  const start = await countryWorld({ yard: { rows: field(9, 5), things } }, { entity });
  const [crate, gate] = ["crate", "gate"].map((id) => madeFrom(start, id));
  const position = { map: "yard", x: 5, y: 1 };
  for (
    const [block, entity] of [
      [(world) => world.call("map.step", { entity: crate, direction: "up" }), crate],
      [(world) => world.call("map.place", { entity: crate, ...position }), crate],
      [(world) => world.call("map.setSolid", { entity: gate, solid: true }), gate],
      [(world) => world.put("entity", "gate", { solid: {} }), gate],
      [(world) => world.call("entity.spawn", { from: "crate", components: { position } })],
    ]
  ) {
    const world = start.fork();
    const spawned = block(world)?.entity;
    near(steered(world, 1, 0, 40), 4.15, 1);
    world.call("entity.remove", { entity: entity ?? spawned });
    near(steered(world, 1, 0, 40), 7.15, 1);
  }
});

Deno.test("a body that is a little off a doorway is eased through it", async () => {
  const rows = ["#######", "#..#..#", "#.....#", "#..#..#", "#######"];
  const world = await countryWorld({ yard: { rows } });
  near(steered(world, 0, 1, 3), 1, 1.6);
  ok(steered(world, 1, 0, 30).x > 5);
});

Deno.test("at any speed, no body enters or jumps a wall, a thing or another body", async () => {
  const engine = await createEngine({ game: country({ yard: { rows: field(12, 12) } }, CRATE) });
  const number = (min, max) => fc.double({ min, max, noNaN: true });
  const spot = fc.record({
    x: fc.integer({ min: 1, max: 10 }),
    y: fc.integer({ min: 1, max: 10 }),
  });
  const body = fc.record({
    width: number(0.1, 1),
    height: number(0.1, 1),
    speed: fc.oneof(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 30, max: 10_000 })),
  });
  const percent = fc.integer({ min: -100, max: 100 }).map((it) => it / 100);
  const order = fc.record({ who: fc.nat(), x: percent, y: percent, to: spot, how: fc.nat(3) });
  const property = fc.property(
    fc.uniqueArray(fc.tuple(spot, body), { minLength: 8, selector: ([{ x, y }]) => `${x},${y}` }),
    fc.array(order, { minLength: 12 }),
    (placed, orders) => {
      const world = engine.createWorld();
      const spawn = (from, { x, y }, more) =>
        world.call("entity.spawn", {
          from,
          components: { position: { map: "yard", x, y }, ...more },
        })
          .entity;
      // A diagonal fence, whose parts touch only at their corners: rocks, crates and bodies in turn.
      const boxes = [];
      for (let y = 1; y <= 10; y++) {
        const at = { x: 11 - y, y };
        if (y % 3 === 0) world.call("map.setTile", { map: "yard", ...at, tile: "rock" });
        else if (y % 3 === 1) spawn("crate", at);
        else spawn("walker", at, { body: { width: 1, height: 1 } });
        boxes.push({ ...at, width: 1, height: 1 });
      }
      const free = placed.filter(([{ x, y }]) => x + y !== 11 && x + y !== 2);
      const movers = [heroOf(world), ...free.map(([at, body]) => spawn("walker", at, { body }))];
      world.call("motion.setSpeed", { entity: movers[0], speed: placed[0][1].speed });
      const boxOf = (id) => ({ ...placeOf(world, id), ...world.entity(id).body });
      const sides = () => movers.map(boxOf).map(({ x, y }) => x + y < 11);
      const before = sides();
      for (const { who, x, y, to, how } of orders) {
        const entity = movers[who % movers.length];
        world.call("motion.steer", { x, y });
        if (how === 0) world.call("motion.head", { entity, ...to });
        if (how === 1) world.call("motion.stroll", { entity, ...to });
        if (how === 2) world.call("motion.knock", { entity, from: to, distance: who % 4000 });
        if (how === 3) world.call("motion.chase", { entity, target: movers[0], within: 0 });
        deepEqual(world.step(2).events.filter(({ type }) => type === "fault"), []);
        deepEqual(sides(), before);
        const now = movers.map(boxOf);
        for (const a of now) {
          const apart = (b, at, side) => Math.abs(a[at] - b[at]) > (a[side] + b[side]) / 2 - 0.001;
          ok(
            [...boxes, ...now].every((b) =>
              a === b || apart(b, "x", "width") || apart(b, "y", "height")
            ),
          );
          ok(
            Math.abs(a.x - 5.5) + a.width / 2 < 5.001 && Math.abs(a.y - 5.5) + a.height / 2 < 5.001,
          );
        }
      }
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 40 });
});

Deno.test("a click takes a body of any size and speed to any tile that can be reached", async () => {
  const engine = await createEngine({ game: country({ yard: { rows: field(14, 14) } }) });
  const tile = fc.record({
    x: fc.integer({ min: 1, max: 12 }),
    y: fc.integer({ min: 1, max: 12 }),
  });
  const property = fc.property(
    fc.array(tile, { minLength: 35, maxLength: 45 }),
    fc.array(tile, { minLength: 3, maxLength: 3 }),
    fc.constantFrom(0.3, 0.7, 1),
    fc.constantFrom(4, 9, 25, 500),
    (rocks, goals, side, speed) => {
      const world = engine.createWorld();
      world.put("entity", "hero", { body: { width: side, height: side, speed } });
      for (const at of rocks.filter(({ x, y }) => x + y > 2)) {
        world.call("map.setTile", { map: "yard", ...at, tile: "rock" });
      }
      for (const to of goals) {
        const { x, y } = steered(world, to.x / 6 - 1.1, to.y / 6 - 1.1, 2);
        const from = { x: Math.round(x), y: Math.round(y) };
        const { cost } = world.call("map.path", { map: "yard", from, to });
        if (cost === null) continue;
        world.call("player.goto", to);
        until(world, () => !world.call("player.walking"), (cost + 1) * 22 / speed + 6);
        near(placeOf(world, heroOf(world)), to.x, to.y);
      }
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 40 });
});

Deno.test("a walk goes round those who stand about, and a wanderer makes way in a passage", async () => {
  const rows = [
    "#############",
    "#.....###...#",
    "#...........#",
    "#.....###...#",
    "#############",
  ];
  const things = [
    thing("walker", 3, 1),
    thing("walker", 3, 2),
    thing("walker", 7, 2, { wander: { every: 100_000 } }),
  ];
  const world = await countryWorld({ yard: { rows, things } });
  world.call("player.goto", { x: 11, y: 2 });
  until(world, () => !world.call("player.walking"), 300);
  near(placeOf(world, heroOf(world)), 11, 2);
});

Deno.test("a guard in a passage cannot be passed, and the walk ends", async () => {
  const things = [thing("walker", 4, 1)];
  const world = await countryWorld({ yard: { rows: field(8, 3), things } });
  world.call("player.goto", { x: 6, y: 1 });
  const events = eventsOf(world, () => until(world, () => !world.call("player.walking")));
  equal(placeOf(world, heroOf(world)).x.toFixed(2), "3.30");
  equal(events.find(({ type }) => type === "motionStop").data.arrived, false);
});

Deno.test("a chase goes round walls, keeps its distance, and ends when its target goes", async () => {
  const rows = ["########", "#..#...#", "#..#...#", "#......#", "########"];
  const world = await countryWorld({ yard: { rows, things: [thing("walker", 5, 1)] } });
  const [entity, target] = [madeFrom(world, "walker"), heroOf(world)];
  const sees = () =>
    world.call("motion.clear", {
      map: "yard",
      from: { x: 1, y: 1 },
      to: { x: placeOf(world, entity).x, y: placeOf(world, entity).y },
    });
  equal(sees(), false);
  world.call("motion.chase", { entity, target, within: 1.2 });
  world.step(60);
  const within = (radius) => world.call("motion.near", { map: "yard", x: 1, y: 1, radius });
  deepEqual([within(1.2), within(1.1), sees()], [[target, entity], [target], true]);
  world.call("map.lift", { entity: target });
  ok(world.step().events.some(({ type }) => type === "areaUnload"));
  throws(() => world.call("motion.head", { entity, x: 1, y: 1 }), /no loaded area/);
});

Deno.test("a knock throws a body back without turning it", async () => {
  const world = await countryWorld({ yard: { rows: field(9, 9) } });
  const entity = heroOf(world);
  world.call("motion.knock", { entity, from: { x: -2, y: -3 }, distance: 2.5 });
  world.step(10);
  near(placeOf(world, entity), 2.5, 3);
  equal(placeOf(world, entity).facing, "down");
});

Deno.test("the scene shows a body where it is, walking, with the camera on it", async () => {
  const world = await countryWorld({ yard: { rows: field(9, 9) } });
  const drawn = () => world.scene().sprites[world.scene().stage.follow];
  world.call("motion.steer", { x: 1, y: 0 });
  world.step(2);
  const { animation, facing, glide } = drawn();
  deepEqual([animation, facing, glide], ["walk", "right", 0.25]);
  near(drawn(), 1.4, 1);
  near(world.scene().stage.focus, 1.4, 1);
  world.call("motion.steer", { x: 0, y: 0 });
  world.step();
  equal(drawn().animation, undefined);
});

Deno.test("the nearest usable thing is prompted, and the use key or a click uses it", async () => {
  const talker = (name, x, y) =>
    thing("walker", x, y, { name, talk: { lines: [`I am ${name}.`] } });
  const things = [talker("Ann", 4, 1), talker("Bob", 3, 2), talker("Cy", 9, 6)];
  const world = await countryWorld({ yard: { rows: field(12, 8), things } });
  const prompt = () => world.scene().panels["player.prompt"]?.children[0].text;
  const heard = (act) => eventsOf(world, act).find(({ type }) => type === "talk").data.text;
  equal(prompt(), undefined);
  throws(() => world.call("behavior.talk", { x: 3, y: 2 }), /out of reach/);
  steered(world, 1, 0, 6);
  deepEqual([prompt(), heard(() => world.call("player.interact"))], [
    "[E] Talk to Bob",
    "I am Bob.",
  ]);
  steered(world, 1, 0, 6);
  equal(prompt(), "[E] Talk to Ann");
  // The tile that its head is in.
  world.call("motion.knock", { entity: 3, from: { x: 9, y: 7 }, distance: 0.4 });
  world.step(5);
  world.call("player.goto", { x: 9, y: 5, use: true });
  equal(heard(() => until(world, () => !world.call("player.walking"))), "I am Cy.");
});

Deno.test("wanderers keep near home, and a save, a fork and a replay all go on alike", async () => {
  const things = Array.from(
    { length: 12 },
    (_, i) => thing("walker", 6 + i % 4, 6 + (i >> 2), { wander: { radius: 2, every: 8 } }),
  );
  const engine = await createEngine({ game: country({ yard: { rows: field(16, 16), things } }) });
  const world = engine.createWorld({ seed: 3 });
  world.call("player.goto", { x: 14, y: 14 });
  world.step(30);
  const copies = [world.fork(), engine.createWorld({ snapshot: world.snapshot() })];
  for (const each of [world, ...copies]) each.step(100);
  deepEqual(
    [...copies, await engine.replay(world.replay())].map((it) => it.hash()),
    Array(3).fill(world.hash()),
  );
  for (const entity of world.find(["wander"])) {
    const [{ x, y }, { home }] = [placeOf(world, entity), world.entity(entity).wander];
    ok(x !== home.x && Math.abs(x - home.x) <= 3 && Math.abs(y - home.y) <= 3);
  }
});

Deno.test("a body follows edits: it moves with its entry, and stands still once it has none", async () => {
  const yard = (x) => ({ legend: LEGEND, rows: field(9, 9), things: [thing("walker", x, 4)] });
  const world = await countryWorld({ yard: yard(4) });
  const entity = madeFrom(world, "walker");
  world.call("motion.stroll", { entity, x: 4, y: 7 });
  world.step();
  world.put("map", "yard", yard(6));
  near(placeOf(world, entity), 6, 4);
  world.put("entity", "walker", {});
  world.call("motion.steer", { x: 1, y: 0 });
  deepEqual(world.step(2).events, []);
  near(placeOf(world, entity), 6, 4);
});

Deno.test("a body with a footprint is an error at load", async () => {
  const things = [thing("walker", 2, 2, { footprint: { width: 2, height: 2 } })];
  const [error] = await loadErrors({ game: country({ yard: { rows: field(6, 6), things } }) });
  match(error, /all\.json:1:\d+.*"walker" has a body and a footprint/);
});
