import { BLOCK, type Runs, unrun } from "tickwright";
import { Seas } from "../terrain/lanes.ts";
import { SHORE, type Spot } from "../terrain/schemas.ts";
import { holds } from "./land.ts";
import type { RealmContext } from "./schemas.ts";

const MOST_COAST = 128;

type Edge = (x: number, y: number, owner: number, insideX: number, insideY: number) => void;

/**
 * Visits each side that a realm's tiles share with another owner's, or with the sea, whose owner
 * is 0. Only blocks that can have such a side are looked into. With `facing`, only near that realm.
 */
export function eachEdge(ctx: RealmContext, realm: number, facing: number, visit: Edge): void {
  const owners = ctx.grid("owners");
  const own = ctx.get(realm, "means")!.bounds;
  const other = ctx.get(facing, "means")?.bounds ?? own;
  const [left, top] = [0, 1].map((i) => Math.max(own[i], other[i] - 1));
  const [right, bottom] = [2, 3].map((i) => Math.min(own[i], other[i] + 1));
  const isSolid = (runs: Runs): boolean => runs.length === 2 && runs[0] === realm;
  const cells = new Int32Array(BLOCK * BLOCK);
  const last = BLOCK - 1;
  for (let y0 = top - top % BLOCK; y0 <= bottom; y0 += BLOCK) {
    for (let x0 = left - left % BLOCK; x0 <= right; x0 += BLOCK) {
      const runs = owners.block(x0, y0);
      if (!holds(runs, realm)) continue;
      const west = isSolid(owners.block(x0 - 1, y0)), east = isSolid(owners.block(x0 + BLOCK, y0));
      const north = isSolid(owners.block(x0, y0 - 1));
      const south = isSolid(owners.block(x0, y0 + BLOCK));
      if (west && east && north && south && isSolid(runs)) continue;
      unrun(runs, cells);
      for (let i = 0; i < cells.length; i++) {
        if (cells[i] !== realm) continue;
        const u = i & last, v = i >> 4, x = x0 + u, y = y0 + v;
        let owner = u > 0 ? cells[i - 1] : west ? realm : owners.get(x - 1, y);
        if (owner !== realm) visit(x - 1, y, owner, x, y);
        owner = u < last ? cells[i + 1] : east ? realm : owners.get(x + 1, y);
        if (owner !== realm) visit(x + 1, y, owner, x, y);
        owner = v > 0 ? cells[i - BLOCK] : north ? realm : owners.get(x, y - 1);
        if (owner !== realm) visit(x, y - 1, owner, x, y);
        owner = v < last ? cells[i + BLOCK] : south ? realm : owners.get(x, y + 1);
        if (owner !== realm) visit(x, y + 1, owner, x, y);
      }
    }
  }
}

export type Neighbour = { owner: number; length: number; x: number; y: number };

export function survey(
  ctx: RealmContext,
  realm: number,
): { neighbours: Neighbour[]; coast: Spot[] } {
  if (!ctx.get(realm, "means")) return { neighbours: [], coast: [] };
  const heights = ctx.gridOf("terrain", "heights");
  const borders = new Map<number, number[]>();
  const wet: number[] = [];
  eachEdge(ctx, realm, 0, (x, y, owner, insideX, insideY) => {
    let list = owner === 0 && heights.get(x, y) < SHORE ? wet : borders.get(owner);
    if (!list) borders.set(owner, list = []);
    list.push(insideY << 12 | insideX);
  });
  const spot = (packed: number): Spot => ({ x: packed & 4095, y: packed >> 12 });
  const neighbours = [...borders]
    .map(([owner, tiles]) => ({ owner, length: tiles.length, ...spot(tiles[tiles.length >> 1]) }))
    .sort((a, b) => b.length - a.length || a.owner - b.owner);
  const [seas, stride] = [new Seas(ctx), Math.ceil(wet.length / MOST_COAST)];
  const coast = wet.filter((_, i) => i % stride === 0).map(spot)
    .filter(({ x, y }) => seas.isShore(x, y));
  return { neighbours, coast };
}
