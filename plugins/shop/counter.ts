/** The Buy, Sell and Exchange tabs. */
import {
  type Action,
  actionsIn,
  type Button,
  type CheckedOf,
  type ResultOf,
  type Widget,
} from "tickwright";
import { Fraction } from "../item/fraction.ts";
import { iconOf, itemButton, listOf, worded } from "../item/wording.ts";
import { type ShopContext, type Side, surplusOf } from "./market.ts";
import { type Offer, totalOf, wareOf } from "./pricing.ts";
import { rateOf } from "./rates.ts";
import { change, type Dealing, shopOf, shopsNear } from "./trade.ts";

const TABS = [
  { id: "buy", label: "Buy", order: 50, empty: "Nothing today.", rows: buyRows },
  { id: "sell", label: "Sell", order: 60, empty: "You have nothing to sell.", rows: sellRows },
  { id: "exchange", label: "Exchange", order: 70, empty: "", rows: exchangeRows },
] as const;

const owned = (ctx: ShopContext, item: string): number => ctx.call("item.count", { item });

/** Which way trade has moved a price. */
function trend(ctx: ShopContext, shop: string, side: Side, item: string): string {
  if (!ctx.content("shop", shop)!.market) return "";
  const step = surplusOf(ctx, shop, item) + (side === "buy" ? 0 : 1);
  return step < 0 ? "▲ " : step > 1 ? "▼ " : "";
}

function deal(ctx: ShopContext, shop: string, side: Side, offer: Offer, count: number): Button {
  const { item, currency } = offer;
  const total = totalOf(ctx, shop, side, offer, count);
  const [goods, money] = [{ item, count }, { item: currency, count: total }];
  return {
    ...itemButton(ctx, goods, { method: `shop.${side}`, params: { item, count, shop } }),
    detail: trend(ctx, shop, side, item) + worded(ctx, money),
    summary: `${side === "buy" ? "Buy" : "Sell"} ${worded(ctx, goods)} for ${worded(ctx, money)}`,
    disabled: side === "buy" ? total > owned(ctx, currency) || offer.left === 0 : total === 0,
  };
}

function buyRows(ctx: ShopContext, shop: string): Widget[] {
  return ctx.call("shop.stock", { shop }).sells.map((offer) => {
    const { item, left } = offer;
    const lot = wareOf(ctx, shop, item)?.lot ?? 1;
    const button = deal(ctx, shop, "buy", offer, Math.min(lot, left || lot));
    const { description } = ctx.content("item", item)!;
    const label = left ? `${button.label} (${left} left)` : button.label;
    return { ...button, label, note: left === 0 ? "Sold out." : description };
  });
}

function sellRows(ctx: ShopContext, shop: string): Widget[] {
  return ctx.call("shop.stock", { shop }).buys.flatMap((offer): Widget[] => {
    const count = owned(ctx, offer.item);
    if (count === 0) return [];
    const one = deal(ctx, shop, "sell", offer, 1);
    const all = {
      ...deal(ctx, shop, "sell", offer, count),
      label: `All ${count}`,
      icon: undefined,
    };
    return [{ type: "row", children: count > 1 ? [one, all] : [one] }];
  });
}

function exchangeRows(ctx: ShopContext, shop: string): Widget[] {
  const about = ctx.content("shop", shop)!;
  return about.exchanges.map((terms): Widget => {
    const { from, to } = terms;
    const rate = rateOf(ctx, about, terms);
    const button = (offered: number): Button => {
      const { given: count, got } = change(rate, offered);
      const [label, detail] = [
        worded(ctx, { item: from, count }),
        worded(ctx, { item: to, count: got }),
      ];
      return {
        type: "button",
        label,
        detail: `→ ${detail}`,
        summary: `Exchange ${label} for ${detail}`,
        disabled: count > owned(ctx, from),
        call: { method: "shop.exchange", params: { from, to, count, shop } },
      };
    };
    // The smallest trade that loses nothing to rounding, unless that is a large one.
    const least = Fraction.ONE.over(rate).ceil();
    const lot = Number(rate.bottom) <= 10 * least ? Number(rate.bottom) : least;
    const most = change(rate, owned(ctx, from)).given;
    const first = { ...button(lot), icon: iconOf(ctx, from) };
    return { type: "row", children: most > 0 && most !== lot ? [first, button(most)] : [first] };
  });
}

type Tabs = ResultOf<"popup.tabs">;

export function tabs(ctx: ShopContext, others: Tabs, { entity }: CheckedOf<"popup.tabs">): Tabs {
  if (entity === undefined) return others;
  const own = TABS.flatMap(({ id, label, order }) => {
    const shop = shopOf(ctx, entity, id);
    if (shop === undefined) return [];
    const { name: title, sells, buys } = ctx.content("shop", shop)!;
    const isIdle = id === "buy" ? sells.length === 0 : id === "sell" && buys.length === 0;
    return isIdle ? [] : { id, label, order, title, verb: "Trade at" };
  });
  return [...others, ...own];
}

function purse(ctx: ShopContext, shop: string, dealing: Dealing): Widget {
  const { currency, sells, exchanges } = ctx.content("shop", shop)!;
  const moneys = dealing === "exchange"
    ? exchanges.flatMap(({ from, to }) => [from, to])
    : [currency, ...dealing === "buy" ? sells.flatMap((ware) => ware.currency ?? []) : []];
  const children = [...new Set(moneys)].map((item): Widget => ({
    type: "text",
    text: worded(ctx, { item, count: owned(ctx, item) }),
    icon: iconOf(ctx, item),
    tone: "strong",
  }));
  return { type: "row", children };
}

export function content(
  ctx: ShopContext,
  others: readonly Widget[],
  { entity, tab }: CheckedOf<"popup.content">,
): readonly Widget[] {
  const own = TABS.find(({ id }) => id === tab);
  const shop = own && entity !== undefined && shopOf(ctx, entity, own.id);
  if (!shop) return others;
  return [...others, purse(ctx, shop, own.id), listOf("", own.rows(ctx, shop), own.empty)];
}

/** A script can trade from beside a shop, without its popup. */
export function actions(ctx: ShopContext): Action[] {
  return TABS.flatMap(({ id, rows }) => shopsNear(ctx, id).flatMap((shop) => rows(ctx, shop)))
    .flatMap(actionsIn);
}
