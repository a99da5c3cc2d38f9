import { deepEqual, equal, match, ok } from "node:assert/strict";
import { country, countryWorld, field, placeOf, thing } from "../../tests/support/country.ts";
import { loadErrors } from "../../tests/support/games.ts";
import { madeFrom, until } from "../../tests/support/play.ts";
import schedule from "./mod.ts";

const door = (x, y, map, to) =>
  thing("door", x, y, { transport: { to: { map, ...to }, when: "false" } });
const MORE = { plugins: { schedule: {}, transport: {}, flag: {} }, entity: { door: {} } };
const STOPS = [
  { hour: 6, map: "house", x: 1, y: 1 },
  { hour: 9, map: "street", x: 8, y: 3, facing: "left" },
  { hour: 12, map: "mill", x: 3, y: 3 },
  { hour: 15, map: "street", x: 2, y: 3, when: `flag.get("fair")` },
  { hour: 20, map: "house", x: 3, y: 1 },
];

async function village(more) {
  const world = await countryWorld({
    street: {
      rows: field(14, 6),
      things: [door(3, 1, "house", { x: 2, y: 2 }), door(12, 1, "mill", { x: 1, y: 2 })],
    },
    house: {
      rows: field(5, 5),
      things: [
        door(2, 3, "street", { x: 3, y: 2 }),
        thing("walker", 1, 1, { schedule: { stops: STOPS }, ...more }),
      ],
    },
    mill: { rows: field(5, 5), things: [door(1, 3, "street", { x: 12, y: 2 })] },
  }, MORE);
  const entity = madeFrom(world, "walker");
  const at = () => {
    const { map, x, y } = world.entity(entity).position;
    return `${map} ${x},${y}`;
  };
  /** Each tile that the character is on, from an hour until it gets somewhere. */
  const trip = (hour, end) => {
    world.call("time.skip", { hour });
    const tiles = new Set();
    until(world, () => tiles.add(at()).has(end), 150);
    world.step(5);
    return [...tiles];
  };
  return { world, entity, at, trip };
}

Deno.test("a character comes in by a door, walks while it is seen, and leaves by a door", async () => {
  const { world, entity, trip } = await village();
  const morning = trip(9, "street 8,3");
  deepEqual([morning.slice(0, 2), morning.length >= 7], [["house 1,1", "street 3,2"], true]);
  equal(placeOf(world, entity).facing, "left");
  deepEqual(trip(12, "mill 3,3").slice(-2)[0].split(" ")[0], "street");
  ok(trip(15, "mill 3,3").length === 1);
  world.call("flag.set", { name: "fair", value: true });
  equal(trip(16, "street 2,3")[1], "street 12,2");
});

Deno.test("a character between two unseen areas crosses the one that is seen", async () => {
  const { trip } = await village();
  trip(12, "mill 3,3");
  const tiles = trip(20, "house 3,1");
  deepEqual([tiles[1], tiles.length > 9], ["street 12,2", true]);
});

Deno.test("a character is where it should be when an area loads", async () => {
  const { world, at } = await village();
  const seenFrom = (map, hour) => {
    world.call("time.skip", { hour });
    world.call("player.warp", { map, x: 3, y: 2 });
    return at();
  };
  deepEqual([
    seenFrom("mill", 13),
    seenFrom("house", 21),
    seenFrom("street", 10),
    seenFrom("house", 7),
  ], [
    "mill 3,3",
    "house 3,1",
    "street 8,3",
    "house 1,1",
  ]);
});

Deno.test("a character that wanders too does so around its stop", async () => {
  const { world, entity, trip } = await village({ wander: { radius: 1, every: 5 } });
  trip(9, "street 8,3");
  const places = Array.from({ length: 100 }, () => (world.step(), placeOf(world, entity).x));
  ok(new Set(places).size > 20 && places.every((x) => Math.abs(x - 8) <= 1), `${places}`);
});

Deno.test("two characters who meet in a passage both get through", async () => {
  const rows = [
    "#############",
    "#...#####...#",
    "#...........#",
    "#...#####...#",
    "#############",
  ];
  const going = (from, to) =>
    thing("walker", from, 2, {
      schedule: { stops: [from, to].map((x, i) => ({ hour: 6 + i, map: "lane", x, y: 2 })) },
    });
  const world = await countryWorld({ lane: { rows, things: [going(2, 11), going(10, 1)] } }, MORE);
  world.call("time.skip", { hour: 7 });
  const xs = () => world.find(["schedule"]).map((id) => world.entity(id).position.x).join();
  until(world, () => xs() === "11,1", 300);
});

Deno.test("a stop in a wall, or a schedule with no body, is an error at load", async () => {
  const schedule = { stops: [{ hour: 6, map: "yard", x: 0, y: 0 }] };
  const things = [thing("walker", 2, 1, { schedule }), thing("door", 2, 2, { schedule })];
  const errors = await loadErrors({ game: country({ yard: { rows: field(4, 4), things } }, MORE) });
  match(errors.join("\n"), /needs walkable ground for each stop[^]*needs a body to walk/);
});

Deno.test("spawning a character looks at no one else's schedule", () => {
  const asked = new Set();
  const ctx = {
    state: { watched: [1, 2] },
    call: () => ["street"],
    find: () => [1, 2, 3],
    get: (id, name) => (asked.add(id), name === "schedule" ? { stops: STOPS } : undefined),
  };
  schedule.hooks.onEntitySpawn(ctx, { entity: 3 });
  deepEqual([[...asked], ctx.state.watched], [[3], [1, 2, 3]]);
});
