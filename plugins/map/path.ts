import type { CheckedOf, ResultOf } from "tickwright";
import type { Point } from "./geometry.ts";
import { jump } from "./jump.ts";
import { search } from "./search.ts";
import { type MapContext, terrainUnder } from "./terrain.ts";
import { tilesOf } from "./things.ts";
import { wallsOf } from "./walls.ts";

const NO_WAY = Object.freeze({ cost: null, path: null });

/** Bodies move out of the way, so they do not count. */
function solidThings(ctx: MapContext, map: string): Point[] {
  const solid = ctx.find("position", { map }).filter((id) => ctx.get(id, "solid"));
  const hasBodies = solid.length > 0 && ctx.call("game.uses", { plugin: "motion" });
  return solid.filter((id) => !hasBodies || !ctx.get(id, "body")).flatMap((id) => tilesOf(ctx, id));
}

function costOf(path: readonly Point[]): number {
  let diagonals = 0;
  for (let i = 1; i < path.length; i++) {
    if (path[i].x !== path[i - 1].x && path[i].y !== path[i - 1].y) diagonals += 1;
  }
  return path.length - 1 - diagonals + diagonals * Math.SQRT2;
}

export function findPath(ctx: MapContext, params: CheckedOf<"map.path">): ResultOf<"map.path"> {
  const { map, from, to, diagonal, nearest, avoid = [] } = params;
  const terrain = terrainUnder(ctx, { map, x: from.x, y: from.y });
  const isInside = terrain.contains(to.x, to.y);
  if (!isInside && !nearest) terrainUnder(ctx, { map, ...to });
  const walls = wallsOf(ctx, terrain);
  if (walls.blocks(from.x, from.y)) return NO_WAY;
  const more = solidThings(ctx, map).concat(avoid).filter(({ x, y }) => terrain.contains(x, y));
  const { path, effort } = walls.with(more, from, () => {
    const isOpen = isInside && !walls.blocks(to.x, to.y);
    const direct = isOpen && diagonal ? jump(walls, from, to) : { path: null, effort: 0 };
    if (direct.path || !(nearest || (isOpen && !diagonal))) return direct;
    const { path, effort } = search(walls, from, to, diagonal);
    return { path, effort: 4 * effort + direct.effort };
  });
  ctx.spend(2 * effort + (path?.length ?? 0));
  const end = path?.at(-1);
  if (!path || !(nearest || (end!.x === to.x && end!.y === to.y))) {
    return NO_WAY;
  }
  return Object.freeze({ cost: costOf(path), path: Object.freeze(path) });
}
