import { definePlugin, t } from "tickwright";

export default definePlugin({
  state: { total: 0, luck: 0 },
  options: { from: t.integer({ default: 0 }) },
  components: { mark: { schema: t.object({ by: t.string() }) } },
  events: { counted: { total: t.integer() } },
  hooks: {
    onWorldStart(ctx, { options }) {
      ctx.state.total = options.from as number;
    },
  },
  commands: {
    add: {
      description: "Adds to the total, and leaves a mark.",
      role: "player",
      params: { amount: t.integer({ default: 1 }) },
      result: t.integer(),
      run(ctx, { amount }) {
        if (amount < 0) ctx.refuse("The total only goes up.");
        ctx.state.total += amount;
        ctx.state.luck = ctx.random();
        ctx.spawn({ mark: { by: ctx.actor } });
        ctx.emit("counted", { total: ctx.state.total });
        return ctx.state.total;
      },
    },
    say: {
      description: "Logs a line.",
      params: { text: t.string() },
      run: (ctx, { text }) => ctx.log(text),
    },
    crash: {
      description: "Throws.",
      run() {
        throw new Error("crashed on purpose");
      },
    },
  },
  panels: {
    total: (ctx) => ({ place: "top", children: [{ type: "text", text: `${ctx.state.total}` }] }),
  },
});
