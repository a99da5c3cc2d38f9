/** What a body has been told to do. */
import { type ComponentOf, type Context, DIRECTIONS, t } from "tickwright";
import { pathAround } from "../map/detour.ts";
import { ahead, gap, lengthOf, POINT, type Point, toward } from "../map/geometry.ts";
import { positionOf } from "../map/things.ts";
import { amend, EXACT, exact, near, tileOf } from "./body.ts";
import { isWall } from "./walls.ts";

export const COURSE = t.object({
  kind: t.enum(["steer", "stroll", "head", "yield", "chase"]),
  ...EXACT,
  path: t.optional(t.list(t.object(POINT))),
  target: t.optional(t.integer()),
  within: t.optional(t.number()),
  planned: t.optional(t.integer({ description: "The tick on which the path was found." })),
  tries: t.optional(t.integer({ description: "How often it has been stuck." })),
}, { description: "Where a body is going: a direction if it steers, else a point. The plugin's." });

export type Course = ComponentOf<"course">;

const RECOIL_TICKS = 4;
/** How many tiles a body looks at for somewhere to stand out of another's way. */
const NOOKS = 64;

function mustMove(ctx: Context, entity: number): void {
  if (ctx.get(entity, "mover")) return;
  positionOf(ctx, entity);
  ctx.refuse(
    `Entity ${entity} ${ctx.get(entity, "body") ? "is in no loaded area" : "has no body"}.`,
  );
}

function setCourse(ctx: Context, entity: number, course: Course): void {
  mustMove(ctx, entity);
  ctx.set(entity, "course", course);
  amend(ctx, entity, { leg: 0, stuck: 0, strides: 0 });
}

/** The next tick takes the stroll into the columns, with all the others, and drops the course. */
export function stroll(ctx: Context, entity: number, x: number, y: number): void {
  mustMove(ctx, entity);
  if ((ctx.get(entity, "course")?.kind ?? "stroll") !== "stroll") return;
  ctx.set(entity, "course", { kind: "stroll", x, y });
}

export function halt(ctx: Context, entity: number): void {
  if (ctx.get(entity, "course")) ctx.remove(entity, "course");
  amend(ctx, entity, { strides: 0 });
}

export function steer(ctx: Context, { x, y }: Point): void {
  const [entity] = ctx.find("avatar", { actor: ctx.actor });
  if (x === 0 && y === 0) {
    if (ctx.get(entity, "course")?.kind === "steer") ctx.remove(entity, "course");
    return;
  }
  ctx.call("player.stop");
  const length = Math.max(lengthOf(x, y), 1);
  setCourse(ctx, entity, { kind: "steer", x: x / length, y: y / length });
}

/** The tiles from beside a body to as near a point as it can get; if `wary`, around other bodies. */
export function pathTo(
  ctx: Context,
  entity: number,
  from: Point,
  to: Point,
  wary = false,
): Point[] {
  const { map } = positionOf(ctx, entity);
  const actor = ctx.get(entity, "avatar")?.actor;
  const shunned = actor === undefined ? [] : ctx.call("player.shunned", {}, actor);
  const bodies = (wary ? near(ctx, { map, ...from, radius: 3 }) : [])
    .filter((id) => id !== entity && ctx.get(id, "solid") && ctx.get(id, "body"))
    .map((id) => tileOf(ctx.get(id, "position")!));
  const path = pathAround(ctx, { map, from: tileOf(from), to: tileOf(to) }, [
    ...shunned,
    ...bodies,
  ]);
  return path.slice(path.length > 1 ? 1 : 0);
}

export function head(ctx: Context, entity: number, to: Point): void {
  const at = positionOf(ctx, entity);
  if (ctx.call("map.tile", { map: at.map, ...tileOf(to) }) === null) {
    ctx.refuse("That is off the map.");
  }
  setCourse(ctx, entity, { kind: "head", ...to, path: pathTo(ctx, entity, at, to) });
}

export function chase(ctx: Context, entity: number, target: number, within: number): void {
  const { map, x, y } = positionOf(ctx, target);
  if (map !== positionOf(ctx, entity).map) ctx.refuse(`Entity ${target} is on another map.`);
  const course = ctx.get(entity, "course");
  // Told the same each tick, it would look for a path each tick.
  if (course?.target === target && course.within === within) return;
  setCourse(ctx, entity, { kind: "chase", x, y, target, within });
}

export function knock(ctx: Context, entity: number, from: Point, distance: number): void {
  mustMove(ctx, entity);
  const position = positionOf(ctx, entity);
  const at = exact(ctx, entity, position);
  const origin = gap(at, from) > 0 ? from : ahead(at, position.facing);
  const share = distance / gap(at, origin) / RECOIL_TICKS;
  const [x, y] = [(at.x - origin.x) * share, (at.y - origin.y) * share];
  ctx.set(entity, "recoil", { x, y, until: ctx.tick + RECOIL_TICKS });
}

/** Sends a body to the nearest tile that another is not about to cross. */
export function makeWay(ctx: Context, entity: number, other: number): void {
  const [at, from] = [positionOf(ctx, entity), positionOf(ctx, other)];
  const courses = [entity, other].map((id) => ctx.get(id, "course"));
  if (courses.some((course) => course?.kind === "yield")) return;
  const keyOf = ({ x, y }: Point): string => `${x},${y}`;
  const straightOn = [ahead(from, from.facing)];
  while (straightOn.length < NOOKS) straightOn.push(ahead(straightOn.at(-1)!, from.facing));
  const wanted = new Set([at, ...courses[1]?.path ?? straightOn].map(keyOf));
  // The two may share a tile, and then only their exact places tell which way is shut.
  const shut = ahead(at, toward(exact(ctx, entity, at), exact(ctx, other, from)));
  const seen = new Set([at, from, shut].map(keyOf));
  const paths: Point[][] = [[tileOf(at)]];
  for (let i = 0; i < paths.length && i < NOOKS; i++) {
    const end = paths[i].at(-1)!;
    if (!wanted.has(keyOf(end))) {
      return setCourse(ctx, entity, { kind: "yield", ...end, path: paths[i].slice(1) });
    }
    for (const next of DIRECTIONS.map((direction) => ahead(end, direction))) {
      if (seen.has(keyOf(next)) || isWall(ctx, at.map, next.x, next.y)) continue;
      seen.add(keyOf(next));
      paths.push([...paths[i], next]);
    }
  }
}
