import { channels } from "../plugin/colors.ts";
import type { Lamp } from "../scene/lamp.ts";
import type { Box } from "./framing.ts";

/** A lamp fades in this many rings. */
const RINGS = 10;

/** The light on each pixel of a box, as RGBA. The viewer's `lightMap` gives the same. */
export function lighting(box: Box, tile: number, ambient: string, lamps: Lamp[]): Uint8Array {
  const base = [...channels(ambient).slice(0, 3), 255];
  const light = new Uint8Array(4 * box.width * box.height);
  new Uint32Array(light.buffer).fill(new Uint32Array(Uint8Array.from(base).buffer)[0]);
  for (const lamp of lamps) {
    const color = channels(lamp.color);
    const radius = lamp.radius * tile;
    const x = Math.round((lamp.x + 0.5) * tile) - box.x;
    const y = Math.round((lamp.y + 0.5) * tile) - box.y;
    const [left, right] = [Math.max(Math.floor(x - radius), 0), Math.min(x + radius, box.width)];
    const bottom = Math.min(y + radius, box.height);
    for (let row = Math.max(Math.floor(y - radius), 0); row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const [dx, dy] = [column + 0.5 - x, row + 0.5 - y];
        const near = 1 - (dx * dx + dy * dy) / (radius * radius);
        if (near <= 0) continue;
        const strength = Math.round(near * near * RINGS) / RINGS;
        for (let c = 0, at = 4 * (row * box.width + column); c < 3; c++, at++) {
          light[at] = Math.max(light[at], Math.round(base[c] + (color[c] - base[c]) * strength));
        }
      }
    }
  }
  return light;
}
