import { type Bitmap, blank, type Box, wordsOf } from "../pixels/bitmap.ts";
import { reliefOf } from "../pixels/relief.ts";
import { channels } from "../plugin/colors.ts";
import { BLOCK, unrun } from "../plugin/runs.ts";
import type { Raster } from "../scene/raster.ts";
import type { Scene } from "../scene/scene.ts";

/** Lowest first. */
export function rastersOf({ rasters = {} }: Scene): Raster[] {
  return Object.keys(rasters).sort().map((key) => rasters[key]).sort((a, b) => a.layer - b.layer);
}

/** Every cell of a stage, row by row. */
export function cellsOf({ blocks }: Raster, width: number, height: number): Int32Array {
  const [cells, block] = [new Int32Array(width * height), new Int32Array(BLOCK * BLOCK)];
  for (const row in blocks) {
    for (const column in blocks[row]) {
      const [left, top] = [Number(column) * BLOCK, Number(row) * BLOCK];
      const across = Math.min(BLOCK, width - left);
      unrun(blocks[row][column], block);
      for (let y = 0; across > 0 && y < BLOCK && top + y < height; y++) {
        cells.set(block.subarray(y * BLOCK, y * BLOCK + across), (top + y) * width + left);
      }
    }
  }
  return cells;
}

/** The part of a raster that lies in `box`, which is in pixels of art. */
export function drawRaster(raster: Raster, { stage, tileSize }: Scene, box: Box): Bitmap {
  const [width, height] = [Math.ceil(stage.width), Math.ceil(stage.height)];
  const cells = cellsOf(raster, width, height);
  const inks = new Map(
    Object.entries(raster.palette).map((
      [value, { color, border = color }],
    ) => [Number(value), [channels(color), channels(border)]]),
  );
  const bitmap = blank(box.width, box.height);
  const [words, pixel] = [wordsOf(bitmap), new Uint8ClampedArray(4)];
  const word = new Uint32Array(pixel.buffer);
  const right = Math.min(box.x + box.width, width * tileSize);
  const bottom = Math.min(box.y + box.height, height * tileSize);
  for (let row = Math.max(box.y, 0); row < bottom; row++) {
    for (let column = Math.max(box.x, 0); column < right; column++) {
      const [x, y] = [Math.floor(column / tileSize), Math.floor(row / tileSize)];
      const at = y * width + x;
      const value = cells[at];
      const ink = inks.get(value);
      if (!ink) continue;
      const [west, north] = [x > 0 ? cells[at - 1] : value, y > 0 ? cells[at - width] : value];
      const isInner = west === value && north === value &&
        (x === width - 1 || cells[at + 1] === value) &&
        (y === height - 1 || cells[at + width] === value);
      const color = ink[isInner ? 0 : 1];
      const slope = raster.relief ? 2 * value - west - north : 0;
      const light = reliefOf(slope);
      for (let c = 0; c < 4; c++) pixel[c] = color[c] + (c < 3 ? light : 0);
      words[(row - box.y) * box.width + column - box.x] = word[0];
    }
  }
  return bitmap;
}
