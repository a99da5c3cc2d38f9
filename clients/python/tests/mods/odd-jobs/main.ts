import { definePlugin, t } from "tickwright";

export default definePlugin({
  state: { total: 0 },
  events: { counted: { total: t.integer() } },
  commands: {
    addUp: {
      description: "Adds to the total.",
      role: "player",
      params: { byHowMuch: t.integer({ default: 1, description: "Never less than zero." }) },
      result: t.object({ runningTotal: t.integer() }),
      run(ctx, { byHowMuch }) {
        if (byHowMuch < 0) ctx.refuse("The total only goes up.");
        ctx.state.total += byHowMuch;
        ctx.emit("counted", { total: ctx.state.total });
        return { runningTotal: ctx.state.total };
      },
    },
    roll: { description: "A random number.", run: (ctx) => ctx.random() },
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
  queries: {
    echo: { description: "Its value.", params: { value: t.json() }, run: (_, { value }) => value },
    who: { description: "The actor.", run: (ctx) => ctx.actor },
  },
});
