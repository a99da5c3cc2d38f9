/** Using what is on a nearby tile. Other plugins say what can be done by adjusting `choices`. */
import { type Action, type Panel, t } from "tickwright";
import { ahead, distance, gap, type Point, type Spot, toward } from "../map/geometry.ts";
import { hasBody, tilesOf } from "../map/things.ts";
import { type PlayerContext, where } from "./avatar.ts";

/** The params of a command that works on a tile within reach. */
export const NEARBY = {
  x: t.optional(t.integer({ description: "With `y`, a tile beside the avatar or under it." })),
  y: t.optional(t.integer({ description: "Without `x` and `y`, the tile that the avatar faces." })),
};

/** In tiles: of two things about as near, the one that the avatar faces wins by this much. */
const FACING_BONUS = 0.25;

/** The point of an entity that is nearest to another, with the tile that it is found on. */
export function nearestPart(ctx: PlayerContext, entity: number, from: Point): Point & { on: Spot } {
  const [on] = tilesOf(ctx, entity).sort((a, b) => gap(a, from) - gap(b, from));
  const { x, y } = hasBody(ctx, entity) ? ctx.call("motion.where", { entity }) : on;
  return { x, y, on };
}

export function reaches(ctx: PlayerContext, entity: number): boolean {
  const at = where(ctx);
  if (ctx.get(entity, "position")?.map !== at.map) return false;
  if (!hasBody(ctx, at.entity)) return tilesOf(ctx, entity).some((on) => distance(at, on) <= 1);
  const from = ctx.call("motion.where", { entity: at.entity });
  const part = nearestPart(ctx, entity, from);
  return gap(from, part) <= ctx.settings.range || gap(part.on, at.ahead) === 0;
}

export function reachesTile(ctx: PlayerContext, { x, y }: Point): boolean {
  const at = where(ctx);
  if (!hasBody(ctx, at.entity)) return distance(at, { x, y }) <= 1;
  return gap(at.ahead, { x, y }) === 0 ||
    gap(ctx.call("motion.where", { entity: at.entity }), { x, y }) <= ctx.settings.range ||
    ctx.find("position", { map: at.map, x, y }).some((id) => hasBody(ctx, id) && reaches(ctx, id));
}

/** The tile that is faced and, before it for an avatar with a body, those of things in range. */
export function spotsAtHand(ctx: PlayerContext): Spot[] {
  const { entity, map, facing, x, y, ahead: front } = where(ctx);
  if (!hasBody(ctx, entity)) return [{ map, ...front }];
  const from = ctx.call("motion.where", { entity });
  const way = ahead({ x: 0, y: 0 }, facing);
  const hand = { x: from.x + way.x * FACING_BONUS, y: from.y + way.y * FACING_BONUS };
  const span = Math.ceil(ctx.settings.range);
  const spots = new Map<Spot, number>();
  for (let row = y - span; row <= y + span; row++) {
    for (let column = x - span; column <= x + span; column++) {
      const spot = { map, x: column, y: row };
      const fars = ctx.call("map.at", spot).entities.filter((id) => id !== entity)
        .map((id) => gap(hand, hasBody(ctx, id) ? ctx.call("motion.where", { entity: id }) : spot));
      if (fars.length > 0 && reachesTile(ctx, spot)) spots.set(spot, Math.min(...fars));
    }
  }
  const things = [...spots.keys()].sort((a, b) => spots.get(a)! - spots.get(b)!);
  return things.some((spot) => gap(spot, front) === 0) ? things : [...things, { map, ...front }];
}

/** Where the use key acts: the first tile at hand with a choice that is allowed, or else with any. */
function likeliestSpot(ctx: PlayerContext): Spot {
  const spots = spotsAtHand(ctx);
  if (spots.length === 1) return spots[0];
  return spots.find((spot) => bestChoice(ctx, spot)) ??
    spots.find((spot) => ctx.call("player.choices", spot).length > 0) ?? spots[0];
}

export function target(ctx: PlayerContext, { x, y }: Partial<Point>): Spot {
  const at = where(ctx);
  if (x === undefined && y === undefined) return { map: at.map, ...at.ahead };
  if (x === undefined || y === undefined) return ctx.refuse("Give both x and y, or neither.");
  if (!reachesTile(ctx, { x, y })) ctx.refuse("That is out of reach.");
  return { map: at.map, x, y };
}

/** A tile's choices. Where one thing on it is meant, its own come first and hide others'. */
function choicesOn(ctx: PlayerContext, spot: Spot, entity?: number): readonly Action[] {
  const all = ctx.call("player.choices", spot);
  if (entity === undefined) return all;
  const named = ({ params }: Action): unknown => params.entity ?? params.target;
  const own = all.filter((it) => named(it) === entity);
  const general = all.filter((it) => named(it) === undefined);
  return own.length > 0 ? [...own, ...general] : [...general, ...all.filter(named)];
}

/** The first choice on a tile that would not be refused. */
export function bestChoice(ctx: PlayerContext, spot: Spot, entity?: number): Action | undefined {
  return choicesOn(ctx, spot, entity)
    .find(({ method, params }) => ctx.whyNot("rule.perform", { method, params }) === undefined);
}

export function interact(ctx: PlayerContext, point: Partial<Point>, entity?: number): void {
  const spot = (point.x ?? point.y) === undefined ? likeliestSpot(ctx) : target(ctx, point);
  const at = where(ctx);
  if (distance(at, spot) > 0) {
    ctx.call("map.face", { entity: at.entity, direction: toward(at, spot) });
  }
  // With nothing allowed, the first choice's refusal tells the player why.
  const { method, params } = bestChoice(ctx, spot, entity) ?? choicesOn(ctx, spot, entity)[0] ??
    ctx.refuse("There is nothing to do here.");
  ctx.call("rule.perform", { method, params });
}

export function prompt(ctx: PlayerContext): Panel | undefined {
  if (!ctx.settings.reach) return undefined;
  const { entity } = where(ctx);
  const isFree = hasBody(ctx, entity);
  const spot = likeliestSpot(ctx);
  const allowed = bestChoice(ctx, spot);
  // A locked door must show too, or no one would try it and hear why.
  const isThing = isFree && ctx.call("map.at", spot).entities.some((id) => id !== entity);
  const choice = allowed ?? (isThing ? ctx.call("player.choices", spot)[0] : undefined);
  if (!choice) return undefined;
  const text = `[${isFree ? "E" : "Space"}] ${choice.label}`;
  return {
    place: "bottom",
    children: [{ type: "text", text, tone: allowed ? "strong" : "muted" }],
  };
}
