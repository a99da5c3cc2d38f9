/** Walking to a tile over ticks. The way is found afresh at each step, since others move too. */
import { Refusal } from "tickwright";
import { ahead, distance, type Point, toward, turned } from "../map/geometry.ts";
import { type PlayerContext, type Route, where } from "./avatar.ts";
import { bestChoice, interact } from "./reach.ts";

/** Steps allowed beyond the first path's length, for detours and for a thing that moves away. */
const SLACK = 30;

function pathTo(ctx: PlayerContext, to: Point): readonly Point[] {
  const { map, x, y } = where(ctx);
  const params = { map, from: { x, y }, to, diagonal: false, nearest: true };
  return ctx.call("map.path", params).path ?? [];
}

export function setOut(ctx: PlayerContext, { x, y, use }: Point & { use: boolean }): void {
  const { map, entity: self } = where(ctx);
  const { tile, entities } = ctx.call("map.at", { map, x, y });
  if (tile === null) ctx.refuse("That is off the map.");
  const entity = use
    ? entities.find((id) => id !== self && ctx.get(id, "solid") && !ctx.get(id, "footprint"))
    : undefined;
  const serial = ++ctx.state.serial;
  ctx.state.routes[ctx.actor] = { x, y, entity, use, serial };
  ctx.after(1, "walk", serial);
}

export function walk(ctx: PlayerContext, serial: number): void {
  const route = ctx.state.routes[ctx.actor];
  if (route?.serial !== serial) return;
  delete ctx.state.routes[ctx.actor];
  try {
    const rest = advance(ctx, route);
    if (!rest) return;
    ctx.state.routes[ctx.actor] = rest;
    ctx.after(ctx.settings.pace, "walk", serial);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    ctx.call("message.show", { text: error.reason });
  }
}

/** Takes one step, or uses the goal. Returns the route that is left, if any is. */
function advance(ctx: PlayerContext, route: Route): Route | undefined {
  const at = where(ctx);
  const { x, y } = ctx.get(route.entity ?? 0, "position") ?? route;
  const goal = { map: at.map, x, y };
  const use = route.use && ctx.settings.reach;
  if (use && distance(at, goal) <= 1 && bestChoice(ctx, goal)) return void interact(ctx, goal);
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
  if (touching && ctx.call("player.choices", front).length > 0) interact(ctx, front);
  return undefined;
}
