/**
 * A body's exact place. It is in tiles, and whole numbers are the middles of tiles, so a body's
 * `position` is its place rounded. Only bodies in loaded areas have a `mover`.
 */
import { type Context, type ResultOf, t } from "tickwright";
import { type ContentFlaw, placed } from "../map/footing.ts";
import { gap, type Point, type Spot } from "../map/geometry.ts";
import { positionOf } from "../map/things.ts";

export const EXACT = { x: t.number(), y: t.number() };
export const SPEED = { minimum: 0, maximum: 10_000, description: "Tiles a second." };

/** No larger than a tile, so that it fits wherever `map.path` leads. */
const SIDE = t.number({ default: 0.7, minimum: 0.1, maximum: 1, description: "In tiles." });

export const BODY = t.object(
  { width: SIDE, height: SIDE, speed: t.number({ default: 4, ...SPEED }) },
  { description: "A box that moves freely. With `solid` it is in the way of other bodies." },
);

/**
 * `pace` is how far it went when it last moved, on the tick `moved`. `leg` is the next point of its
 * course's path, and `stuck` the ticks since it last got anywhere.
 */
export const MOVER = ["x", "y", "pace", "moved", "leg", "stuck"];

/** Places and sizes are whole numbers of these, so sums are exact and boxes touch exactly. */
const GRAIN = 4096;

export const grained = (length: number): number => Math.round(length * GRAIN) / GRAIN;

export const tileOf = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });

/** `position` is the truth: if something else has changed that, the body is in its middle. */
export function exact(ctx: Context, entity: number, tile: Point): Point {
  const at = ctx.get(entity, "mover") ?? ctx.get(entity, "resting");
  const holds = at && Math.round(at.x) === tile.x && Math.round(at.y) === tile.y;
  return holds ? { x: at.x, y: at.y } : { x: tile.x, y: tile.y };
}

export function where(ctx: Context, entity: number): ResultOf<"motion.where"> {
  const at = positionOf(ctx, entity);
  const mover = ctx.get(entity, "mover");
  const course = ctx.get(entity, "course");
  return {
    ...at,
    ...exact(ctx, entity, at),
    moving: mover !== undefined && mover.pace > 0 && mover.moved === ctx.tick,
    busy: course !== undefined && course.kind !== "stroll",
  };
}

export function near(ctx: Context, { map, radius, ...from }: Spot & { radius: number }): number[] {
  const [x, y] = [Math.floor(from.x - radius), Math.floor(from.y - radius)];
  const side = Math.ceil(2 * radius) + 2;
  return ctx.call("map.within", { map, x, y, width: side, height: side })
    .map((id) => ({ id, far: gap(from, exact(ctx, id, ctx.get(id, "position")!)) }))
    .filter(({ far }) => far <= radius)
    .sort((a, b) => a.far - b.far || a.id - b.id).map(({ id }) => id);
}

function isAwake(ctx: Context, entity: number, map: string): boolean {
  return ctx.get(entity, "avatar") !== undefined || ctx.call("area.loaded", { map });
}

function wake(ctx: Context, entity: number): void {
  if (ctx.get(entity, "mover")) return;
  ctx.set(entity, "mover", exact(ctx, entity, ctx.get(entity, "position")!));
  ctx.remove(entity, "resting");
}

/** Takes it out of the ticks' work, and forgets where it was going. */
export function rest(ctx: Context, entity: number): void {
  const mover = ctx.get(entity, "mover");
  if (!mover) return;
  for (const part of ["mover", "course", "recoil"]) ctx.remove(entity, part);
  if (ctx.get(entity, "body")) ctx.set(entity, "resting", { x: mover.x, y: mover.y });
}

/** Wakes an entity or lets it rest, to suit where it is and what it is now made of. */
export function review(ctx: Context, entity: number): void {
  const map = ctx.get(entity, "body") && ctx.get(entity, "position")?.map;
  const isFree = map !== undefined && !ctx.get(entity, "footprint");
  if (isFree && isAwake(ctx, entity, map)) wake(ctx, entity);
  else rest(ctx, entity);
}

/** Before `map.place`. A player who holds a key keeps walking. */
export function arrive(ctx: Context, entity: number, { map, x, y }: Spot): void {
  if (!ctx.get(entity, "body") || ctx.get(entity, "footprint")) return;
  const course = ctx.get(entity, "course");
  rest(ctx, entity);
  ctx.remove(entity, "resting");
  if (!isAwake(ctx, entity, map)) return;
  ctx.set(entity, "mover", { x, y });
  if (course?.kind === "steer") ctx.set(entity, "course", course);
}

export function oversized(ctx: Context): ContentFlaw[] {
  return placed(ctx, "body").filter(({ components }) => components.footprint).map((thing) =>
    thing.flaw(`"${thing.entity}" has a body and a footprint. Only one tile can move: drop either.`)
  );
}
