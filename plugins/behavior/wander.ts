import { type Context, DIRECTIONS, refusalOf, t } from "tickwright";
import { ahead, distance, POINT, type Point, type Spot, toward } from "../map/geometry.ts";
import { hasBody } from "../map/things.ts";

export const WANDER = t.object({
  radius: t.integer({ default: 3, minimum: 1, description: "How far from home it strays." }),
  every: t.integer({
    default: 50,
    minimum: 1,
    description: "Ticks between steps, or with a body between strolls, on average.",
  }),
  home: t.optional(t.object(POINT, { description: "Defaults to where it first stood." })),
  next: t.optional(t.integer({ description: "The tick of its next step. The plugin sets this." })),
}, { description: "Strolls about." });

function isLoaded(ctx: Context, map: string): boolean {
  return !ctx.call("game.uses", { plugin: "area" }) || ctx.call("area.loaded", { map });
}

/** Sets the timer for an entity's next step, unless one is set or no one is there. */
export function rouse(ctx: Context, entity: number): boolean {
  const wander = ctx.get(entity, "wander");
  const position = ctx.get(entity, "position");
  if (!wander || !position || (wander.next ?? 0) > ctx.tick) return false;
  if (!isLoaded(ctx, position.map)) return false;
  const ticks = Math.ceil(wander.every * (0.5 + ctx.random()));
  const home = wander.home ?? { x: position.x, y: position.y };
  ctx.set(entity, "wander", { ...wander, home, next: ctx.tick + ticks });
  ctx.after(ticks, "stroll", entity);
  return true;
}

/** It waits beside a player, who would otherwise have to chase it to talk. */
function isAttended(ctx: Context, at: Spot, within: number): boolean {
  return ctx.find("avatar").map((id) => ctx.get(id, "position"))
    .some((other) => other?.map === at.map && distance(other, at) <= within);
}

export function stroll(ctx: Context, entity: number): void {
  const wander = ctx.get(entity, "wander");
  if (wander?.next !== ctx.tick || !rouse(ctx, entity)) return;
  const at = ctx.get(entity, "position")!;
  const { home = at, radius } = wander;
  const isFree = hasBody(ctx, entity);
  if (isAttended(ctx, at, isFree ? 2 : 1)) return;
  refusalOf(() => {
    if (isFree) return amble(ctx, entity, at, home, radius);
    const whim = DIRECTIONS[Math.floor(ctx.random() * DIRECTIONS.length)];
    const strays = distance(ahead(at, whim), home) > radius;
    ctx.call("map.step", { entity, direction: strays ? toward(at, home) : whim });
  });
}

function amble(ctx: Context, entity: number, at: Point, home: Point, radius: number): void {
  if (distance(at, home) <= radius + 1) {
    const [x, y] = [home.x, home.y].map((middle) => middle + (2 * ctx.random() - 1) * radius);
    ctx.call("motion.stroll", { entity, x, y });
  } else if (!ctx.call("motion.where", { entity }).busy && !isDueElsewhere(ctx, entity)) {
    ctx.call("motion.head", { entity, x: home.x, y: home.y });
  }
}

function isDueElsewhere(ctx: Context, entity: number): boolean {
  return ctx.call("game.uses", { plugin: "schedule" }) &&
    ctx.get(entity, "appointment")?.done === false;
}

/** Ends a stroll, and nothing more pressing. */
export function pause(ctx: Context, entity: number): void {
  if (!ctx.get(entity, "wander") || !hasBody(ctx, entity)) return;
  if (!ctx.call("motion.where", { entity }).busy) ctx.call("motion.halt", { entity });
}

export function rehome(ctx: Context, entity: number, home: Point): void {
  const wander = ctx.get(entity, "wander");
  if (wander) ctx.set(entity, "wander", { ...wander, home });
  rouse(ctx, entity);
}

/** A wanderer with nothing better to do does not keep anyone waiting. */
export function stepAside(ctx: Context, entity: number, other: number): void {
  if (!ctx.get(entity, "wander") || !ctx.get(entity, "mover") || !ctx.get(other, "position")) {
    return;
  }
  if (!ctx.call("motion.where", { entity }).busy) ctx.call("motion.makeWay", { entity, other });
}
