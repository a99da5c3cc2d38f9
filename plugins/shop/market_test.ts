import { deepEqual, equal, match, throws } from "node:assert/strict";
import { loadErrors, mod, worldWith } from "../../tests/support/games.ts";
import { act, bagOf, market, marketWith } from "../../tests/support/market.ts";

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
  throws(() => world.call("shop.sell", { item: "seal" }), /does not buy Guild seal/);
});

Deno.test("an exchange takes only what it needs, and another currency shows its decimals", async () => {
  const world = await market();
  throws(() => world.call("shop.buy", { item: "worm" }), /takes 7.00, and you have 0.00/);
  act(world, "Exchange 50 gold for 343.00 silver");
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
