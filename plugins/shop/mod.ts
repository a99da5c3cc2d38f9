import { definePlugin, t } from "tickwright";
import { AMOUNT } from "../item/bag.ts";
import { actions, counter } from "./counter.ts";
import { shopAtHand, type ShopContext, type ShopState, stock, trade } from "./trade.ts";

const SHOP = t.ref("shop");
const SIDE = t.enum(["buy", "sell"], { description: "What the actor does." });
const AT_HAND = {
  shop: t.optional({ ...SHOP, description: "Defaults to the one beside the avatar." }),
};
const OFFERS = t.list(t.object({ item: t.ref("item"), price: t.integer({ minimum: 0 }) }));
const TOTAL = t.object({ total: t.integer() });

function close(ctx: ShopContext): void {
  delete ctx.state.browsing[ctx.actor];
}

export default definePlugin({
  id: "shop",
  description: "Shops that buy and sell items.",
  requires: ["map", "player", "item"],
  state: { browsing: {}, earned: {} } as ShopState,
  content: {
    shop: {
      schema: t.object({
        name: t.string(),
        currency: t.ref("item"),
        sells: t.list(t.object({ item: t.ref("item"), when: t.optional(t.expression()) }), {
          default: [],
        }),
        buys: t.list(t.string(), { default: [], description: "It buys items with these tags." }),
      }),
    },
  },
  components: {
    shopkeeper: { schema: t.object({ shop: SHOP }, { description: "One trades from beside it." }) },
  },
  events: {
    transaction: { shop: SHOP, side: SIDE, ...AMOUNT, price: t.integer(), total: t.integer() },
  },
  hooks: { onPlayerMove: close },
  commands: {
    buy: {
      description: "Buys from a shop beside the avatar.",
      role: "player",
      params: { ...AMOUNT, ...AT_HAND },
      result: TOTAL,
      run: (ctx, params) => trade(ctx, "buy", params),
    },
    sell: {
      description: "Sells to a shop beside the avatar.",
      role: "player",
      params: { ...AMOUNT, ...AT_HAND },
      result: TOTAL,
      run: (ctx, params) => trade(ctx, "sell", params),
    },
    open: {
      description: "Shows a shop's counter. A script can trade without it.",
      role: "player",
      params: AT_HAND,
      run(ctx, { shop }): void {
        ctx.state.browsing[ctx.actor] = shopAtHand(ctx, shop);
      },
    },
    close: { description: "Hides the counter.", role: "player", run: close },
  },
  queries: {
    price: {
      description: "What one item costs or fetches: its `price`, unless a mod adjusts this.",
      params: { item: t.ref("item"), side: SIDE, shop: t.optional(SHOP) },
      result: t.integer({ minimum: 0 }),
      run: (ctx, { item }) => Number(ctx.content("item", item)!.price ?? 0),
    },
    stock: {
      description: "What a shop sells and buys now, with prices.",
      params: { shop: SHOP },
      result: t.object({ sells: OFFERS, buys: OFFERS }),
      run: (ctx, { shop }) => stock(ctx, shop),
    },
    earned: {
      description: "What shops have paid the actor in all.",
      result: t.integer(),
      run: (ctx) => ctx.state.earned[ctx.actor] ?? 0,
    },
  },
  adjust: {
    "player.choices": (ctx, others, spot) => [
      ...ctx.call("map.at", spot).entities.flatMap((id) => ctx.get(id, "shopkeeper") ?? [])
        .map(({ shop }) => ({
          method: "shop.open",
          params: { shop },
          label: `Trade at ${ctx.content("shop", shop)!.name}`,
        })),
      ...others,
    ],
  },
  actions,
  panels: { counter },
});
