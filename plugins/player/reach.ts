/** Using what is on a nearby tile. Other plugins say what can be done by adjusting `choices`. */
import { type Action, type Panel, t } from "tickwright";
import { distance, type Point, type Spot, toward } from "../map/geometry.ts";
import { type PlayerContext, where } from "./avatar.ts";

/** The params of a command that works on a tile within reach. */
export const NEARBY = {
  x: t.optional(t.integer({ description: "With `y`, a tile beside the avatar or under it." })),
  y: t.optional(t.integer({ description: "Without `x` and `y`, the tile that the avatar faces." })),
};

export const ACTION = t.object({
  method: t.string(),
  params: t.record(t.json()),
  label: t.string(),
});

export function target(ctx: PlayerContext, { x, y }: Partial<Point>): Spot {
  const at = where(ctx);
  if (x === undefined && y === undefined) return { map: at.map, ...at.ahead };
  if (x === undefined || y === undefined) return ctx.refuse("Give both x and y, or neither.");
  if (distance(at, { x, y }) > 1) ctx.refuse("That is out of reach.");
  return { map: at.map, x, y };
}

/** The first choice on a tile that would not be refused. */
export function bestChoice(ctx: PlayerContext, spot: Spot): Action | undefined {
  return ctx.call("player.choices", spot)
    .find(({ method, params }) => ctx.whyNot("rule.perform", { method, params }) === undefined);
}

export function interact(ctx: PlayerContext, point: Partial<Point>): void {
  const spot = target(ctx, point);
  const at = where(ctx);
  if (distance(at, spot) > 0) {
    ctx.call("map.face", { entity: at.entity, direction: toward(at, spot) });
  }
  // With nothing allowed, the first choice's refusal tells the player why.
  const { method, params } = bestChoice(ctx, spot) ?? ctx.call("player.choices", spot)[0] ??
    ctx.refuse("There is nothing to do here.");
  ctx.call("rule.perform", { method, params });
}

export function prompt(ctx: PlayerContext): Panel | undefined {
  const choice = ctx.settings.reach ? bestChoice(ctx, target(ctx, {})) : undefined;
  return choice && {
    place: "bottom",
    children: [{ type: "text", text: `Space: ${choice.label}`, tone: "strong" }],
  };
}
