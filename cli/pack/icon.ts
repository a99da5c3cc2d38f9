import { type Bitmap, blank, wordsOf } from "../../engine/pixels/bitmap.ts";
import type { World } from "../../engine/sim/world.ts";
import { renderFrame } from "../../engine/render/mod.ts";
import { decodePng, encodePng } from "../../engine/render/png.ts";
import { messageOf } from "../../engine/sim/fault.ts";
import { Failure } from "../failure.ts";
import { ICON_SIZE } from "./product.ts";

/** How much of a first picture stands in for an icon, in tiles. */
const DEFAULT_TILES = 4;

export function iconOf(world: World): Uint8Array {
  const { icon, tileSize } = world.bundle.game;
  if (icon === undefined) {
    const frame = renderFrame(world);
    const side = Math.min(frame.width, frame.height, Math.max(DEFAULT_TILES * tileSize, 64));
    return encodePng(middleOf(frame, side));
  }
  try {
    const image = decodePng(world.content.assets.get(icon)!());
    if (image.width === image.height) return encodePng(middleOf(image, image.width));
    throw new Error(`found one of ${image.width} by ${image.height} pixels`);
  } catch (error) {
    throw new Failure(`${icon}: expected a square PNG as the icon: ${messageOf(error)}`);
  }
}

/** By nearest pixel, which keeps pixel art sharp. */
function middleOf(image: Bitmap, side: number): Bitmap {
  const icon = blank(ICON_SIZE, ICON_SIZE);
  const [from, to] = [wordsOf(image), wordsOf(icon)];
  const source = (at: number, whole: number): number =>
    (whole - side >> 1) + Math.floor((at + 0.5) * side / ICON_SIZE);
  for (let i = 0; i < to.length; i++) {
    const y = source(Math.floor(i / ICON_SIZE), image.height);
    to[i] = from[y * image.width + source(i % ICON_SIZE, image.width)];
  }
  return icon;
}
