import type { Frame } from "../../engine/scene/art.ts";
import { blank, channels, type Picture } from "./picture.ts";

const MAX_PIXELS = 4096 * 4096;

/** Applies a frame's `transparent`, `tint`, `flip`, `size` and `repeat`. */
export function alter(source: Picture, frame: Frame): Picture {
  const { transparent, tint, flip = [], size, repeat = [1, 1] } = frame;
  if (!transparent && !tint && !frame.flip && !size && !frame.repeat) return source;
  const [diagonal, flipX, flipY] = (["diagonal", "x", "y"] as const).map((it) => flip.includes(it));
  const [columns, rows] = diagonal ? [source.height, source.width] : [source.width, source.height];
  const [width, height] = size ?? [columns, rows];
  if (width * repeat[0] * height * repeat[1] > MAX_PIXELS) throw new Error("It is too large");
  const result = blank(width * repeat[0], height * repeat[1]);
  const [key, factors] = [transparent && channels(transparent), channels(tint ?? "#ffffff")];
  const { data } = source;
  for (let y = 0, to = 0; y < result.height; y++) {
    const row = Math.floor((y % height + 0.5) * rows / height);
    for (let x = 0; x < result.width; x++, to += 4) {
      const column = Math.floor((x % width + 0.5) * columns / width);
      const [u, v] = [flipX ? columns - 1 - column : column, flipY ? rows - 1 - row : row];
      const from = 4 * (diagonal ? u * source.width + v : v * source.width + u);
      if (key && key.every((value, c) => data[from + c] === value)) continue;
      for (let c = 0; c < 4; c++) {
        result.data[to + c] = Math.round(data[from + c] * factors[c] / 255);
      }
    }
  }
  return result;
}
