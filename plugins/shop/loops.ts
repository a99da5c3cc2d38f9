/** Finds, at load, any round of trades and exchanges that would end with more than it began with. */
import type { Context, Flaw, ResultOf } from "tickwright";
import { Fraction } from "../item/fraction.ts";
import type { Shop } from "./kind.ts";
import { askingPrice, itemsBought, payingPrice, rateOf } from "./rates.ts";

type Reader = Pick<Context, "content">;
type ContentFlaw = ResultOf<"game.flaws">[number];

/** One of `from` can be turned into `rate` of `to`. */
interface Deal {
  from: string;
  to: string;
  rate: Fraction;
  shop: string;
  path: Flaw["path"];
}

/** Stands for the endless rate of a free item. No price that can be written outweighs it. */
const FREE = new Fraction(BigInt("1" + "0".repeat(100)));

/** With `endless`, only the deals that never run out, at the worst that their prices become. */
function dealsAt(ctx: Reader, shop: string, about: Shop, endless: boolean): Deal[] {
  const { lowest = 1, highest = 1 } = endless && about.market || {};
  const sales = about.sells.flatMap((ware, i) => {
    if (endless && (ware.when || ware.stock !== undefined)) return [];
    const price = askingPrice(ctx, about, ware).times(Fraction.of(highest));
    const rate = price.top === 0n ? FREE : Fraction.ONE.over(price);
    return { from: ware.currency ?? about.currency, to: ware.item, rate, shop, path: ["sells", i] };
  });
  const purchases = itemsBought(ctx, about).map((item) => {
    const rate = payingPrice(ctx, about, item).times(Fraction.of(lowest));
    return { from: item, to: about.currency, rate, shop, path: ["buys"] };
  });
  const exchanges = about.exchanges.map((terms, i) => (
    {
      from: terms.from,
      to: terms.to,
      rate: rateOf(ctx, about, terms),
      shop,
      path: ["exchanges", i],
    }
  ));
  return [...sales, ...purchases, ...exchanges];
}

/** Bellman and Ford's search, with products for sums. */
function gainfulLoop(deals: Deal[]): Deal[] | undefined {
  const most = new Map<string, Fraction>();
  const via = new Map<string, Deal>();
  for (let improved = true; improved;) {
    improved = false;
    for (const deal of deals) {
      const amount = (most.get(deal.from) ?? Fraction.ONE).times(deal.rate);
      if (!amount.exceeds(most.get(deal.to) ?? Fraction.ONE)) continue;
      most.set(deal.to, amount);
      via.set(deal.to, deal);
      improved = true;
      const trail = [deal];
      while (trail[0].from !== deal.to && via.has(trail[0].from)) {
        trail.unshift(via.get(trail[0].from)!);
      }
      if (trail[0].from === deal.to) return trail;
    }
  }
  return undefined;
}

function flawOf(loop: Deal[]): ContentFlaw {
  const blamed = loop.findLast(({ path }) => path[0] === "exchanges") ??
    loop.find(({ path }) => path[0] === "sells") ?? loop[0];
  const gain = loop.reduce((product, { rate }) => product.times(rate), Fraction.ONE);
  const steps = loop.map(({ to, shop }) => shop === blamed.shop ? to : `${to} (at "${shop}")`);
  const outcome = loop.some(({ rate }) => rate === FREE) ? "costs nothing" : `turns 1 into ${gain}`;
  const message = `these rates make money: ${[loop[0].from, ...steps].join(" → ")} ${outcome}. ` +
    "Raise a price, lower a rate or `pays`, or add a `fee`.";
  return { kind: "shop", id: blamed.shop, path: blamed.path, message };
}

/** Carrying goods between shops may pay, but not without end. */
export function moneyLoops(ctx: Reader): ContentFlaw[] {
  const shops = Object.entries(ctx.content("shop"));
  const loopIn = (deals: Deal[]): ContentFlaw[] => {
    const loop = gainfulLoop(deals);
    return loop ? [flawOf(loop)] : [];
  };
  const local = shops.flatMap(([id, shop]) => loopIn(dealsAt(ctx, id, shop, false)));
  if (local.length > 0 || shops.length < 2) return local;
  return loopIn(shops.flatMap(([id, shop]) => dealsAt(ctx, id, shop, true)));
}
