import type { Action, Button, Panel, Widget } from "tickwright";
import { type ShopContext, shopsNear } from "./trade.ts";

function buttons(ctx: ShopContext, shop: string): { buy: Button[]; sell: Button[] } {
  const { sells, buys } = ctx.call("shop.stock", { shop });
  const owned = (item: string): number => ctx.call("item.count", { item });
  const money = owned(ctx.content("shop", shop)!.currency);
  const button = (method: string, item: string, count: number, price: number): Button => {
    const { name, sprite, description } = ctx.content("item", item)!;
    return {
      type: "button",
      label: count > 1 ? `${count} × ${name}` : name,
      icon: sprite ?? item,
      detail: String(price * count),
      note: description,
      call: { method, params: { item, count, shop } },
    };
  };
  return {
    buy: sells.map(({ item, price }) => ({
      ...button("shop.buy", item, 1, price),
      disabled: price > money,
    })),
    sell: buys.filter(({ item }) => owned(item) > 0)
      .map(({ item, price }) => button("shop.sell", item, owned(item), price)),
  };
}

export function counter(ctx: ShopContext): Panel | undefined {
  const shop = ctx.state.browsing[ctx.actor];
  const about = shop === undefined ? undefined : ctx.content("shop", shop);
  if (!about) return undefined;
  const { buy, sell } = buttons(ctx, shop);
  const { name, sprite = about.currency } = ctx.content("item", about.currency)!;
  const money = ctx.call("item.count", { item: about.currency });
  const list = (label: string, children: Widget[], text: string): Widget => ({
    type: "list",
    label,
    children: children.length > 0 ? children : [{ type: "text", text, tone: "muted" }],
  });
  return {
    place: "dialog",
    title: about.name,
    close: { method: "shop.close", params: {} },
    children: [
      { type: "text", text: `${money} ${name}`, icon: sprite, tone: "strong" },
      {
        type: "row",
        children: [
          list("Buy", buy, "Nothing today."),
          list("Sell", sell, "You have nothing to sell."),
        ],
      },
    ],
  };
}

export function actions(ctx: ShopContext): Action[] {
  return shopsNear(ctx).flatMap((shop) => {
    const { buy, sell } = buttons(ctx, shop);
    const worded = (verb: string) => ({ call, label, detail }: Button): Action => ({
      ...call,
      label: `${verb} ${label} for ${detail}`,
    });
    return [...buy.map(worded("Buy")), ...sell.map(worded("Sell"))];
  });
}
