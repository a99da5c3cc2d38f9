import type { Bitmap } from "../../engine/pixels/bitmap.ts";
import { lighting, poolsIn } from "../../engine/pixels/lighting.ts";
import type { Lamp } from "../../engine/scene/lamp.ts";
import type { Figure } from "./cast.ts";
import type { Box } from "./compose.ts";

/** What multiplies the stage where lamps are in sight. The box is in whole pixels of art. */
export interface LightMap extends Box {
  picture: Bitmap;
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
    const carried = Object.values(lamps).map((lamp) => {
      const figure = figures.get(lamp.follow ?? "");
      if (!figure) return lamp;
      const { at, sprite } = figure;
      return { ...lamp, x: lamp.x + (at.x - sprite.x), y: lamp.y + (at.y - sprite.y) };
    });
    const pools = poolsIn(box, tile, carried);
    if (pools.length === 0 || ambient === 0xffffff) return undefined;
    const key = JSON.stringify([box, ambient, pools]);
    if (key !== this.#last?.key) {
      const picture = lighting(box, [ambient >> 16, ambient >> 8 & 255, ambient & 255], pools);
      this.#last = { key, map: { ...box, picture } };
    }
    return this.#last.map;
  }
}
