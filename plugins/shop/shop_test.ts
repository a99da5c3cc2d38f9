import { deepEqual, equal, throws } from "node:assert/strict";
import { builtIn, farm, mod, visit, worldWith } from "../../tests/support/games.ts";

const gold = (world) => world.call("item.count", { item: "gold" });

Deno.test("trading needs a shop at hand, money or goods, and an item that the shop deals in now", async () => {
  const world = await farm();
  throws(() => world.call("shop.buy", { item: "turnip-seeds" }), /not beside a shop/);
  visit(world, 19, 5);
  const hash = world.hash();
  throws(
    () => world.call("shop.buy", { item: "turnip-seeds", count: 7 }),
    /takes 70, and you have 60/,
  );
  throws(
    () => world.call("shop.buy", { item: "turnip-seeds", count: 1e12 }),
    /more than anyone can pay/,
  );
  throws(() => world.call("shop.buy", { item: "turnip-seeds", count: -1 }), /count: expected/);
  throws(() => world.call("shop.buy", { item: "melon-seeds" }), /does not sell Melon seeds now/);
  throws(() => world.call("shop.sell", { item: "hoe" }), /does not buy Hoe/);
  throws(() => world.call("shop.sell", { item: "egg" }), /Not enough Egg/);
  equal(world.hash(), hash);
});

Deno.test("buying spends gold, and selling earns it and raises the score", async () => {
  const world = await farm();
  world.call("item.give", { item: "milk", count: 2 });
  visit(world, 19, 5);
  deepEqual(world.call("shop.buy", { item: "strawberry-seeds", count: 2 }), { total: 60 });
  world.call("shop.sell", { item: "milk", count: 2 });
  deepEqual([gold(world), world.status().score], [90, 90]);
});

Deno.test("a mod's adjustment of a price is what the shop charges", async () => {
  const sale = mod(
    "sale",
    `{ adjust: { "shop.price": (ctx, price, { side }) => side === "buy" ? price / 2 : price } }`,
  );
  const world = await worldWith({ game: builtIn("farm"), mods: [sale] });
  visit(world, 19, 5);
  world.call("shop.buy", { item: "turnip-seeds" });
  equal(gold(world), 55);
});

Deno.test("walking away closes the counter", async () => {
  const world = await farm();
  visit(world, 19, 5);
  equal(world.scene().panels["popup.window"].title, "Millbrook Store");
  world.call("player.move", { direction: "down" });
  equal(world.scene().panels["popup.window"], undefined);
});
