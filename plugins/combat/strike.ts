/** Swings and shots. */
import { type Drawing, type SceneSprite, type Stage, t, ticksIn } from "tickwright";
import { type Point, toward } from "../map/geometry.ts";
import { foesNear, isPrey } from "./factions.ts";
import { type CombatContext, healthOf, who } from "./fighters.ts";
import { land } from "./harm.ts";
import { isLull } from "./lull.ts";
import { pose } from "./show.ts";

/** How far past its range a swing still lands, in tiles, since a target has a width. */
export const SLACK = 0.3;
/** A shot hits what is this near, and moves no further between looks. */
const SHOT_RADIUS = 0.5;

export const SHOT = t.object({
  map: t.ref("map"),
  x: t.number(),
  y: t.number(),
  heading: t.object({ x: t.number(), y: t.number() }),
  speed: t.number(),
  left: t.number({ description: "Tiles." }),
  sprite: t.string(),
  faction: t.ref("faction"),
  by: t.integer(),
  damage: t.number(),
  knockback: t.number(),
}, { description: "In flight." });

export function span(a: Point, b: Point): number {
  return Math.sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
}

export function inSight(ctx: CombatContext, map: string, from: Point, to: Point): boolean {
  return ctx.call("motion.clear", {
    map,
    from: { x: from.x, y: from.y },
    to: { x: to.x, y: to.y },
  });
}

export const isReady = (ctx: CombatContext, entity: number): boolean =>
  ctx.tick >= (ctx.get(entity, "cooldown")?.until ?? 0);

/** Attacks toward a point, and returns whom a swing hurt. */
export function strike(ctx: CombatContext, entity: number, aim: Point): number[] {
  const { range, arc, cooldown, shot: sprite, speed, damage, knockback } = ctx
    .call("combat.stats", { entity });
  const at = ctx.call("motion.where", { entity });
  const { map, x, y } = at;
  const length = span(at, aim);
  const heading = length > 0
    ? { x: (aim.x - x) / length, y: (aim.y - y) / length }
    : { x: 0, y: 1 };
  ctx.call("map.face", { entity, direction: toward({ x: 0, y: 0 }, heading) });
  ctx.set(entity, "cooldown", { until: ctx.tick + ticksIn(ctx, cooldown) });
  pose(ctx, entity, "attack", Math.min(cooldown, 0.25));
  ctx.emit("attack", { ...who(ctx, entity), ranged: sprite !== undefined });
  const blow = { by: entity, damage, knockback };
  if (sprite !== undefined) {
    const { faction } = healthOf(ctx, entity);
    ctx.spawn({ shot: { ...blow, map, x, y, heading, speed, left: range + 1, sprite, faction } });
    return [];
  }
  const widest = ctx.math.cos(arc / 360 * Math.PI) - 1e-9;
  return foesNear(ctx, entity, range + SLACK).filter((foe) => {
    if (!ctx.get(foe, "position")) return false;
    const there = ctx.call("motion.where", { entity: foe });
    const [apart, along] = [span(at, there), (there.x - x) * heading.x + (there.y - y) * heading.y];
    const isInArc = apart < SLACK || along >= widest * apart;
    return isInArc && inSight(ctx, map, at, there) && land(ctx, foe, { ...blow, from: at });
  });
}

function fly(ctx: CombatContext, id: number): void {
  const shot = ctx.get(id, "shot")!;
  const { map, heading, faction } = shot;
  let { x, y, left } = shot;
  const steps = Math.ceil(shot.speed / ctx.call("game.tickRate") / SHOT_RADIUS);
  const stride = shot.speed / ctx.call("game.tickRate") / steps;
  for (let i = 0; i < steps; i++) {
    const from = { x, y };
    [x, y, left] = [x + heading.x * stride, y + heading.y * stride, left - stride];
    if (left < 0 || !inSight(ctx, map, from, { x, y })) return ctx.remove(id);
    const hit = ctx.call("motion.near", { map, x, y, radius: SHOT_RADIUS })
      .find((other) => other !== shot.by && isPrey(ctx, faction, other));
    if (hit === undefined) continue;
    ctx.remove(id);
    return void land(ctx, hit, { ...shot, from: { x: x - 2 * heading.x, y: y - 2 * heading.y } });
  }
  ctx.set(id, "shot", { ...shot, x, y, left });
}

export function flyAll(ctx: CombatContext): void {
  const shots = ctx.find("shot");
  if (shots.length > 0 && !isLull(ctx)) shots.forEach((id) => fly(ctx, id));
}

export function drawShots(ctx: CombatContext, { place }: Stage): Drawing {
  const sprites: Record<string, SceneSprite> = {};
  for (const id of ctx.find("shot", { map: place })) {
    const { sprite, x, y, heading, speed } = ctx.get(id, "shot")!;
    const facing = toward({ x: 0, y: 0 }, heading);
    sprites[id] = { sprite, x, y, facing, layer: 3, glide: 1 / speed };
  }
  return { sprites };
}
