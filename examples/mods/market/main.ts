import { type Context, definePlugin, t, type Widget } from "tickwright";

const DAYS_SHOWN = 28;
const LINES_SHOWN = 5;
/** The share of its distance from the usual price that a price makes up overnight. */
const RECOVERY = 0.25;
const LOWEST = 0.4;

const TOGGLE = { method: "market.toggle", params: {} };

const state = {
  open: false,
  /** By item: its price as a multiple of the usual one. */
  factors: {} as Record<string, number>,
  /** By item: its price each morning. */
  history: {} as Record<string, number[]>,
  /** What has been sold, the latest first. */
  sold: [] as string[],
};

function produce(ctx: Context<typeof state>): string[] {
  const items = ctx.content("item");
  return Object.keys(items).filter((item) => items[item].tags.includes("produce"));
}

function priceOf(ctx: Context<typeof state>, item: string): number {
  return ctx.call("shop.price", { item, side: "sell" });
}

export default definePlugin({
  state,
  settings: {
    swing: t.number({
      default: 0.15,
      minimum: 0,
      maximum: 0.5,
      description: "How far a price can drift in a day.",
    }),
    glut: t.number({
      default: 0.01,
      minimum: 0,
      maximum: 0.2,
      description: "How much each item sold lowers its price.",
    }),
  },

  adjust: {
    "shop.price": (ctx, price, { item, side }) =>
      side === "sell" ? Math.round(price * (ctx.state.factors[item] ?? 1)) : price,
  },

  hooks: {
    onDayStart(ctx) {
      const { factors, history } = ctx.state;
      const items = produce(ctx);
      for (const item of items) {
        const factor = factors[item] ?? 1;
        const drift = (2 * ctx.random() - 1) * ctx.settings.swing;
        factors[item] = Math.max(factor + (1 - factor) * RECOVERY + drift, LOWEST);
      }
      const prices = items.map((item) => priceOf(ctx, item));
      items.forEach((item, i) => {
        history[item] = [...history[item] ?? [], prices[i]].slice(-DAYS_SHOWN);
      });
    },
    onTransaction(ctx, { side, item, count }) {
      if (side !== "sell") return;
      const { factors, sold } = ctx.state;
      const sag = ctx.math.pow(1 - ctx.settings.glut, count);
      factors[item] = Math.max((factors[item] ?? 1) * sag, LOWEST);
      ctx.state.sold = [item, ...sold.filter((other) => other !== item)].slice(0, LINES_SHOWN);
    },
  },

  commands: {
    toggle: {
      description: "Shows or hides the chart.",
      role: "player",
      run(ctx) {
        ctx.state.open = !ctx.state.open;
      },
    },
  },

  queries: {
    history: {
      description: "An item's price on each of the last mornings.",
      params: { item: t.ref("item") },
      result: t.list(t.integer()),
      run: (ctx, { item }) => ctx.state.history[item] ?? [],
    },
  },

  controls: () => ({ chart: { ...TOGGLE, label: "Market", keys: ["KeyM"] } }),

  panels: {
    chart(ctx) {
      if (!ctx.state.open) return undefined;
      const carried = ctx.call("item.list").map(({ item }) => item);
      // What was sold may have come from a mod that is gone now.
      const known = produce(ctx);
      const items = [...new Set([...carried, ...ctx.state.sold])]
        .filter((item) => known.includes(item)).slice(0, LINES_SHOWN);
      const series = items.map((item) => ({
        label: ctx.content("item", item).name,
        values: [...ctx.state.history[item] ?? [], priceOf(ctx, item)],
      }));
      const body: Widget = items.length > 0
        ? { type: "chart", label: "Price by day", series }
        : { type: "text", text: "Sell or carry some produce to follow its price." };
      return { place: "dialog", title: "Market prices", close: TOGGLE, children: [body] };
    },
  },
});
