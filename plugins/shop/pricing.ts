/** What things cost now. A total is exact until it is rounded, once, in the shop's favour. */
import { type CheckedOf, holds, type ResultOf } from "tickwright";
import { MAX_COUNT } from "../item/bag.ts";
import { Fraction } from "../item/fraction.ts";
import type { Ware } from "./kind.ts";
import { multiple, type ShopContext, type Side, surplusOf } from "./market.ts";
import { askingPrice, itemsBought, payingPrice, worth } from "./rates.ts";

export type Offer = ResultOf<"shop.stock">["sells"][number];

const rounded = (value: Fraction, side: Side): number =>
  side === "buy" ? value.ceil() : value.floor();

function isOnSale(ctx: ShopContext, { when }: Ware): boolean {
  return holds(ctx, when);
}

/** Of several entries for one item, the first that is on sale. */
export function wareOf(ctx: ShopContext, shop: string, item: string): Ware | undefined {
  const wares = ctx.content("shop", shop)!.sells.filter((ware) => ware.item === item);
  return wares.length > 1 ? wares.find((ware) => isOnSale(ctx, ware)) ?? wares[0] : wares[0];
}

function exactTotal(
  ctx: ShopContext,
  shop: string,
  side: Side,
  item: string,
  count: number,
): Fraction {
  const about = ctx.content("shop", shop)!;
  const usual = side === "buy"
    ? askingPrice(ctx, about, wareOf(ctx, shop, item) ?? { item })
    : payingPrice(ctx, about, item);
  return usual.times(multiple(about, surplusOf(ctx, shop, item), side, count));
}

export function price(ctx: ShopContext, { item, side, shop }: CheckedOf<"shop.price">): number {
  return rounded(
    shop === undefined ? worth(ctx, item) : exactTotal(ctx, shop, side, item, 1),
    side,
  );
}

/** A mod that has adjusted the price of one item has scaled that of several. */
export function totalOf(
  ctx: ShopContext,
  shop: string,
  side: Side,
  offer: Offer,
  count: number,
): number {
  if (count === 1) return offer.price;
  const [one, all] = [1, count].map((many) => exactTotal(ctx, shop, side, offer.item, many));
  if (offer.price === rounded(one, side)) return rounded(all, side);
  const times = one.top === 0n ? Fraction.of(count) : all.over(one);
  return rounded(times.times(Fraction.of(offer.price)), side);
}

export function stock(
  ctx: ShopContext,
  { shop, item: only }: CheckedOf<"shop.stock">,
): ResultOf<"shop.stock"> {
  const about = ctx.content("shop", shop)!;
  const priced = (item: string, side: Side, currency = about.currency): Offer => (
    { item, price: ctx.call("shop.price", { item, side, shop }), currency }
  );
  const isWanted = (item: string): boolean => item === (only ?? item);
  const wares = about.sells.filter((ware) => isWanted(ware.item) && isOnSale(ctx, ware));
  return {
    sells: wares.filter((ware) => wares.find(({ item }) => item === ware.item) === ware)
      .map(({ item, currency, stock }) => ({
        ...priced(item, "buy", currency),
        ...stock !== undefined && { left: Math.max(stock + surplusOf(ctx, shop, item), 0) },
      })),
    buys: itemsBought(ctx, about).filter(isWanted).map((item) => priced(item, "sell")),
  };
}

export function quote(
  ctx: ShopContext,
  { shop, side, item, count }: CheckedOf<"shop.quote">,
): Offer & { total: number } {
  const offers = ctx.call("shop.stock", { shop, item })[side === "buy" ? "sells" : "buys"];
  const { name, bound } = ctx.content("item", item)!;
  if (side === "sell" && bound) ctx.refuse(`You cannot part with ${name}.`);
  const offer = offers.find((offer) => offer.item === item) ?? ctx.refuse(
    `${ctx.content("shop", shop)!.name} does not ${side === "buy" ? "sell" : "buy"} ` +
      `${name} now.`,
  );
  const total = totalOf(ctx, shop, side, offer, count);
  if (total > MAX_COUNT) ctx.refuse("That is more than anyone can pay.");
  return { ...offer, total };
}
