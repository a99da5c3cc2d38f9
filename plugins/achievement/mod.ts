import { definePlugin, SYMBOLS, t } from "tickwright";
import { type AchievementState, check, earn, isEarned, widgets } from "./earning.ts";

const ACHIEVEMENT = { achievement: t.ref("achievement") };

export default definePlugin({
  id: "achievement",
  description: "Things to have done, each earned once by each actor.",
  optional: ["page", "notice", "away"],
  settings: {
    every: t.integer({
      default: 10,
      minimum: 0,
      description: "Ticks between checks. With 0, only `achievement.check` checks.",
    }),
    facts: t.optional(t.expression({
      description:
        "An object, worked out once a check, which `when` and `progress` see as `event`.",
    })),
  },
  ids: ["state.earned.*.{achievement}"],
  state: { earned: {} } as AchievementState,
  content: {
    achievement: {
      schema: t.object({
        name: t.string({ maxLength: 100 }),
        description: t.string({ default: "", maxLength: 500 }),
        symbol: t.enum(SYMBOLS, { default: "trophy" }),
        order: t.number({ default: 100, description: "The lowest comes first." }),
        when: t.optional(t.expression({ description: "Without it, use `achievement.grant`." })),
        progress: t.optional(t.expression({ description: "From 0 to 1." })),
        secret: t.boolean({ default: false, description: "It is not named until it is earned." }),
        do: t.effects({ default: [], description: "If one is refused, it is not earned yet." }),
      }),
    },
  },
  events: { achievementEarn: ACHIEVEMENT },
  systems: [{
    name: "check",
    run(ctx): void {
      const { every } = ctx.settings;
      if (every === 0 || ctx.tick % every !== 0) return;
      for (const actor of ctx.call("game.actors")) ctx.call("achievement.check", {}, actor);
    },
  }],
  hooks: {
    onAwayPass(ctx): void {
      if (ctx.settings.every === 0) return;
      for (const actor of ctx.call("game.actors")) ctx.call("achievement.check", {}, actor);
    },
  },
  commands: {
    check: {
      description: "Gives the actor each achievement whose `when` holds.",
      params: {
        facts: t.optional(
          t.record(t.json(), {
            description: "For a caller that has them at hand: used in place of the setting.",
          }),
        ),
      },
      run: check,
    },
    grant: {
      description: "Gives the actor an achievement, whatever its `when`, unless they have it.",
      params: ACHIEVEMENT,
      run(ctx, { achievement }): void {
        if (isEarned(ctx, achievement)) return;
        earn(ctx, achievement);
        ctx.call("rule.apply", { kind: "achievement", id: achievement });
      },
    },
  },
  queries: {
    earned: {
      description: "Whether the actor has an achievement.",
      params: ACHIEVEMENT,
      result: t.boolean(),
      run: (ctx, { achievement }) => isEarned(ctx, achievement),
    },
    list: {
      description: "The actor's achievements, each with the `game.clock` at which it was earned.",
      result: t.record(t.integer()),
      run: (ctx) =>
        Object.fromEntries(
          Object.entries(ctx.state.earned[ctx.actor] ?? {})
            .filter(([id]) => ctx.content("achievement", id)),
        ),
    },
    widgets: { description: "Every achievement as a card.", result: t.widgets(), run: widgets },
  },
  adjust: {
    "page.fixtures": (ctx, others, { page }) =>
      ctx.content("page", page)!.shows === "achievements" ? [...others, ...widgets(ctx)] : others,
  },
});
