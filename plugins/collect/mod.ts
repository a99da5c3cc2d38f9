import { type Context, definePlugin, t } from "tickwright";
import { walledIn } from "../map/footing.ts";

type CollectState = { points: Record<string, number> };

function pointsOf(ctx: Context<CollectState>, actor: string): number {
  return Object.hasOwn(ctx.state.points, actor) ? ctx.state.points[actor] : 0;
}

function standing(ctx: Context<CollectState>): { points: number; lead: number; left: number } {
  const rivals = ctx.call("game.actors").filter((actor) => actor !== ctx.actor);
  const best = rivals.length > 0 ? Math.max(...rivals.map((actor) => pointsOf(ctx, actor))) : 0;
  const points = pointsOf(ctx, ctx.actor);
  return { points, lead: points - best, left: ctx.find("prize").length };
}

export default definePlugin({
  id: "collect",
  description: "Prizes that score for whoever steps on them. For things that go in a bag, use " +
    "`loot`.",
  requires: ["map", "player"],
  state: { points: {} } as CollectState,
  components: { prize: { schema: t.object({ points: t.integer({ default: 1 }) }) } },
  events: { prizeCollect: { points: t.integer(), left: t.integer() } },
  hooks: {
    onPlayerMove(ctx, { map, x, y }): void {
      for (const entity of ctx.find("position", { map, x, y })) {
        const prize = ctx.get(entity, "prize");
        if (!prize) continue;
        ctx.call("entity.remove", { entity });
        ctx.state.points[ctx.actor] = pointsOf(ctx, ctx.actor) + prize.points;
        ctx.emit("prizeCollect", { points: prize.points, left: ctx.find("prize").length });
      }
    },
  },
  commands: {
    clear: {
      description: "Sets every actor's points to 0.",
      run(ctx): void {
        ctx.state.points = {};
      },
    },
  },
  queries: {
    standing: {
      description: "The actor's points, its lead over the best rival, and the prizes left.",
      result: t.object({ points: t.integer(), lead: t.integer(), left: t.integer() }),
      run: standing,
    },
  },
  adjust: { "game.flaws": (ctx, others) => [...others, ...walledIn(ctx, "prize")] },
  panels: {
    points: (ctx) => ({
      place: "top-right",
      title: "Points",
      children: ctx.call("game.actors").map((actor) => ({
        type: "text",
        text: `${actor}${actor === ctx.actor ? " (you)" : ""}: ${pointsOf(ctx, actor)}`,
        icon: ctx.get(ctx.find("avatar", { actor })[0], "look")?.sprite,
        tone: actor === ctx.actor ? "strong" : "plain",
      })),
    }),
  },
});
