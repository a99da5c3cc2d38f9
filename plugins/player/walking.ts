/** Walking to a tile over ticks. The way is found afresh at each step, since others move too. */
import { type CheckedOf, type Direction, refusalOf } from "tickwright";
import { pathAround } from "../map/detour.ts";
import { ahead, distance, type Point, toward, turned } from "../map/geometry.ts";
import { hasBody } from "../map/things.ts";
import { type PlayerContext, type Route, step, where } from "./avatar.ts";
import { bestChoice, interact } from "./reach.ts";
import { aimedAt, roam, sidle } from "./roaming.ts";

/** Steps allowed beyond the first path's length, for detours and for a thing that moves away. */
const SLACK = 30;

function pathTo(ctx: PlayerContext, to: Point): readonly Point[] {
  const { map, x, y } = where(ctx);
  return pathAround(ctx, { map, from: { x, y }, to, diagonal: false }, ctx.call("player.shunned"));
}

export function move(ctx: PlayerContext, direction: Direction): { moved: boolean } {
  const at = where(ctx);
  if (ctx.settings.steer && direction !== at.facing) ctx.refuse("Turn to face that way first.");
  if (!hasBody(ctx, at.entity)) return step(ctx, at, direction);
  const to = sidle(ctx, direction);
  if (to) setOut(ctx, { ...to, use: false });
  return { moved: to !== undefined };
}

export function stop(ctx: PlayerContext): void {
  if (ctx.state.routes[ctx.actor]?.underway) ctx.call("motion.halt", { entity: where(ctx).entity });
  delete ctx.state.routes[ctx.actor];
}

export function setOut(ctx: PlayerContext, goal: CheckedOf<"player.goto">): void {
  const { x, y, use } = goal;
  const { map, entity: self } = where(ctx);
  const { tile, entities } = ctx.call("map.at", { map, x, y });
  if (tile === null) ctx.refuse("That is off the map.");
  if (goal.entity !== undefined && ctx.get(goal.entity, "position")?.map !== map) {
    ctx.refuse("That is no longer here.");
  }
  const meant = (): number | undefined =>
    hasBody(ctx, self)
      ? aimedAt(ctx, { map, x, y })
      : entities.find((id) => id !== self && ctx.get(id, "solid") && !ctx.get(id, "footprint"));
  const entity = goal.entity ?? (use ? meant() : undefined);
  stop(ctx);
  const serial = ++ctx.state.serial;
  ctx.state.routes[ctx.actor] = { x, y, entity, use, serial };
  ctx.after(1, "walk", serial);
}

export function walk(ctx: PlayerContext, serial: number): void {
  const route = ctx.state.routes[ctx.actor];
  if (route?.serial !== serial) return;
  delete ctx.state.routes[ctx.actor];
  const refusal = refusalOf(() => {
    const isFree = hasBody(ctx, where(ctx).entity);
    const rest = isFree ? roam(ctx, route) : advance(ctx, route);
    if (!rest) return;
    ctx.state.routes[ctx.actor] = rest;
    ctx.after(isFree ? 1 : ctx.settings.pace, "walk", serial);
  });
  if (refusal) ctx.call("message.show", { text: refusal.reason });
}

/** Takes one step, or uses the goal. Returns the route that is left, if any is. */
function advance(ctx: PlayerContext, route: Route): Route | undefined {
  const at = where(ctx);
  const { x, y } = ctx.get(route.entity ?? 0, "position") ?? route;
  const goal = { map: at.map, x, y };
  const use = route.use && ctx.settings.reach;
  if (use && distance(at, goal) <= 1 && bestChoice(ctx, goal, route.entity)) {
    return void interact(ctx, goal, route.entity);
  }
  const path = pathTo(ctx, { x, y });
  const { stepsLeft = path.length + SLACK } = route;
  if (path.length > 1 && stepsLeft > 0) {
    const direction = toward(at, path[1]);
    if (ctx.settings.steer && direction !== at.facing) {
      ctx.call("player.turn", { side: turned(at.facing, "left") === direction ? "left" : "right" });
      return route;
    }
    ctx.call("player.move", { direction });
    return { ...route, stepsLeft: stepsLeft - 1 };
  }
  if (!use || distance(at, goal) === 0) return undefined;
  // As near as one can get: the goal may be the far side of a building that is now just ahead.
  const front = { map: at.map, ...ahead(at, toward(at, goal)) };
  const there = ctx.call("map.at", goal).entities;
  const touching = ctx.call("map.at", front).entities.some((id) => there.includes(id));
  if (touching && ctx.call("player.choices", front).length > 0) interact(ctx, front, route.entity);
  return undefined;
}
