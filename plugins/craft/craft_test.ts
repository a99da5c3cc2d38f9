import { deepEqual, equal, ok, throws } from "node:assert/strict";
import { worldWith } from "../../tests/support/games.ts";
import {
  act,
  bagOf,
  fillBag,
  labelsOf,
  market,
  marketWith,
  thing,
} from "../../tests/support/market.ts";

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
  world.call("entity.remove", { entity: thing(world, "smith") });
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
  world.call("popup.open", { entity: thing(world, "smith"), tab: "refine" });
  throws(() => world.call("craft.refine", { recipe: "ingot" }), /cannot be made here now/);
  ok(!labelsOf(world).includes("Refine Ingot"));
  world.call("item.give", { item: "seal" });
  act(world, "Refine Ingot");
  equal(world.call("craft.batches")[0].ticksLeft, 100);
});
