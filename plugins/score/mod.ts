import { type Context, definePlugin, secondsIn, t } from "tickwright";

const CATEGORY = t.object({
  label: t.string({ maxLength: 100 }),
  value: t.expression({ default: "game.score" }),
  when: t.expression({ default: "true", description: "Whether a run qualifies as it stands." }),
  best: t.enum(["highest", "lowest"], { default: "highest" }),
  prefix: t.string({ default: "", maxLength: 20 }),
  suffix: t.string({ default: "", maxLength: 20 }),
});

const SETTINGS = {
  name: t.optional(t.expression({ description: "Whose score it is. Defaults to the actor." })),
  note: t.optional(t.expression({ description: "A few words on how far the game got." })),
  prefix: t.string({ default: "", maxLength: 20, description: "Before a score, such as $." }),
  suffix: t.string({ default: "", maxLength: 20 }),
  categories: t.record(CATEGORY, { default: {}, description: "A hub's leaderboards, by id." }),
};

function words(ctx: Context<unknown, unknown>, expression: string | undefined): string {
  return expression ? String(ctx.call("rule.eval", { expression }) ?? "").slice(0, 100) : "";
}

function secondsOf(ctx: Context<unknown, unknown>): number {
  return secondsIn(ctx, ctx.call("game.clock"));
}

export default definePlugin({
  id: "score",
  description: "Announces game.yaml's `score` when a game ends. The host keeps the best of them.",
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
          seconds: secondsOf(ctx),
        });
      },
    },
  },
  queries: {
    standing: {
      description: "What a hub would enter for this game as it stands, by category.",
      result: t.object({ scores: t.record(t.number()), note: t.string(), seconds: t.number() }),
      run(ctx) {
        const valueOf = (expression: string): unknown => ctx.call("rule.eval", { expression });
        const scores = Object.entries(ctx.settings.categories).filter(([, it]) => valueOf(it.when))
          .map(([id, { value }]) => [id, Number(valueOf(value))] as const)
          .filter(([, score]) => Number.isFinite(score));
        const { name, note } = ctx.settings;
        const about = [words(ctx, name), ctx.call("game.outcome") ? words(ctx, note) : ""];
        return {
          scores: Object.fromEntries(scores),
          note: about.filter(Boolean).join(": "),
          seconds: secondsOf(ctx),
        };
      },
    },
  },
  adjust: {
    "page.fixtures"(ctx, others, { page }) {
      const { shows } = ctx.content("page", page)!;
      const { prefix, suffix, categories } = ctx.settings;
      const isRanked = Object.keys(categories).length > 0;
      const ranked = isRanked ? [{ type: "ranked" as const, boards: true }] : [];
      if (shows !== "scores") return shows === "settings" ? [...others, ...ranked] : others;
      const children = [{ type: "scores" as const, label: "Best scores", prefix, suffix }];
      return [...others, ...ranked, { type: "card", title: "Best scores", children }];
    },
  },
});
