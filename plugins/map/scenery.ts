/** A map's `layers`: pictures under and over the characters, which mean nothing for play. */
import { type Drawing, type Infer, type Region, t, type TileBlock } from "tickwright";
import { MAX_SIDE } from "./geometry.ts";
import type { Terrain } from "./terrain.ts";

/** The scene's layer for the lowest of those that are above the characters. */
const ABOVE = 1000;
/** Orders the sprites within one layer: this times any rank stays below 1. */
const RANK = 1 / (2 * MAX_SIDE * MAX_SIDE);
const COPIES = t.integer({ default: 1, minimum: 1, maximum: 1 << 16 });

export const LAYER = t.object({
  name: t.string({ default: "" }),
  above: t.boolean({ default: false, description: "Drawn over the characters." }),
  legend: t.record(t.ref("sprite"), { default: {}, description: "Other characters are gaps." }),
  rows: t.list(t.string({ maxLength: MAX_SIDE }), { default: [], maxItems: MAX_SIDE }),
  order: t.optional(t.enum(["right-down", "right-up", "left-down", "left-up"], {
    description: "For tiles that overlap: the order in which to draw them.",
  })),
  pictures: t.list(
    t.object({
      sprite: t.ref("sprite"),
      x: t.number(),
      y: t.number(),
      width: t.number({ default: 1, minimum: 0.0001 }),
      height: t.number({ default: 1, minimum: 0.0001 }),
      across: COPIES,
      down: COPIES,
    }),
    { default: [], description: "Sprites off the grid, back to front, measured in tiles." },
  ),
  reach: t.integer({ default: 0, minimum: 0, description: "Tiles by which its art sticks out." }),
});

type Layer = Infer<typeof LAYER>;
type Canvas = Required<Pick<Drawing, "tiles" | "sprites">>;

interface Span {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Where a cell's own tile is `seen`, it takes the place of the tiles under the characters. */
export function drawScenery(
  terrain: Terrain,
  region: Region,
  block: number,
  seen: (x: number, y: number) => boolean,
  canvas: Canvas,
): void {
  terrain.written?.layers?.forEach((layer, index, all) => {
    const depth = layer.above ? ABOVE + index : index - all.length;
    const span = spanOf(terrain, region, layer.reach);
    const spriteAt = (x: number, y: number): string | undefined => {
      const sprite = layer.legend[layer.rows[y]?.[x]];
      return sprite !== undefined && !layer.above && seen(x, y) ? undefined : sprite;
    };
    const cells = {
      left: Math.floor(Math.max(span.left, 0) / block) * block,
      top: Math.floor(Math.max(span.top, 0) / block) * block,
      right: Math.min(Math.ceil(span.right / block) * block, terrain.width),
      bottom: Math.min(Math.ceil(span.bottom / block) * block, layer.rows.length),
    };
    drawPictures(layer, span, depth, `${index}`, canvas);
    if (layer.order) drawOneByOne(layer.order, cells, spriteAt, depth, `${index}`, canvas);
    else drawBlocks(block, cells, spriteAt, depth, `${index}`, canvas);
  });
}

/** A view that takes in the map's edge also shows what lies beyond it. */
function spanOf(terrain: Terrain, { x, y, width, height }: Region, reach: number): Span {
  return {
    left: x > 0 ? x - reach : -Infinity,
    top: y > 0 ? y - reach : -Infinity,
    right: x + width < terrain.width ? x + width + reach : Infinity,
    bottom: y + height < terrain.height ? y + height + reach : Infinity,
  };
}

function drawBlocks(
  block: number,
  { left, top, right, bottom }: Span,
  spriteAt: (x: number, y: number) => string | undefined,
  layer: number,
  key: string,
  { tiles }: Canvas,
): void {
  for (let y = top; y < bottom; y += block) {
    for (let x = left; x < right; x += block) {
      const width = Math.min(block, right - x);
      const drawn: TileBlock = { cells: [], layer, palette: [], width, x, y };
      for (let i = 0; i < width * Math.min(block, bottom - y); i++) {
        const sprite = spriteAt(x + i % width, y + Math.floor(i / width));
        if (sprite && !drawn.palette.includes(sprite)) drawn.palette.push(sprite);
        drawn.cells.push(sprite ? drawn.palette.indexOf(sprite) : -1);
      }
      if (drawn.palette.length > 0) tiles[`${key} ${x},${y}`] = drawn;
    }
  }
}

function drawOneByOne(
  order: string,
  { left, top, right, bottom }: Span,
  spriteAt: (x: number, y: number) => string | undefined,
  depth: number,
  key: string,
  { sprites }: Canvas,
): void {
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const sprite = spriteAt(x, y);
      if (!sprite) continue;
      const rank = (order.endsWith("up") ? MAX_SIDE - y : y) * MAX_SIDE +
        (order.startsWith("left") ? MAX_SIDE - 1 - x : x);
      sprites[`${key} ${x},${y}`] = { layer: depth + rank * RANK, sprite, x, y };
    }
  }
}

function drawPictures(layer: Layer, span: Span, depth: number, key: string, canvas: Canvas): void {
  layer.pictures.forEach(({ sprite, x, y, width, height, across, down }, rank) => {
    const [left, top] = [(span.left - x) / width, (span.top - y) / height].map(Math.floor);
    const right = Math.min(across, (span.right - x) / width);
    const bottom = Math.min(down, (span.bottom - y) / height);
    for (let row = Math.max(top, 0); row < bottom; row++) {
      for (let column = Math.max(left, 0); column < right; column++) {
        canvas.sprites[`${key} ${rank} ${column},${row}`] = {
          layer: depth + rank * RANK,
          sprite,
          x: x + column * width,
          y: y + row * height,
          width,
          height,
        };
      }
    }
  });
}
