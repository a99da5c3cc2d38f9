/** Fringes where one kind of ground meets another, so that a map is written without them. */
import { type Drawing, type Flaw, type Infer, t, type TileBlock } from "tickwright";
import type { MapContext, Terrain } from "./terrain.ts";

const MAX_RANK = 99;
/** Every mix of four tiles but none and all. */
const SHAPES = Array.from({ length: 14 }, (_, i) => i + 1);

export const EDGE = t.object({
  sprites: t.string({
    description: "With `turf`, the sprites `turf-1` to `turf-14`. One is drawn on each tile " +
      "whose top left corner touches both this and lower ground. Its number adds up where this " +
      "lies around the corner: 1 up and left, 2 up and right, 4 down and left, 8 down and right.",
  }),
  rank: t.integer({
    default: 1,
    minimum: 1,
    maximum: MAX_RANK,
    description: "It spills over tiles of lower rank. A tile with no edge has rank 0.",
  }),
}, { description: "A fringe that it casts over the tiles beside it." });

type Edge = Infer<typeof EDGE>;

export function checkEdge(ctx: MapContext, { edge }: { edge?: Edge }): Flaw[] {
  const missing = edge &&
    SHAPES.find((shape) => !ctx.content("sprite", `${edge.sprites}-${shape}`));
  if (!missing) return [];
  const message = `expected the sprites "${edge.sprites}-1" to "${edge.sprites}-14", ` +
    `found no "${edge.sprites}-${missing}"`;
  return [{ path: ["edge", "sprites"], message }];
}

/** The fringes at the top left corners of a square of tiles: a block for each kind of edge. */
export function drawEdges(
  ctx: MapContext,
  terrain: Terrain,
  { left, top, side }: { left: number; top: number; side: number },
): Required<Drawing>["tiles"] {
  // The tiles along the map's sides are taken to go on for ever.
  const edgeAt = (x: number, y: number): Edge | undefined => {
    const id = terrain.tileAt(
      Math.max(0, Math.min(x, terrain.width - 1)),
      Math.max(0, Math.min(y, terrain.height - 1)),
    );
    const tile = id === undefined ? undefined : ctx.content("tile", id);
    return (tile?.under ? ctx.content("tile", tile.under) : tile)?.edge;
  };
  const width = Math.min(side, terrain.width - left) + (left + side >= terrain.width ? 1 : 0);
  const height = Math.min(side, terrain.height - top) + (top + side >= terrain.height ? 1 : 0);
  const rowAt = (y: number): (Edge | undefined)[] =>
    Array.from({ length: width + 1 }, (_, x) => edgeAt(left + x - 1, top + y));
  const blocks: Record<string, TileBlock> = {};
  let below = rowAt(-1);
  for (let y = 0; y < height; y++) {
    const above = below;
    below = rowAt(y);
    for (let x = 0; x < width; x++) {
      const around = [above[x], above[x + 1], below[x], below[x + 1]];
      for (const edge of around) {
        if (!edge) continue;
        // Higher ground counts as this, so that no gap opens where three kinds meet.
        const shape = around
          .reduce((sum, it, i) => it && it.rank >= edge.rank ? sum + (1 << i) : sum, 0);
        if (shape === 15) continue;
        const block = blocks[`${edge.sprites} ${edge.rank} ${left},${top}`] ??= {
          cells: new Array(width * height).fill(-1),
          layer: edge.rank / (10 * (MAX_RANK + 1)),
          palette: SHAPES.map((it) => `${edge.sprites}-${it}`),
          trim: true,
          width,
          x: left,
          y: top,
        };
        block.cells[y * width + x] = shape - 1;
      }
    }
  }
  return blocks;
}
