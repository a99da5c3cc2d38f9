import { type Context, DIRECTION, holds, type Infer, t } from "tickwright";
import { type ContentFlaw, noGround, placed } from "../map/footing.ts";
import { SPOT } from "../map/geometry.ts";

const STOP = t.object({
  hour: t.number({ minimum: 0, maximum: 24, description: "When it sets out: 8.5 is 8:30." }),
  ...SPOT,
  facing: t.optional(DIRECTION),
  when: t.optional(t.expression({ description: "Unless this holds, the stop is left out." })),
});

export const SCHEDULE = t.object({
  stops: t.list(STOP, { minItems: 1, maxItems: 48 }),
}, { description: "Where a character with a body is through the day." });

export type Stop = Infer<typeof STOP>;

/** The latest whose hour has come or, before the first, the last of the day before. */
export function currentStop(ctx: Pick<Context, "get" | "call">, entity: number): Stop | undefined {
  const { hour, minute } = ctx.call("time.now");
  const stops = ctx.get(entity, "schedule")!.stops
    .filter(({ when }) => holds(ctx, when, { entity }))
    .sort((a, b) => a.hour - b.hour);
  return stops.findLast((stop) => stop.hour <= hour + minute / 60) ?? stops.at(-1);
}

export function unwalkable(ctx: Pick<Context, "content">): ContentFlaw[] {
  return placed(ctx, "schedule").flatMap(({ entity, components, flaw }) => {
    if (!components.body) return flaw(`"${entity}" has a schedule, so it needs a body to walk.`);
    return ((components.schedule as { stops?: Stop[] }).stops ?? []).flatMap((stop) => {
      const why = ctx.content("map", stop.map) && noGround(ctx, stop);
      return why ? flaw(`"${entity}" needs walkable ground for each stop, but ${why}.`) : [];
    });
  });
}
