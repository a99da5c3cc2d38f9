import { InvalidInput } from "../content/validate.ts";
import type { Box } from "../pixels/bitmap.ts";
import type { Scene } from "../scene/scene.ts";

/**
 * What the camera takes in, in units of which `tile` make a tile's side: the whole place, or the
 * view around the focus as far as the place's edges allow. A smaller place sits in the middle, and
 * one that the player roams is taken whole.
 */
export function framing({ stage, view }: Scene, tile: number, whole: boolean): Box {
  const along = (focus: number, viewTiles: number, placeTiles: number): [number, number] => {
    const [screen, place] = [Math.ceil(viewTiles * tile), placeTiles * tile];
    if (whole || stage.roam) return [0, Math.ceil(place)];
    if (screen >= place) return [Math.round((place - screen) / 2), screen];
    const start = Math.round(focus * tile) + Math.floor(tile / 2) - Math.floor(screen / 2);
    return [Math.round(Math.min(Math.max(start, 0), place - screen)), screen];
  };
  const [x, width] = along(stage.focus.x, view.width, stage.width);
  const [y, height] = along(stage.focus.y, view.height, stage.height);
  return { x, y, width, height };
}

export function checkSize(width: number, height: number, most: number, unit: string): void {
  if (width * height <= most) return;
  const message = `expected at most ${most} ${unit}, found ${width} by ${height}`;
  throw new InvalidInput("render", [{ path: [], message }]);
}
