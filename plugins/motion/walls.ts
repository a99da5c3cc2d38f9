import type { Context, Grid } from "tickwright";
import type { Point, Spot } from "../map/geometry.ts";

/** Whether a tile stops a body: it is solid or off the map, or a solid thing fills it. */
export function isWall(ctx: Context, map: string, x: number, y: number): boolean {
  const { blocked, tile, entities } = ctx.call("map.at", { map, x, y });
  return blocked && (tile === null || ctx.content("tile", tile)!.solid ||
    entities.some((id) => ctx.get(id, "solid") && !ctx.get(id, "body")));
}

/**
 * For a loaded area: 1 on each tile where a solid thing stands or has stood. Only there need a
 * moving body ask what is on the tile, which in a crowd is the dearest thing that it does.
 */
export function fixturesOf(ctx: Context, map: string): Grid {
  return ctx.grid(`fixtures ${map}`);
}

/** Notes that a thing is, or is about to be, in the way at a spot. */
export function markFixture(ctx: Context, entity: number, { map, x, y }: Spot): void {
  if (ctx.get(entity, "body") || !ctx.call("area.loaded", { map })) return;
  if (ctx.call("map.tile", { map, x, y }) === null) return;
  const { width = 1, height = 1 } = ctx.get(entity, "footprint") ?? {};
  const grid = fixturesOf(ctx, map);
  for (let i = 0; i < width * height; i++) grid.set(x + i % width, y + Math.floor(i / width), 1);
}

/** Whether a straight line meets no wall, leaving out the tiles at its ends. */
export function isClear(ctx: Context, map: string, from: Point, to: Point): boolean {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const [stepX, stepY] = [Math.sign(dx), Math.sign(dy)];
  let [x, y] = [Math.round(from.x), Math.round(from.y)];
  const [endX, endY] = [Math.round(to.x), Math.round(to.y)];
  for (let left = Math.abs(endX - x) + Math.abs(endY - y); left > 1; left--) {
    const across = y === endY ||
      (x !== endX && (x + stepX / 2 - from.x) / dx < (y + stepY / 2 - from.y) / dy);
    if (across) x += stepX;
    else y += stepY;
    if (isWall(ctx, map, x, y)) return false;
  }
  return true;
}
