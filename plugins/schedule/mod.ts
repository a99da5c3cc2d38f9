import { definePlugin, t } from "tickwright";
import { SPOT } from "../map/geometry.ts";
import { catchUp, endLeg, type ScheduleState, send, watch, watchNewcomer } from "./rounds.ts";
import { currentStop, SCHEDULE, unwalkable } from "./stops.ts";

const ENTITY = { entity: t.integer() };

export default definePlugin({
  id: "schedule",
  description: "Characters who go from place to place through the day, across areas. In a " +
    "loaded area they walk and use transports, whose conditions do not bind them. With no way " +
    "there, or out of sight, they are simply put at their stop, so `position` may lag behind " +
    "`schedule.stop`.",
  requires: ["map", "time", "area", "motion"],
  optional: ["transport", "popup"],
  state: { watched: [] } as ScheduleState,
  components: {
    schedule: { schema: SCHEDULE },
    appointment: {
      schema: t.object({ stop: t.object(SPOT), door: t.optional(t.integer()), done: t.boolean() }, {
        description: "The stop that a character is making for, or is at. The plugin's.",
      }),
    },
  },
  events: { scheduleArrive: { ...ENTITY, ...SPOT } },
  hooks: {
    onAreaLoad: (ctx, { map }) => catchUp(ctx, map),
    onAreaUnload: watch,
    onContentChange: watch,
    onEntitySpawn: (ctx, { entity }) => watchNewcomer(ctx, entity),
    onMotionStop: (ctx, { entity, arrived }) => endLeg(ctx, entity, arrived),
    onMotionBlock(ctx, { entity, by }): void {
      if (ctx.get(by, "appointment")?.done !== false || !ctx.get(by, "mover")) return;
      if (ctx.get(entity, "position")) ctx.call("motion.makeWay", { entity: by, other: entity });
    },
    onPopupOpen(ctx, { entity }): void {
      if (ctx.get(entity ?? 0, "appointment")) ctx.call("motion.halt", { entity: entity! });
    },
  },
  systems: [{
    name: "rounds",
    every: 10,
    run: (ctx) => [...ctx.state.watched].forEach((entity) => send(ctx, entity)),
  }],
  queries: {
    stop: {
      description: "Where a character's schedule has it now, whether or not it is there yet.",
      params: ENTITY,
      result: t.union([t.object(SPOT), t.null()]),
      run(ctx, { entity }): unknown {
        const stop = ctx.get(entity, "schedule") && currentStop(ctx, entity);
        return stop ? { map: stop.map, x: stop.x, y: stop.y } : null;
      },
    },
  },
  adjust: { "game.flaws": (ctx, others) => [...others, ...unwalkable(ctx)] },
});
