import { definePlugin, t } from "../plugin/mod.ts";
import { Activation } from "../sim/activation.ts";

export type Outcome = "won" | "lost" | null;

export default definePlugin({
  id: "game",
  description: "How a game begins and ends.",
  state: { outcome: null as Outcome },
  events: {
    worldStart: { options: t.record(t.json()) },
    /** The mods or the content are not what they were: after an edit, or an older save's load. */
    contentChange: {},
    gameEnd: { outcome: t.enum(["won", "lost"]) },
  },
  commands: {
    end: {
      description: "Sets the outcome, unless there is one already. Play may go on afterwards.",
      params: { outcome: t.enum(["won", "lost"]) },
      run(ctx, { outcome }): void {
        if (ctx.state.outcome !== null) return;
        ctx.state.outcome = outcome;
        ctx.emit("gameEnd", { outcome });
      },
    },
    resume: {
      description: "Clears the outcome.",
      run(ctx): void {
        ctx.state.outcome = null;
      },
    },
  },
  queries: {
    actors: {
      description: "Who may act in this game.",
      result: t.list(t.string()),
      run: (ctx) => Activation.of(ctx).runner.actors,
    },
    outcome: {
      description: "Whether the game has been won or lost.",
      result: t.union([t.enum(["won", "lost"]), t.null()]),
      run: (ctx) => ctx.state.outcome,
    },
  },
});
