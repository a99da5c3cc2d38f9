/** A shop's usual terms, exactly, from content alone. */
import type { Context } from "tickwright";
import { Fraction } from "../item/fraction.ts";
import type { Shop, Ware } from "./kind.ts";

type Reader = Pick<Context, "content">;

export function worth(ctx: Reader, item: string): Fraction {
  const { price, currency } = ctx.content("item", item)!;
  return Fraction.of(price ?? (currency ? 1 : 0));
}

/** Anything can serve as money, and with no price of its own it is the unit. */
export function worthAsMoney(ctx: Reader, item: string): Fraction {
  const value = worth(ctx, item);
  return value.top > 0n ? value : Fraction.ONE;
}

export function askingPrice(
  ctx: Reader,
  shop: Shop,
  ware: Ware,
): Fraction {
  if (ware.price !== undefined) return Fraction.of(ware.price);
  return worth(ctx, ware.item).times(Fraction.of(shop.charges))
    .over(worthAsMoney(ctx, ware.currency ?? shop.currency));
}

export function payingPrice(ctx: Reader, shop: Shop, item: string): Fraction {
  return worth(ctx, item).times(Fraction.of(shop.pays)).over(worthAsMoney(ctx, shop.currency));
}

/** With the fee taken off. */
export function rateOf(ctx: Reader, shop: Shop, exchange: Shop["exchanges"][number]): Fraction {
  const { from, to, rate } = exchange;
  const gross = rate === undefined
    ? worthAsMoney(ctx, from).over(worthAsMoney(ctx, to))
    : Fraction.of(rate);
  return gross.times(Fraction.ONE.minus(Fraction.of(shop.fee)));
}

export function itemsBought(ctx: Reader, { buys, currency }: Shop): string[] {
  return Object.entries(ctx.content("item")).flatMap(([item, { tags, bound }]) =>
    !bound && item !== currency && tags.some((tag) => buys.includes(tag)) ? item : []
  );
}
