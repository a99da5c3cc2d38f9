import { type Context, definePlugin, t } from "tickwright";

type Stamina = Context<{ spent: number }, { perDay: number }>;

/** A `before` hook is part of the command: if the command is refused, this is undone with it. */
function work(ctx: Stamina, effort: number): void {
  if (ctx.state.spent + effort > ctx.settings.perDay) {
    ctx.refuse("You are too tired. Eat or sleep.");
  }
  ctx.state.spent += effort;
}

const EAT = { method: "stamina.eat", params: {}, label: "Eat" };

export default definePlugin({
  state: { spent: 0 },
  settings: { perDay: t.integer({ default: 40, minimum: 2, description: "Tilling takes 2." }) },

  hooks: {
    beforeCropTill: (ctx) => work(ctx, 2),
    beforeCropWater: (ctx) => work(ctx, 1),
    onDayStart(ctx) {
      ctx.state.spent = 0;
    },
  },

  commands: {
    eat: {
      description: "Eats one of the produce in hand, for a third of its price in stamina.",
      role: "player",
      run(ctx) {
        const item = ctx.call("item.held");
        const food = item === null ? undefined : ctx.content("item", item);
        if (!food?.tags.includes("produce")) ctx.refuse("Hold something to eat.");
        if (ctx.state.spent === 0) ctx.refuse("You are not hungry.");
        ctx.call("item.take", { item });
        const price = ctx.call("shop.price", { item, side: "buy" });
        ctx.state.spent = Math.max(ctx.state.spent - Math.ceil(price / 3), 0);
      },
    },
  },

  queries: {
    left: {
      description: "How much stamina is left today.",
      result: t.integer(),
      run: (ctx) => Math.max(ctx.settings.perDay - ctx.state.spent, 0),
    },
  },

  actions: () => [EAT],
  controls: () => ({ eat: { ...EAT, keys: ["KeyF"] } }),
  panels: {
    bar: (ctx) => ({
      place: "bottom-right",
      children: [
        {
          type: "bar",
          label: "Stamina",
          value: ctx.call("stamina.left"),
          max: ctx.settings.perDay,
        },
      ],
    }),
  },
});
