import { type Context, Refusal, t } from "tickwright";
import { ahead, DIRECTIONS, distance, POINT, toward } from "../map/geometry.ts";

export const WANDER = t.object({
  radius: t.integer({ default: 3, minimum: 1, description: "How far from home it strays." }),
  every: t.integer({ default: 50, minimum: 1, description: "Ticks between steps, on average." }),
  home: t.optional(t.object(POINT, { description: "Defaults to where it first stood." })),
  next: t.optional(t.integer({ description: "The tick of its next step. The plugin sets this." })),
}, { description: "Strolls about." });

/** Sets the timer for an entity's next step, unless one is set. */
export function rouse(ctx: Context, entity: number): void {
  const wander = ctx.get(entity, "wander");
  const position = ctx.get(entity, "position");
  if (!wander || !position || (wander.next ?? 0) > ctx.tick) return;
  const ticks = Math.ceil(wander.every * (0.5 + ctx.random()));
  const home = wander.home ?? { x: position.x, y: position.y };
  ctx.set(entity, "wander", { ...wander, home, next: ctx.tick + ticks });
  ctx.after(ticks, "stroll", entity);
}

export function stroll(ctx: Context, entity: number): void {
  const wander = ctx.get(entity, "wander");
  const at = ctx.get(entity, "position");
  if (wander?.next !== ctx.tick || !at) return;
  rouse(ctx, entity);
  // It waits beside a player, who would otherwise have to chase it to talk.
  const attended = ctx.find("avatar").map((id) => ctx.get(id, "position"))
    .some((other) => other?.map === at.map && distance(other, at) <= 1);
  if (attended) return;
  const whim = DIRECTIONS[Math.floor(ctx.random() * DIRECTIONS.length)];
  const strays = distance(ahead(at, whim), wander.home!) > wander.radius;
  try {
    ctx.call("map.step", { entity, direction: strays ? toward(at, wander.home!) : whim });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}
