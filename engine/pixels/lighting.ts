import { channels } from "../plugin/colors.ts";
import type { Lamp } from "../scene/lamp.ts";
import { type Bitmap, blank, type Box, wordsOf } from "./bitmap.ts";

/** A lamp fades in this many rings. */
const RINGS = 10;

/** A lamp in whole pixels of art from a box's corner. */
export type Pool = [x: number, y: number, radius: number, color: string];

/** Those of the lamps that reach into a box. */
export function poolsIn(box: Box, tile: number, lamps: Lamp[]): Pool[] {
  const middle = (at: number): number => Math.round((at + 0.5) * tile);
  return lamps
    .map(({ x, y, radius, color }): Pool => [
      middle(x) - box.x,
      middle(y) - box.y,
      radius * tile,
      color,
    ])
    .filter(([x, y, radius]) =>
      x > -radius && y > -radius && x < box.width + radius && y < box.height + radius
    );
}

/** The light on each pixel of a box. `ambient` is red, green and blue. */
export function lighting({ width, height }: Box, ambient: number[], pools: Pool[]): Bitmap {
  const light = blank(width, height);
  const base = [...ambient.slice(0, 3), 255];
  wordsOf(light).fill(new Uint32Array(Uint8Array.from(base).buffer)[0]);
  for (const pool of pools) shine(light, base, pool);
  return light;
}

function shine(
  { width, height, pixels }: Bitmap,
  base: number[],
  [x, y, radius, color]: Pool,
): void {
  const rgb = channels(color);
  const shades = Uint8Array.from({ length: 4 * (RINGS + 1) }, (_, i) => {
    const [from, to] = [base[i % 4], rgb[i % 4]];
    return Math.round(from + (to - from) * ((i >> 2) / RINGS));
  });
  const [left, right] = [Math.max(Math.floor(x - radius), 0), Math.min(x + radius, width)];
  for (let row = Math.max(Math.floor(y - radius), 0); row < Math.min(y + radius, height); row++) {
    const dy = row + 0.5 - y;
    for (let column = left; column < right; column++) {
      const dx = column + 0.5 - x;
      const near = 1 - (dx * dx + dy * dy) / (radius * radius);
      if (near <= 0) continue;
      const shade = 4 * Math.round(near * near * RINGS);
      const at = 4 * (row * width + column);
      for (let c = 0; c < 3; c++) pixels[at + c] = Math.max(pixels[at + c], shades[shade + c]);
    }
  }
}
