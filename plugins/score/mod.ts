import { type Context, definePlugin, t } from "tickwright";

const SETTINGS = {
  name: t.optional(t.expression({ description: "Whose score it is. Defaults to the actor." })),
  note: t.optional(t.expression({ description: "A few words on how far the game got." })),
  prefix: t.string({ default: "", maxLength: 20, description: "Before a score, such as $." }),
  suffix: t.string({ default: "", maxLength: 20 }),
};

function words(ctx: Context<unknown, unknown>, expression: string | undefined): string {
  return expression ? String(ctx.call("rule.eval", { expression }) ?? "").slice(0, 100) : "";
}

export default definePlugin({
  id: "score",
  description: "Announces the score when a game ends. The host keeps the best, across games.",
  optional: ["page"],
  settings: SETTINGS,
  events: {
    scoreRecord: {
      name: t.string(),
      score: t.number(),
      note: t.string(),
      outcome: t.optional(t.enum(["won", "lost"])),
      seconds: t.number(),
    },
  },
  hooks: {
    onGameEnd(ctx): void {
      try {
        ctx.call("score.record");
      } catch (error) {
        // The game must end all the same.
        ctx.log(`no score is recorded: ${(error as Error).message}`);
      }
    },
  },
  commands: {
    record: {
      description: "Enters the score as it stands, as the end of a game does.",
      run(ctx): void {
        ctx.emit("scoreRecord", {
          name: words(ctx, ctx.settings.name) || ctx.actor,
          score: ctx.call("game.score"),
          note: words(ctx, ctx.settings.note),
          outcome: ctx.call("game.outcome") ?? undefined,
          seconds: ctx.call("game.clock") / (ctx.call("game.tickRate") || 1),
        });
      },
    },
  },
  adjust: {
    "page.fixtures"(ctx, others, { page }) {
      if (ctx.content("page", page)!.shows !== "scores") return others;
      const { prefix, suffix } = ctx.settings;
      const children = [{ type: "scores" as const, label: "Best scores", prefix, suffix }];
      return [...others, { type: "card", title: "Best scores", children }];
    },
  },
});
