import { definePlugin, t } from "tickwright";
import { Desk } from "./desk.ts";
import { STRATEGY, type Strategy } from "./strategy.ts";
import { turn } from "./turn.ts";

export default definePlugin({
  content: { strategy: { schema: STRATEGY } },
  commands: {
    turn: {
      description: "Makes the decisions that a strategy would make now, as a player's commands.",
      params: { strategy: t.ref("strategy") },
      run(ctx, { strategy }) {
        if (!ctx.call("company.founded")) ctx.call("company.found");
        turn(new Desk(ctx, ctx.content("strategy", strategy) as unknown as Strategy));
      },
    },
  },
});
