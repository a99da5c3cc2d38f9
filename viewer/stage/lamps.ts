import type { Lamp } from "../../engine/scene/lamp.ts";
import { blank, channels, type Picture } from "../art/picture.ts";
import type { Figure } from "./cast.ts";
import type { Box } from "./compose.ts";

/** A lamp fades in this many rings. */
const RINGS = 10;

/** A lamp in whole pixels of art from a box's corner. */
type Pool = [x: number, y: number, radius: number, color: string];

/** What multiplies the stage where lamps are in sight. The box is in whole pixels of art. */
export interface LightMap extends Box {
  picture: Picture;
}

/** Works out the light on each pixel in sight, afresh only when something has changed. */
export class Lamps {
  #last: { key: string; map: LightMap } | undefined;

  /** `ambient` is 0xrrggbb. Without a result, it lights everything evenly. */
  lightMap(
    lamps: Record<string, Lamp>,
    figures: ReadonlyMap<string, Figure>,
    visible: Box,
    tile: number,
    ambient: number,
  ): LightMap | undefined {
    const box = {
      x: Math.floor(visible.x),
      y: Math.floor(visible.y),
      width: Math.ceil(visible.width) + 1,
      height: Math.ceil(visible.height) + 1,
    };
    const pools = Object.values(lamps).map(({ x, y, radius, color, follow = "" }): Pool => {
      const figure = figures.get(follow);
      if (figure) {
        [x, y] = [x + (figure.at.x - figure.sprite.x), y + (figure.at.y - figure.sprite.y)];
      }
      const [middleX, middleY] = [x, y].map((at) => Math.round((at + 0.5) * tile));
      return [middleX - box.x, middleY - box.y, radius * tile, color];
    }).filter(([x, y, radius]) =>
      x > -radius && y > -radius && x < box.width + radius && y < box.height + radius
    );
    if (pools.length === 0 || ambient === 0xffffff) return undefined;
    const key = JSON.stringify([box, ambient, pools]);
    if (key !== this.#last?.key) {
      const picture = blank(box.width, box.height);
      const base = [ambient >> 16, ambient >> 8 & 255, ambient & 255, 255];
      new Uint32Array(picture.data.buffer).fill(new Uint32Array(Uint8Array.from(base).buffer)[0]);
      for (const pool of pools) shine(picture, base, pool);
      this.#last = { key, map: { ...box, picture } };
    }
    return this.#last.map;
  }
}

function shine(
  { width, height, data }: Picture,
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
      for (let c = 0; c < 3; c++) data[at + c] = Math.max(data[at + c], shades[shade + c]);
    }
  }
}
