/** Walks for an avatar with a body. `motion` does the moving, and this watches for the end. */
import type { Direction } from "tickwright";
import { ahead, gap, type Point, type Spot } from "../map/geometry.ts";
import { hasBody } from "../map/things.ts";
import { type PlayerContext, type Route, where } from "./avatar.ts";
import { bestChoice, interact, nearestPart, reaches, reachesTile } from "./reach.ts";

/** In tiles: how near the avatar comes, if it can, before it uses something. */
const CLOSE = 1.1;
/** How often it turns after something that moves, before it gives up. */
const TURNS = 200;

/** What a click on a tile means. A body stands between tiles, and its head is in the one above. */
export function aimedAt(ctx: PlayerContext, spot: Spot): number | undefined {
  const { entity: self } = where(ctx);
  const there = ctx.call("map.at", spot).entities.filter((id) => id !== self);
  const first = ctx.call("player.choices", spot)[0]?.params.entity;
  const meant = there.find((id) => id === first) ?? there.find((id) => hasBody(ctx, id));
  if (there.length > 0) return meant ?? there[0];
  return ctx.call("motion.near", { ...spot, y: spot.y + 0.25, radius: 0.9 })
    .find((id) => id !== self && hasBody(ctx, id));
}

/** The next tile one way, or `undefined` after only turning to a tile that is blocked. */
export function sidle(ctx: PlayerContext, direction: Direction): Point | undefined {
  const at = where(ctx);
  const to = ahead(at, direction);
  if (!ctx.call("map.at", { map: at.map, ...to }).blocked) return to;
  if (at.facing === direction) ctx.refuse("Something is in the way.");
  ctx.call("player.stop");
  ctx.call("map.face", { entity: at.entity, direction });
}

/** Each tick. Returns the route that is left, if any is. */
export function roam(ctx: PlayerContext, route: Route): Route | undefined {
  const { entity } = where(ctx);
  const at = ctx.call("motion.where", { entity });
  const isHere = ctx.get(route.entity ?? 0, "position")?.map === at.map;
  const part = isHere ? nearestPart(ctx, route.entity!, at) : undefined;
  // A building is approached at the tile that was asked for, though any of its tiles will do.
  const { x, y } = part && !ctx.get(route.entity!, "footprint") ? part.on : route;
  const spot = part?.on ?? { map: at.map, x, y };
  const { stepsLeft = TURNS } = route;
  const hasMoved = (x !== route.x || y !== route.y) && stepsLeft > 0;
  const hasEnded = route.underway && !at.busy && !hasMoved;
  if (route.use && ctx.settings.reach && (hasEnded || gap(at, part ?? spot) <= CLOSE)) {
    const isInReach = part ? reaches(ctx, route.entity!) : reachesTile(ctx, spot);
    // At the end, a choice that is refused tells the player why.
    const isUsable = isInReach && (bestChoice(ctx, spot, route.entity) ||
      (hasEnded && part && ctx.call("player.choices", spot).length > 0));
    if (isUsable) {
      ctx.call("motion.halt", { entity });
      return void interact(ctx, spot, route.entity);
    }
  }
  if (hasEnded) return undefined;
  if (route.underway && !hasMoved) return route;
  ctx.call("motion.head", { entity, x, y });
  return { ...route, x, y, underway: true, stepsLeft: stepsLeft - 1 };
}
