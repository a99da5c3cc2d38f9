import type { CheckedOf, ResultOf } from "tickwright";
import { MAX_COUNT } from "../item/bag.ts";
import { Fraction } from "../item/fraction.ts";
import { type Amount, worded } from "../item/wording.ts";
import { record, type ShopContext, type Side } from "./market.ts";
import { quote } from "./pricing.ts";
import { rateOf, worthAsMoney } from "./rates.ts";

export type Dealing = Side | "exchange";

/** The shop at which an entity lets the actor do this, if any. */
export function shopOf(ctx: ShopContext, entity: number, dealing: Dealing): string | undefined {
  if (dealing !== "exchange") {
    const shop = ctx.get(entity, dealing === "buy" ? "seller" : "buyer")?.shop;
    return shop !== undefined && ctx.call("popup.serves", { entity }) ? shop : undefined;
  }
  return [shopOf(ctx, entity, "buy"), shopOf(ctx, entity, "sell")]
    .find((shop) => shop !== undefined && ctx.content("shop", shop)!.exchanges.length > 0);
}

/** The shops within reach, beginning with the one whose popup is open. */
export function shopsNear(ctx: ShopContext, dealing: Dealing): string[] {
  const keepers = [...ctx.find("seller"), ...ctx.find("buyer")]
    .filter((entity) => shopOf(ctx, entity, dealing) && ctx.call("popup.reaches", { entity }));
  const open = keepers.length > 1 ? ctx.call("popup.current")?.entity : undefined;
  keepers.sort((a, b) => Number(b === open) - Number(a === open));
  return [...new Set(keepers.map((entity) => shopOf(ctx, entity, dealing)!))];
}

function shopAtHand(ctx: ShopContext, dealing: Dealing, wanted: string | undefined): string {
  const found = shopsNear(ctx, dealing).find((shop) => shop === (wanted ?? shop));
  const name = wanted === undefined ? "a shop" : ctx.content("shop", wanted)!.name;
  return found ?? ctx.refuse(`You are not beside ${name} where you can ${dealing}.`);
}

/** Giving first frees the slot that what comes back may need. */
function swap(ctx: ShopContext, given: Amount, got: Amount): void {
  if (given.count > 0) ctx.call("item.take", given);
  if (got.count > 0) ctx.call("item.stow", got);
}

export function trade(
  ctx: ShopContext,
  side: Side,
  params: CheckedOf<"shop.buy">,
): { total: number } {
  const { item, count } = params;
  const shop = shopAtHand(ctx, side, params.shop);
  const { price, currency, left, total } = quote(ctx, { shop, side, item, count });
  const [goods, money] = [{ item, count }, { item: currency, count: total }];
  if (side === "buy") {
    if (left === 0) ctx.refuse(`${ctx.content("item", item)!.name} is sold out.`);
    if (left !== undefined && count > left) ctx.refuse(`There are only ${left} left.`);
    swap(ctx, money, goods);
  } else {
    if (total === 0) ctx.refuse(`${worded(ctx, goods)} would fetch nothing.`);
    swap(ctx, goods, money);
    const { earned } = ctx.state;
    earned[ctx.actor] ??= {};
    earned[ctx.actor][currency] = (earned[ctx.actor][currency] ?? 0) + total;
  }
  record(ctx, shop, item, side === "buy" ? -count : count);
  ctx.emit("transaction", { shop, side, item, count, price, total, currency });
  return { total };
}

/** What up to `count` buys at a rate, and the least that buys as much: the rest is not taken. */
export function change(rate: Fraction, count: number): ResultOf<"shop.exchange"> {
  const got = Math.min(rate.times(Fraction.of(count)).floor(), MAX_COUNT);
  return { given: Fraction.of(got).over(rate).ceil(), got };
}

export function exchange(
  ctx: ShopContext,
  { from, to, count, shop: wanted }: CheckedOf<"shop.exchange">,
): ResultOf<"shop.exchange"> {
  const shop = shopAtHand(ctx, "exchange", wanted);
  const about = ctx.content("shop", shop)!;
  const [source, target] = [from, to].map((item) => ctx.content("item", item)!.name);
  const terms = about.exchanges.find((it) => it.from === from && it.to === to) ??
    ctx.refuse(`${about.name} does not change ${source} into ${target}.`);
  const { given, got } = change(rateOf(ctx, about, terms), count);
  if (got === 0) ctx.refuse(`${worded(ctx, { item: from, count })} would fetch nothing.`);
  swap(ctx, { item: from, count: given }, { item: to, count: got });
  ctx.emit("exchange", { shop, from, to, given, got });
  return { given, got };
}

export function earned(ctx: ShopContext, { currency }: CheckedOf<"shop.earned">): number {
  const all = ctx.state.earned[ctx.actor] ?? {};
  if (currency !== undefined) return all[currency] ?? 0;
  return Object.keys(all).filter((item) => ctx.content("item", item))
    .map((item) => worthAsMoney(ctx, item).times(Fraction.of(all[item])))
    .reduce((sum, value) => sum.plus(value), Fraction.ZERO).floor();
}
