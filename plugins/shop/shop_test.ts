import { deepEqual, equal, match, throws } from "node:assert/strict";
import { builtIn, farm, loadErrors, mod, visit, worldWith } from "../../tests/support/games.ts";
import { bagOf, market, marketWith } from "../../tests/support/market.ts";
import { act } from "../../tests/support/play.ts";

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

const shop = "forge";
const priceOf = (world, item, side) => world.call("shop.price", { item, side, shop });
const errorsOf = async (yaml) => (await loadErrors({ game: marketWith(yaml) })).join("\n");

Deno.test("a total is exact, and is rounded once in the shop's favour", async () => {
  const world = await worldWith({ game: marketWith("patch: [{ shop: forge, unset: [market] }]") });
  const buy = (item, count) => world.call("shop.buy", { item, count }).total;
  deepEqual([buy("nail", 1), buy("nail", 3), buy("nail", 4)], [1, 1, 2]);
  throws(() => world.call("shop.sell", { item: "nail", count: 5 }), /would fetch nothing/);
  equal(world.call("shop.sell", { item: "nail", count: 6 }).total, 1);
  // As doubles, 0.07 × 100 is a little over 7.
  world.put("item", "nail", { name: "Nail", price: 0.07, stack: 200 });
  equal(buy("nail", 100), 7);
});

Deno.test("prices move with each item traded, stop at their limits, and recover", async () => {
  const world = await market();
  world.call("item.give", { item: "gold", count: 100 });
  equal(world.call("shop.buy", { item: "ingot", count: 4 }).total, 20 + 22 + 24 + 26);
  throws(() => world.call("shop.buy", { item: "ingot" }), /sold out/);
  deepEqual([priceOf(world, "ingot", "buy"), priceOf(world, "ingot", "sell")], [28, 13]);
  world.step(600);
  equal(priceOf(world, "ingot", "buy"), 26);
  throws(() => world.call("shop.buy", { item: "ingot", count: 2 }), /only 1 left/);
  world.call("time.sleep");
  equal(priceOf(world, "ingot", "buy"), 20);
  const quote = world.call("shop.quote", { shop, side: "sell", item: "ingot", count: 1e9 });
  equal(quote.total, 10 + 9 + 8 + 7 + 6 + 5 + 4 + 3 + 2.5 * (1e9 - 8));
});

Deno.test("what does not restock stays sold, and a bound item is not bought", async () => {
  const world = await market();
  world.call("item.give", { item: "gold", count: 200 });
  world.call("item.give", { item: "seal" });
  world.call("shop.buy", { item: "sword" });
  for (let day = 0; day < 5; day++) world.call("time.sleep");
  throws(() => world.call("shop.buy", { item: "sword" }), /sold out/);
  throws(() => world.call("shop.sell", { item: "seal" }), /cannot part with Guild seal/);
});

Deno.test("an exchange takes only what it needs, and another currency shows its decimals", async () => {
  const world = await market();
  throws(() => world.call("shop.buy", { item: "worm" }), /takes 7.00, and you have 0.00/);
  world.put("item", "gold", { name: "crowns", singular: "crown", currency: true });
  act(world.fork(), "Exchange 1 crown for 6.86 silver");
  act(world, "Exchange 50 crowns for 343.00 silver");
  act(world, "Buy Worm for 7.00 silver");
  const change = (count) => world.call("shop.exchange", { from: "silver", to: "gold", count });
  deepEqual(change(1000), { given: 715, got: 1 });
  throws(() => change(714), /7.14 silver would fetch nothing/);
  deepEqual(bagOf(world), { seed: 2, worm: 3, silver: 34300 - 700 - 715, gold: 1 });
});

Deno.test("a mod that adjusts a price scales a moving total", async () => {
  const tax = mod("tax", `{ adjust: { "shop.price": (ctx, price) => price * 2 } }`);
  const world = await worldWith({ game: marketWith(), mods: [tax] });
  equal(world.call("shop.quote", { shop, side: "buy", item: "ingot", count: 2 }).total, 84);
});

Deno.test("rates that make money are a load error that names the loop", async () => {
  match(
    await errorsOf("patch: [{ shop: forge, set: { exchanges.0.rate: 1400, fee: 0, pays: 1/4 } }]"),
    /yaml:\d+:\d+ .*exchanges.*make money: \w+ → \w+ → \w+ turns 1 into 2\./,
  );
  match(
    await errorsOf("patch: [{ shop: forge, set: { sells.0.price: 0 } }]"),
    /ore.*costs nothing/,
  );
  const fence = (pays) =>
    `shop: { fence: { name: Fence, currency: gold, buys: [metal], pays: ${pays} } }`;
  // The forge's prices can treble, which ends any lesser gain.
  await worldWith({ game: marketWith(fence(3)) });
  match(await errorsOf(fence(4)), /at "fence".*turns 1 into 4\/3/);
});

Deno.test("a malformed fraction is a load error at its field", async () => {
  match(
    await errorsOf("item: { pin: { name: Pin, price: 1/0 } }"),
    /z.yaml:1:\d+ .*price: expected .*"1\/0"/,
  );
  match(await errorsOf("patch: [{ shop: forge, set: { fee: 1 } }]"), /fee: expected less than 1/);
});
