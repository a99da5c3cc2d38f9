import { definePlugin, t } from "tickwright";
import { AMOUNT } from "../item/bag.ts";
import { actions, content, tabs } from "./counter.ts";
import { checkShop, KIND } from "./kind.ts";
import { moneyLoops } from "./loops.ts";
import type { ShopState } from "./market.ts";
import { price, quote, stock } from "./pricing.ts";
import { earned, exchange, trade } from "./trade.ts";

const SHOP = t.ref("shop");
const ITEM = t.ref("item");
const SIDE = t.enum(["buy", "sell"], { description: "What the actor does." });
const AT_HAND = { shop: t.optional({ ...SHOP, description: "Defaults to the one within reach." }) };
const OFFER = {
  item: ITEM,
  price: t.integer({ minimum: 0, description: "Of the next one." }),
  currency: ITEM,
  left: t.optional(t.integer({ minimum: 0, description: "If the stock is limited." })),
};
const OFFERS = t.list(t.object(OFFER));
const TOTAL = { total: t.integer() };
const CHANGED = { given: t.integer(), got: t.integer() };

export default definePlugin({
  id: "shop",
  description: "Shops that buy, sell and exchange, with prices that may follow supply and " +
    "demand. A total is exact until it is rounded, once, in the shop's favour. Prices that " +
    "would give free money, at one shop or through several, are an error at load. A loop that a " +
    "`market`, a `stock` or a `when` can end is allowed, and a mod's changes to `shop.price` " +
    "are not checked.",
  requires: ["popup", "item"],
  ids: ["state.ledger.{shop}.{item}", "state.earned.*.{item}"],
  state: { ledger: {}, earned: {} } as ShopState,
  content: { shop: { schema: KIND, check: checkShop } },
  components: {
    seller: { schema: t.object({ shop: SHOP }, { description: "Has the shop's Buy tab." }) },
    buyer: { schema: t.object({ shop: SHOP }, { description: "Has the shop's Sell tab." }) },
  },
  events: {
    transaction: {
      shop: SHOP,
      side: SIDE,
      ...AMOUNT,
      price: t.integer(),
      ...TOTAL,
      currency: ITEM,
    },
    exchange: { shop: SHOP, from: ITEM, to: ITEM, ...CHANGED },
  },
  commands: {
    buy: {
      description: "Buys from a seller within reach.",
      role: "player",
      params: { ...AMOUNT, ...AT_HAND },
      result: t.object(TOTAL),
      run: (ctx, params) => trade(ctx, "buy", params),
    },
    sell: {
      description: "Sells to a buyer within reach.",
      role: "player",
      params: { ...AMOUNT, ...AT_HAND },
      result: t.object(TOTAL),
      run: (ctx, params) => trade(ctx, "sell", params),
    },
    exchange: {
      description: "Changes up to `count` of one currency into another. What would buy nothing " +
        "more is not taken.",
      role: "player",
      params: { from: ITEM, to: ITEM, count: AMOUNT.count, ...AT_HAND },
      result: t.object(CHANGED),
      run: exchange,
    },
  },
  queries: {
    price: {
      description: "What the next item costs or fetches at a shop or, without one, its own " +
        "`price`. Mods may adjust this.",
      params: { item: ITEM, side: SIDE, shop: t.optional(SHOP) },
      result: t.integer({ minimum: 0 }),
      run: price,
    },
    quote: {
      description: "What a trade would come to now. It is refused if the shop has no such offer.",
      params: { shop: SHOP, side: SIDE, ...AMOUNT },
      result: t.object({ ...OFFER, ...TOTAL }),
      run: quote,
    },
    stock: {
      description: "What a shop sells and buys now, with prices.",
      params: { shop: SHOP, item: t.optional({ ...ITEM, description: "Only this one." }) },
      result: t.object({ sells: OFFERS, buys: OFFERS }),
      run: stock,
    },
    earned: {
      description:
        "What shops have paid the actor for goods: in one currency, or the worth of all.",
      params: { currency: t.optional(ITEM) },
      result: t.integer(),
      run: earned,
    },
  },
  adjust: {
    "popup.tabs": tabs,
    "popup.content": content,
    "game.flaws": (ctx, others) => [...others, ...moneyLoops(ctx)],
  },
  actions,
});
