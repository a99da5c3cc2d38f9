/**
 * A body's exact place. It is in tiles, and whole numbers are the middles of tiles, so a body's
 * `position` is its place rounded. Only bodies in loaded areas have a `mover`.
 */
import { type Context, type ResultOf, t } from "tickwright";
import { type ContentFlaw, placed } from "../map/footing.ts";
import { gap, type Point, type Spot } from "../map/geometry.ts";
import { positionOf } from "../map/things.ts";
import { fixturesOf, markFixture } from "./walls.ts";

export const EXACT = { x: t.number(), y: t.number() };
export const SPEED = { minimum: 0, maximum: 10_000, description: "Tiles a second." };

/** No larger than a tile, so that it fits wherever `map.path` leads. */
const SIDE = t.number({ default: 0.7, minimum: 0.1, maximum: 1, description: "In tiles." });

export const BODY = t.object(
  { width: SIDE, height: SIDE, speed: t.number({ default: 4, ...SPEED }) },
  { description: "A box that moves freely. With `solid` it is in the way of other bodies." },
);

export type MotionState = {
  /** Each map that has had a mover, since a column can hold only a number. */
  maps: string[];
  /** Whether any body strolled on the last tick. With no stroll or course, a tick is free. */
  strolling: boolean;
};
export type MotionContext = Context<MotionState>;

/** All that a tick needs of a body that stands or strolls, so that it reads nothing else. */
// deno-fmt-ignore
export const MOVER = [
  "x", "y",
  // Copies: an index into the state's `maps`, half its `body`'s sides, and 1 if it is `solid`.
  "map", "halfWidth", "halfHeight", "solid",
  // How far it went when it last moved, and on which tick.
  "pace", "moved",
  // A stroll: its move on each tick, and how many of those are left.
  "dx", "dy", "strides",
  // The next point of its course's path, and the ticks since it last got anywhere.
  "leg", "stuck",
];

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

function wake(ctx: MotionContext, entity: number, map: string, at: Point): void {
  const { width, height } = ctx.get(entity, "body")!;
  const { maps } = ctx.state;
  if (!maps.includes(map)) maps.push(map);
  ctx.set(entity, "mover", {
    ...ctx.get(entity, "mover"),
    ...at,
    map: maps.indexOf(map),
    halfWidth: grained(width / 2),
    halfHeight: grained(height / 2),
    solid: ctx.get(entity, "solid") ? 1 : 0,
  });
  if (ctx.get(entity, "resting")) ctx.remove(entity, "resting");
}

/** Takes it out of the ticks' work, and forgets where it was going. */
export function rest(ctx: Context, entity: number): void {
  const mover = ctx.get(entity, "mover");
  if (!mover) return;
  for (const part of ["mover", "course", "recoil"]) ctx.remove(entity, part);
  if (ctx.get(entity, "body")) ctx.set(entity, "resting", { x: mover.x, y: mover.y });
}

/** Wakes an entity or lets it rest, to suit where it is and what it is now made of. */
export function review(ctx: MotionContext, entity: number): void {
  const at = ctx.get(entity, "position");
  if (at && ctx.get(entity, "solid")) markFixture(ctx, entity, at);
  if (
    !at || !ctx.get(entity, "body") || ctx.get(entity, "footprint") || !isAwake(ctx, entity, at.map)
  ) {
    return rest(ctx, entity);
  }
  wake(ctx, entity, at.map, exact(ctx, entity, at));
}

export function reviewArea(ctx: MotionContext, { map }: { map: string }): void {
  fixturesOf(ctx, map).clear();
  for (const entity of ctx.find("position", { map })) review(ctx, entity);
}

/** Before `map.setSolid`. */
export function harden(ctx: Context, entity: number, solid: boolean): void {
  amend(ctx, entity, { solid: Number(solid) });
  if (solid) markFixture(ctx, entity, positionOf(ctx, entity));
}

/** Changes some of a body's columns, if it has them. Each change copies a chunk. */
export function amend(ctx: Context, entity: number, changes: Record<string, number>): void {
  const mover = ctx.get(entity, "mover") as Record<string, number> | undefined;
  if (!mover || Object.keys(changes).every((field) => mover[field] === changes[field])) return;
  ctx.set(entity, "mover", { ...mover, ...changes });
}

/** Before `map.place` or `map.step`. A player who holds a key keeps walking. */
export function arrive(ctx: MotionContext, entity: number, { map, x, y }: Spot): void {
  if (ctx.get(entity, "solid")) markFixture(ctx, entity, { map, x, y });
  if (!ctx.get(entity, "body") || ctx.get(entity, "footprint")) return;
  const course = ctx.get(entity, "course");
  rest(ctx, entity);
  ctx.remove(entity, "resting");
  if (!isAwake(ctx, entity, map)) return;
  wake(ctx, entity, map, { x, y });
  if (course?.kind === "steer") ctx.set(entity, "course", course);
}

export function oversized(ctx: Context): ContentFlaw[] {
  return placed(ctx, "body").filter(({ components }) => components.footprint).map((thing) =>
    thing.flaw(`"${thing.entity}" has a body and a footprint. Only one tile can move: drop either.`)
  );
}
