import type { Drawing, Region, SceneSprite, Stage, TileBlock } from "tickwright";
import { drawEdges } from "./edges.ts";
import { drawScenery } from "./scenery.ts";
import { type MapContext, Terrain } from "./terrain.ts";
import { thingsWithin } from "./things.ts";

/** Tiles go in blocks at fixed places, so that a moving camera leaves most of them unchanged. */
const BLOCK = 16;

/** The layer of whatever stands upright, where the lower on the screen covers the higher. */
export const STANDING = 2;

/** The widest and tallest footprint. */
export const MAX_FOOTPRINT = 16;

export function drawGround(ctx: MapContext, { place }: Stage, region: Region): Drawing | undefined {
  if (!ctx.content("map", place)) return undefined;
  const terrain = new Terrain(ctx, place);
  const tiles: Record<string, TileBlock> = {};
  const sprites: Record<string, SceneSprite> = {};
  const spriteOf = (id: string): string => ctx.content("tile", id)!.sprite ?? id;
  const seenAt = (x: number, y: number): string | undefined => {
    const id = terrain.tileAt(x, y);
    return id && !ctx.content("tile", id)!.unseen ? id : undefined;
  };

  function drawBlock(left: number, top: number): TileBlock {
    const width = Math.min(BLOCK, terrain.width - left);
    const palette: string[] = [];
    const cells: number[] = [];
    for (let y = top; y < Math.min(top + BLOCK, terrain.height); y++) {
      for (let x = left; x < left + width; x++) {
        const id = seenAt(x, y);
        const under = id && ctx.content("tile", id)!.under;
        if (under) sprites[`${x},${y}`] = { layer: STANDING, sprite: spriteOf(id), x, y };
        const ground = id && spriteOf(under ?? id);
        if (ground && !palette.includes(ground)) palette.push(ground);
        cells.push(ground ? palette.indexOf(ground) : -1);
      }
    }
    return { cells, layer: 0, palette, width, x: left, y: top };
  }

  const hasEdges = Object.values(ctx.content("tile")).some((tile) => tile.edge);
  const bottom = Math.min(region.y + region.height, terrain.height);
  const right = Math.min(region.x + region.width, terrain.width);
  for (let y = region.y - region.y % BLOCK; y < bottom; y += BLOCK) {
    for (let x = region.x - region.x % BLOCK; x < right; x += BLOCK) {
      const block = drawBlock(x, y);
      if (block.palette.length > 0) tiles[`${x},${y}`] = block;
      if (hasEdges) Object.assign(tiles, drawEdges(ctx, terrain, { left: x, top: y, side: BLOCK }));
    }
  }
  drawScenery(terrain, region, BLOCK, (x, y) => seenAt(x, y) !== undefined, { sprites, tiles });
  return { sprites, tiles };
}

export function drawThings(ctx: MapContext, { place }: Stage, region: Region): Drawing | undefined {
  if (!ctx.content("map", place)) return undefined;
  // A thing whose corner is out of view may still reach into it.
  const wider = {
    x: region.x - MAX_FOOTPRINT,
    y: region.y - MAX_FOOTPRINT,
    width: region.width + MAX_FOOTPRINT + 2,
    height: region.height + MAX_FOOTPRINT + 4,
  };
  return { sprites: ctx.call("map.sprites", { map: place, ...wider }) };
}

export function spritesWithin(
  ctx: MapContext,
  map: string,
  region: Region,
): Record<string, SceneSprite> {
  const sprites: Record<string, SceneSprite> = {};
  for (const id of thingsWithin(ctx, map, region)) {
    const look = ctx.get(id, "look");
    const { x, y, facing } = ctx.get(id, "position")!;
    if (look) sprites[id] = { ...look, ...ctx.get(id, "footprint"), facing, x, y };
  }
  return sprites;
}
