import { definePlugin, t } from "tickwright";

export default definePlugin({
  state: { laps: {} },
  options: { downhill: t.boolean({ default: false }) },
  commands: {
    run: {
      description: "Runs a lap. The third wins.",
      role: "player",
      run(ctx) {
        ctx.state.laps[ctx.actor] = (ctx.state.laps[ctx.actor] ?? 0) + 1;
        if (ctx.state.laps[ctx.actor] === 3) ctx.call("game.end", { outcome: "won" });
      },
    },
    leap: {
      description: "Gains 100 laps, but only outside the sandbox.",
      role: "player",
      run: (ctx) => void (ctx.state.laps[ctx.actor] = typeof Deno === "undefined" ? 0 : 100),
    },
    grant: {
      description: "Gives 100 laps.",
      run: (ctx) => void (ctx.state.laps[ctx.actor] = 100),
    },
  },
  queries: {
    mine: {
      description: "Laps.",
      result: t.integer(),
      run: (ctx) => ctx.state.laps[ctx.actor] ?? 0,
    },
  },
});
