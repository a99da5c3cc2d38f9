/** Loot, crafting and fishing, played in the example game `market`. */
import { deepEqual, equal, match, notDeepEqual, ok, throws } from "node:assert/strict";
import { loadErrors, worldWith } from "./support/games.ts";
import { bagOf, fillBag, market, marketWith, popupOf } from "./support/market.ts";
import { act, labelsOf, madeFrom } from "./support/play.ts";

const inChest = (world) => world.call("loot.open", { entity: madeFrom(world, "chest") });

Deno.test("a chest is rolled once from the seed, closes when it is emptied, and refills", async () => {
  const world = await market();
  const entity = madeFrom(world, "chest");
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
  const entity = madeFrom(world, "chest");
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
  throws(() => world.call("loot.take", { entity: madeFrom(world, "chest") }), /locked/);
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

Deno.test("ore is refined over time, and the ingots are crafted into a sword", async () => {
  const world = await market();
  world.call("item.give", { item: "ore", count: 6 });
  world.call("item.give", { item: "nail" });
  world.call("player.interact");
  for (const label of ["Show Refine", "Refine Ingot", "Refine Ingot"]) act(world, label);
  throws(() => world.call("craft.refine", { recipe: "ingot" }), /no room for another batch/);
  world.step(99);
  throws(() => world.call("craft.collect"), /not ready/);
  world.step(1);
  for (const label of ["Collect Ingot", "Collect Ingot", "Show Craft", "Craft Sword"]) {
    act(world, label);
  }
  deepEqual(bagOf(world), { gold: 50, seed: 2, worm: 2, ore: 2, sword: 1 });
  throws(() => world.call("craft.make", { recipe: "ingot" }), /cannot be made here/);
});

Deno.test("a batch ripens through sleep, and outlasts its refiner and a full bag", async () => {
  const world = await market();
  world.call("item.give", { item: "ore", count: 2 });
  world.call("craft.refine", { recipe: "ingot" });
  world.call("entity.remove", { entity: madeFrom(world, "smith") });
  world.call("time.sleep");
  throws(() => world.call("craft.collect"), /nothing of yours/);
  const position = { map: "square", x: 3, y: 3 };
  world.call("entity.spawn", { from: "smith", components: { position } });
  fillBag(world);
  throws(() => world.call("craft.collect"), /no room in your bag for Ingot/);
  world.call("loot.discard", { item: "worm", count: 2 });
  world.call("craft.collect");
  deepEqual([bagOf(world).ingot, world.call("craft.batches")], [1, []]);
});

Deno.test("a recipe is offered only while its condition holds", async () => {
  const gate = `patch: [{ recipe: ingot, set: { when: 'item.count("seal") > 0' } }]`;
  const world = await worldWith({ game: marketWith(gate) });
  world.call("item.give", { item: "ore", count: 2 });
  world.call("popup.open", { entity: madeFrom(world, "smith"), tab: "refine" });
  throws(() => world.call("craft.refine", { recipe: "ingot" }), /cannot be made here now/);
  ok(!labelsOf(world).includes("Refine Ingot"));
  world.call("item.give", { item: "seal" });
  act(world, "Refine Ingot");
  equal(world.call("craft.batches")[0].ticksLeft, 100);
});

async function cast(label) {
  const world = await market();
  world.call("player.interact", { x: 4, y: 3 });
  act(world, label);
  return world;
}

function awaitBite(world) {
  while (world.call("fishing.phase") === "waiting") world.step();
  ok(world.tick >= 30 && world.tick <= 100);
}

Deno.test("reeling in during a bite catches from the bait's table", async () => {
  for (const [label, fish, worms] of [["Cast", "perch", 2], ["Cast with Worm", "pike", 1]]) {
    const world = await cast(label);
    awaitBite(world);
    world.step(24);
    act(world, "Reel in the fish");
    deepEqual([bagOf(world)[fish], bagOf(world).worm], [1, worms]);
  }
});

Deno.test("reeling in too soon or leaving keeps the bait, and waiting too long loses it", async () => {
  const world = await cast("Cast with Worm");
  const [hasty, leaver] = [world.fork(), world.fork()];
  deepEqual(act(hasty, "Reel in before a bite"), { outcome: "early", caught: [] });
  act(leaver, "Close");
  for (const other of [hasty, leaver]) other.step(200);
  awaitBite(world);
  world.step(25);
  throws(() => world.call("fishing.reel"), /not out/);
  deepEqual([hasty, leaver, world].map((it) => bagOf(it).worm), [2, 2, 1]);
  equal(bagOf(world).pike, undefined);
  ok(labelsOf(world).includes("Cast with Worm"));
});
