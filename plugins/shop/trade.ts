import type { CheckedOf, Context, ResultOf } from "tickwright";
import { MAX_COUNT } from "../item/bag.ts";

export type ShopState = {
  /** The shop whose counter each actor has open. */
  browsing: Record<string, string>;
  /** What each actor has been paid in all. */
  earned: Record<string, number>;
};

export type ShopContext = Context<ShopState>;

/** The shops kept on the tiles beside the avatar. */
export function shopsNear(ctx: ShopContext): string[] {
  const { map, x, y } = ctx.call("player.where");
  const shops = new Set<string>();
  for (let i = 0; i < 9; i++) {
    const spot = { map, x: x + i % 3 - 1, y: y + Math.floor(i / 3) - 1 };
    for (const id of ctx.call("map.at", spot).entities) {
      const keeper = ctx.get(id, "shopkeeper");
      if (keeper) shops.add(keeper.shop);
    }
  }
  return [...shops];
}

export function shopAtHand(ctx: ShopContext, wanted: string | undefined): string {
  const near = shopsNear(ctx);
  if (wanted === undefined) return near[0] ?? ctx.refuse("You are not beside a shop.");
  if (!near.includes(wanted)) {
    ctx.refuse(`You are not beside ${ctx.content("shop", wanted)!.name}.`);
  }
  return wanted;
}

export function stock(ctx: ShopContext, shop: string): ResultOf<"shop.stock"> {
  const { sells, buys } = ctx.content("shop", shop)!;
  const priced = (side: "buy" | "sell") => (item: string) => ({
    item,
    price: ctx.call("shop.price", { item, side, shop }),
  });
  return {
    sells: sells.filter(({ when }) => !when || ctx.call("rule.eval", { expression: when }))
      .map(({ item }) => item).map(priced("buy")),
    buys: Object.entries(ctx.content("item"))
      .filter(([, { tags }]) => tags.some((tag) => buys.includes(tag)))
      .map(([item]) => item).map(priced("sell")),
  };
}

export function trade(
  ctx: ShopContext,
  side: "buy" | "sell",
  params: CheckedOf<"shop.buy">,
): { total: number } {
  const { item, count } = params;
  const shop = shopAtHand(ctx, params.shop);
  const { name, currency } = ctx.content("shop", shop)!;
  const list = ctx.call("shop.stock", { shop })[side === "buy" ? "sells" : "buys"];
  const { price } = list.find((offer) => offer.item === item) ?? ctx.refuse(
    `${name} does not ${side === "buy" ? "sell" : "buy"} ${ctx.content("item", item)!.name} now.`,
  );
  const total = price * count;
  if (total > MAX_COUNT) ctx.refuse("That is more than anyone can pay.");
  const [goods, money] = [{ item, count }, { item: currency, count: total }];
  const [out, back] = side === "buy" ? [money, goods] : [goods, money];
  if (out.count > 0) ctx.call("item.take", out);
  if (back.count > 0) ctx.call("item.give", back);
  if (side === "sell") ctx.state.earned[ctx.actor] = (ctx.state.earned[ctx.actor] ?? 0) + total;
  ctx.emit("transaction", { shop, side, item, count, price, total });
  return { total };
}
