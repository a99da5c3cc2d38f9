import { deepEqual, equal, throws } from "node:assert/strict";
import { farm } from "../../tests/support/games.ts";

Deno.test("the use key does what the item in hand does, and the hand is empty when it runs out", async () => {
  const world = await farm();
  world.call("item.take", { item: "turnip-seeds", count: 7 });
  world.call("player.interact");
  world.call("item.cycle");
  world.call("player.interact");
  equal(world.call("item.held"), null);
  world.call("item.pick", { slot: 2 });
  world.call("player.interact");
  deepEqual(world.call("crop.list").map(({ crop, wet }) => [crop, wet]), [["turnip", true]]);
  throws(() => world.call("item.pick", { slot: 3 }), /empty/);
});

Deno.test("an item's own effects run on the tile that it is used on", async () => {
  const world = await farm();
  for (const x of [5, 6, 7]) {
    world.call("crop.till", { x, y: 9 });
    world.call("crop.plant", { crop: "turnip", x, y: 9 });
  }
  throws(() => world.call("item.use", { item: "wide-can" }), /You have no Wide watering can/);
  world.call("item.give", { item: "wide-can" });
  world.call("item.use", { item: "wide-can", x: 5, y: 9 });
  deepEqual(world.call("crop.list").map(({ wet }) => wet), [true, true, false]);
});

Deno.test("a consumed item is used up only if its effects happen", async () => {
  const world = await farm();
  world.put("item", "coupon", {
    name: "Coupon",
    consumed: true,
    use: [{ "item.take": { item: "egg" } }],
  });
  world.call("item.give", { item: "coupon", count: 2 });
  world.call("item.give", { item: "egg" });
  world.call("item.use", { item: "coupon" });
  throws(() => world.call("item.use", { item: "coupon" }), /Not enough Egg/);
  equal(world.call("item.count", { item: "coupon" }), 1);
});
