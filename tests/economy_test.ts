/** Seeded properties of trade. The sums here are the tests' own, and share no code with the shops. */
import { deepEqual, equal, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { Refusal } from "tickwright";
import { createEngine, folderOf, LoadError } from "../mod.ts";
import { eventsOf } from "./support/games.ts";
import { bagOf, marketWith } from "./support/market.ts";
import { madeFrom } from "./support/play.ts";

const MONEYS = ["m0", "m1", "m2"];
const GOODS = ["g0", "g1"];
const ITEMS = [...MONEYS, ...GOODS];
const RICH = 100_000_000;

const upTo = (max, min = 1) => fc.integer({ min, max });
const oneOf = (values) => fc.constantFrom(...values);

/** The result, or `undefined` for a refusal, which must have changed nothing. */
function attempt(world, method, params) {
  const hash = world.hash();
  try {
    return world.call(method, params) ?? true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    equal(world.hash(), hash);
  }
}

/** Half of these take no margin at all, which leaves only rounding and moving prices to exploit. */
const margin = fc.oneof(fc.constant(20), upTo(20, 12));

const economy = fc.record({
  worths: fc.tuple(...ITEMS.map(() => upTo(60))),
  scale: upTo(13),
  currency: oneOf(MONEYS),
  asks: fc.tuple(
    ...GOODS.map(() =>
      fc.record({
        currency: oneOf(MONEYS),
        stock: fc.option(upTo(30), { nil: undefined, freq: 2 }),
      })
    ),
  ),
  pays: margin,
  rates: fc.array(margin, { minLength: 6, maxLength: 6 }),
  market: fc.option(fc.tuple(upTo(30, 2), upTo(9), upTo(5)), { nil: undefined }),
});

/** Every rate is at most the ratio of two `worths`, unless `rates` has a number above 20. */
function gameOf({ worths, scale, currency, asks, pays, rates, market }) {
  const worth = (item) => worths[ITEMS.indexOf(item)];
  const pairs = MONEYS.flatMap((from) =>
    MONEYS.filter((to) => to !== from).map((to) => [from, to])
  );
  const content = {
    item: Object.fromEntries(ITEMS.map((name) => [name, {
      name,
      price: `${worth(name)}/${scale}`,
      ...GOODS.includes(name) ? { tags: ["good"] } : { currency: true },
    }])),
    shop: {
      stall: {
        name: "Stall",
        currency,
        sells: GOODS.map((item, i) => ({ item, ...asks[i] })),
        buys: ["good"],
        pays: `${pays}/20`,
        recovery: 3,
        market: market && { step: `1/${market[0]}`, lowest: `1/${market[1]}`, highest: market[2] },
        exchanges: pairs.map(([from, to], i) => (
          { from, to, rate: `${worth(from) * rates[i]}/${worth(to) * 20}` }
        )),
      },
    },
  };
  const plugins = { item: { start: ITEMS.map((item) => ({ item, count: RICH })) }, shop: {} };
  return folderOf("stall", {
    "game.yaml": JSON.stringify({ id: "stall", title: "Stall", plugins }),
    "content/all.json": JSON.stringify(content),
  });
}

const count = fc.oneof(upTo(3), upTo(40), upTo(1000));
const deal = fc.oneof(
  fc.tuple(oneOf(["shop.buy", "shop.sell"]), fc.record({ item: oneOf(GOODS), count })),
  fc.tuple(
    oneOf(["shop.buy", "shop.sell"]),
    fc.record({ item: fc.constant("g0"), count: upTo(6) }),
  ),
  fc.tuple(
    fc.constant("shop.exchange"),
    fc.record({ from: oneOf(MONEYS), to: oneOf(MONEYS), count }),
  ),
  fc.tuple(fc.constant("wait"), upTo(7)),
);

Deno.test("no trades, exchanges and waits at one shop ever leave the player richer", async () => {
  let done = 0;
  const runs = fc.array(fc.array(deal, { minLength: 2, maxLength: 8 }), {
    minLength: 12,
    maxLength: 12,
  });
  await fc.assert(
    fc.asyncProperty(economy, runs, async (terms, runs) => {
      const start = (await createEngine({ game: gameOf(terms) })).createWorld();
      start.call("entity.spawn", {
        components: { seller: { shop: "stall" }, buyer: { shop: "stall" } },
      });
      // Each run is short and starts afresh, so that earlier losses cannot hide a gain.
      for (const deals of runs) {
        const world = start.fork();
        for (const [method, params] of deals) {
          if (method === "wait") world.step(params);
          else if (attempt(world, method, params)) done += 1;
          const bag = bagOf(world);
          const gain = ITEMS.reduce(
            (sum, item, i) => sum + (bag[item] - RICH) * terms.worths[i],
            0,
          );
          ok(gain <= 0, `gained ${gain}`);
        }
      }
    }),
    { seed: 6, numRuns: 60 },
  );
  ok(done > 1500, `only ${done} deals were made`);
});

Deno.test("exchange rates are a load error exactly when some round of them gains", async () => {
  const seen = new Set();
  const rates = fc.array(upTo(22, 17), { minLength: 6, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(economy, rates, async (terms, rates) => {
      const [ab, ac, ba, bc, ca, cb] = rates;
      const gains = [ab * ba, ac * ca, bc * cb].some((product) => product > 400) ||
        [ab * bc * ca, ac * cb * ba].some((product) => product > 8000);
      const loaded = await createEngine({ game: gameOf({ ...terms, pays: 10, rates }) }).catch((
        it,
      ) => it);
      equal(loaded instanceof LoadError && /make money/.test(loaded.message), gains);
      seen.add(gains);
    }),
    { seed: 6, numRuns: 40 },
  );
  equal(seen.size, 2);
});

const RECIPES = { sword: { ingot: -2, nail: -1, sword: 1 }, ingot: { ore: -2, ingot: 1 } };

/** All that is in the bag, on the ground and with the refiner, and what the chest shows. */
function holdings(world) {
  const all = new Map();
  const lying = world.find(["contents"]).flatMap((id) => world.entity(id).contents.items);
  const refining = world.call("craft.batches").flatMap(({ makes }) => makes);
  for (const { item, count } of [...world.call("item.list"), ...lying, ...refining]) {
    all.set(item, (all.get(item) ?? 0) + count);
  }
  return all;
}

/** What an event other than a change of the bag says was made or used up. */
function account({ type, data }) {
  const sign = data.side === "buy" ? 1 : -1;
  if (type === "transaction") {
    return { [data.item]: sign * data.count, [data.currency]: -sign * data.total };
  }
  if (type === "craftMake" || type === "refineStart") return RECIPES[data.recipe];
  if (type === "cropPlant") return { seed: -1 };
  if (type === "cropHarvest" || type === "fishCatch") return { [data.item]: data.count };
  return type === "triggerFire" ? { sword: 1, gold: 9 } : {};
}

Deno.test("a full bag never destroys an item or a payment, and only a gift overfills it", async () => {
  const engine = await createEngine({
    game: marketWith(`
trigger:
  reward: { on: { event: dayStart }, do: [item.give: { item: sword }, item.give: { item: gold, count: 9 }] }
patch:
  - { entity: chest, unset: [loot.refill] }
  - { entity: pond, set: { fishing.wait: [1, 1], fishing.window: 999 } }
  - { crop: cress, set: { ticks: 1, regrow: 1 } }
  - { recipe: ingot, set: { ticks: 2 } }`),
  });
  const start = engine.createWorld({ seed: 1 });
  const [chest, bed, pond] = ["chest", "bed", "pond"].map((name) => madeFrom(start, name));
  start.call("loot.open", { entity: chest });
  start.call("crop.plant", { crop: "cress", entity: bed });
  for (const [item, count] of [["gold", 900], ["ore", 9], ["ingot", 5], ["nail", 5]]) {
    start.call("item.give", { item, count });
  }
  const amount = fc.record({
    item: oneOf(["ore", "nail", "ingot", "sword", "cress", "perch", "worm"]),
    count: upTo(3),
  });
  const move = fc.oneof(
    fc.tuple(oneOf(["shop.buy", "shop.sell", "loot.discard"]), amount),
    oneOf([
      ["craft.make", { recipe: "sword" }],
      ["craft.refine", { recipe: "ingot" }],
      ["craft.collect", {}],
      ["loot.take", { entity: chest }],
      ["loot.take", "pile"],
      ["crop.water", { entity: bed }],
      ["crop.harvest", { entity: bed }],
      ["fishing.cast", { entity: pond }],
      ["fishing.reel", {}],
      ["time.sleep", {}],
    ]),
  );
  const slots = (world) =>
    Object.entries(bagOf(world)).filter(([item]) => item !== "gold")
      .reduce(
        (sum, [item, count]) => sum + Math.ceil(count / ({ sword: 1, nail: 100 }[item] ?? 10)),
        0,
      );
  const [worked, blocked] = [new Set(), new Set()];
  fc.assert(
    fc.property(fc.array(move, { minLength: 40, maxLength: 40 }), (moves) => {
      const world = start.fork();
      const expected = holdings(world);
      for (const [method, given] of moves) {
        const params = given === "pile" ? { entity: world.find(["pile"])[0] ?? chest } : given;
        const before = slots(world);
        const events = eventsOf(world, () => {
          if (attempt(world, method, params)) worked.add(method);
          else if (before >= 6) blocked.add(method);
        });
        for (const [item, count] of events.flatMap((event) => Object.entries(account(event)))) {
          expected.set(item, (expected.get(item) ?? 0) + count);
        }
        deepEqual(holdings(world), new Map([...expected].filter(([, count]) => count !== 0)));
        if (method === "time.sleep") ok(events.some(({ type }) => type === "triggerFire"));
        else if (method !== "fishing.reel") ok(slots(world) <= Math.max(before, 6), method);
        world.step(2);
      }
    }),
    { seed: 6, numRuns: 40 },
  );
  equal(worked.size, 12);
  equal(blocked.size, 11);
});
