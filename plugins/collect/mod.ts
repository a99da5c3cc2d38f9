import { type Control, definePlugin, type Panel, t } from "tickwright";
import { walledIn } from "../map/footing.ts";
import {
  type CollectContext,
  type CollectState,
  mayRace,
  RACE,
  race,
  rivalsOf,
  SETTINGS,
  stride,
} from "./race.ts";

function pointsOf(ctx: CollectContext, actor: string): number {
  return Object.hasOwn(ctx.state.points, actor) ? ctx.state.points[actor] : 0;
}

function standing(ctx: CollectContext): { points: number; lead: number; left: number } {
  const rivals = rivalsOf(ctx);
  const best = rivals.length > 0 ? Math.max(...rivals.map((actor) => pointsOf(ctx, actor))) : 0;
  const points = pointsOf(ctx, ctx.actor);
  return { points, lead: points - best, left: ctx.find("prize").length };
}

/** A kit may bring this plugin to a game that has no prizes. */
function scoreboard(ctx: CollectContext): Panel | undefined {
  if (ctx.find("prize").length + Object.keys(ctx.state.points).length === 0) return undefined;
  const actors = ctx.call("game.actors");
  const nameOf = (actor: string): string =>
    `${ctx.call("party.name", {}, actor)}${actor === ctx.actor ? " (you)" : ""}: `;
  return {
    place: "top-right",
    title: "Points",
    children: actors.map((actor) => ({
      type: "text",
      text: `${actors.length > 1 ? nameOf(actor) : ""}${pointsOf(ctx, actor)}`,
      icon: ctx.get(ctx.find("avatar", { actor })[0], "look")?.sprite,
      tone: actor === ctx.actor ? "strong" : "plain",
    })),
  };
}

export default definePlugin({
  id: "collect",
  description: "Prizes that score for whoever steps on them. For things that go in a bag, use " +
    "`loot`.",
  requires: ["map", "player"],
  settings: SETTINGS,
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
  timers: { stride },
  commands: {
    race: {
      description:
        "Has the computer play each other actor, until that one makes a move of its own.",
      role: "player",
      run: race,
    },
    clear: {
      description: "Sets every actor's points to 0, and ends any race.",
      run(ctx): void {
        ctx.state = { points: {} };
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
  actions: (ctx) => mayRace(ctx) ? [RACE] : [],
  controls: (ctx): Record<string, Control> =>
    mayRace(ctx) ? { race: { ...RACE, label: "Start", keys: ["Space"] } } : {},
  panels: {
    race(ctx) {
      if (!mayRace(ctx)) return undefined;
      const text = `[Space] ${RACE.label}`;
      return { place: "bottom", children: [{ type: "text", text, tone: "strong" }] };
    },
    points: scoreboard,
  },
});
