import { deepEqual, equal, match, notDeepEqual, ok, throws } from "node:assert/strict";
import { loadErrors, worldWith } from "../../tests/support/games.ts";
import {
  act,
  bagOf,
  fillBag,
  market,
  marketWith,
  popupOf,
  thing,
} from "../../tests/support/market.ts";

const inChest = (world) => world.call("loot.open", { entity: thing(world, "chest") });

Deno.test("a chest is rolled once from the seed, closes when it is emptied, and refills", async () => {
  const world = await market();
  const entity = thing(world, "chest");
  world.call("player.interact", { x: 2, y: 1 });
  const items = inChest(world);
  deepEqual([inChest(world), inChest(await market())], [items, items]);
  notDeepEqual(inChest(await market(2)), items);
  equal(world.scene().sprites[`map.things.${entity}`].animation, "open");
  act(world, "Take all");
  deepEqual([bagOf(world).gold, popupOf(world)], [50 + items[0].count, undefined]);
  world.step(1199);
  deepEqual(inChest(world), []);
  world.step(1);
  equal(inChest(world)[0].item, "gold");
});

Deno.test("what does not fit stays in the chest", async () => {
  const world = await market();
  const entity = thing(world, "chest");
  world.call("item.give", { item: "ore", count: 9 });
  fillBag(world);
  const ore = () => inChest(world).find(({ item }) => item === "ore").count;
  const before = ore();
  world.call("loot.take", { entity });
  deepEqual([bagOf(world).ore, ore()], [10, before - 1]);
  throws(() => world.call("loot.take", { entity }), /no room/);
});

Deno.test("a locked chest says why, and opens once its condition holds", async () => {
  const lock = `patch: [{ entity: chest, set: { loot.when: 'item.count("seal") > 0' } }]`;
  const world = await worldWith({ game: marketWith(lock) });
  world.call("player.interact", { x: 2, y: 1 });
  equal(popupOf(world).children[0].text, "It is locked.");
  throws(() => world.call("loot.take", { entity: thing(world, "chest") }), /locked/);
  world.call("item.give", { item: "seal" });
  for (const label of ["Open", "Take all"]) act(world, label);
  ok(bagOf(world).ore >= 4);
});

Deno.test("what is dropped on a tile makes one pile, which goes when it is picked up", async () => {
  const world = await market();
  for (const label of ["Open Bag", "Look at Worm", "Drop 2 × Worm", "Close"]) act(world, label);
  const { entity } = world.call("loot.drop", { table: "shallows", map: "square", x: 3, y: 2 });
  deepEqual(world.find(["pile"]), [entity]);
  world.call("player.interact", { x: 3, y: 2 });
  act(world, "Take all");
  deepEqual([bagOf(world).worm, bagOf(world).perch, world.find(["pile"])], [2, 1, []]);
  world.call("item.give", { item: "seal" });
  throws(() => world.call("loot.discard", { item: "seal" }), /cannot part with Guild seal/);
});

Deno.test("draws follow their weights, and counts cover their range", async () => {
  const world = await market();
  const draws = Array.from(
    { length: 800 },
    () => world.call("loot.give", { table: "trinkets" })[0],
  );
  const nails = draws.filter(({ item }) => item === "nail").map(({ count }) => count);
  ok(Math.abs(nails.length - 600) < 40, `${nails.length} of 800`);
  deepEqual([...new Set(nails)].sort(), [2, 3, 4, 5]);
});

Deno.test("a table that names itself, takes too many draws or is malformed is a load error", async () => {
  const errors = await loadErrors({
    game: marketWith(`loot:
  a: { entries: [table: a] }
  b: { rolls: 100, entries: [table: c] }
  c: { rolls: 100, entries: [item: ore] }
  d: { always: [{ item: ore, count: [3, 1] }] }`),
  });
  match(
    errors.join("\n"),
    /z.yaml:2.*names itself.*\n.*z.yaml:3.*10000 draws.*\n.*z.yaml:5.*least first/,
  );
});
