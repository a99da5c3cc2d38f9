import type { CheckedOf, ResultOf } from "tickwright";
import { search } from "./search.ts";
import { type MapContext, type Terrain, terrainUnder } from "./terrain.ts";
import { tilesOf } from "./things.ts";

/** By a map's content. Any change to content makes new objects, so nothing here goes stale. */
const writtenWalls = new WeakMap<object, Uint8Array>();

function wallsOf(ctx: MapContext, terrain: Terrain): Uint8Array {
  const { width, height, written, map } = terrain;
  let walls = new Uint8Array(width * height).fill(1);
  if (written) {
    // Looked up even when the answer is cached, so that the fuel burnt is always the same.
    const solid = Object.keys(written.legend)
      .filter((key) => ctx.content("tile", written.legend[key])!.solid);
    if (!writtenWalls.has(written)) {
      const cells = written.rows.join("");
      writtenWalls.set(written, walls.map((_, i) => Number(solid.includes(cells[i]))));
    }
    walls = writtenWalls.get(written)!.slice();
  }
  const mark = (x: number, y: number, solid: boolean): void => {
    if (terrain.contains(x, y)) walls[y * width + x] = Number(solid);
  };
  for (const [x, y] of terrain.changes.cells()) mark(x, y, terrain.solidAt(x, y));
  const hasBodies = ctx.call("game.uses", { plugin: "motion" });
  for (const id of ctx.find("position", { map })) {
    if (!ctx.get(id, "solid") || (hasBodies && ctx.get(id, "body"))) continue;
    for (const { x, y } of tilesOf(ctx, id)) mark(x, y, true);
  }
  return walls;
}

export function findPath(ctx: MapContext, params: CheckedOf<"map.path">): ResultOf<"map.path"> {
  const { map, from, to } = params;
  const terrain = terrainUnder(ctx, { map, ...from });
  if (!params.nearest) terrainUnder(ctx, { map, ...to });
  if (terrain.solidAt(from.x, from.y)) return { path: null, cost: null };
  const blocked = wallsOf(ctx, terrain);
  for (const { x, y } of params.avoid ?? []) if (terrain.contains(x, y)) blocked[y * terrain.width + x] = 1;
  const { path, cost, effort } = search({ ...params, width: terrain.width, blocked });
  ctx.spend(blocked.length / 8 + effort * 8);
  return { path, cost };
}
