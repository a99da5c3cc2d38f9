import { channels } from "../plugin/colors.ts";
import type { Frame } from "../scene/art.ts";
import { type Bitmap, blank, MAX_PIXELS } from "./bitmap.ts";

/** Applies a frame's `transparent`, `tint`, `flip`, `size` and `repeat`. */
export function alter(source: Bitmap, frame: Frame): Bitmap {
  const { transparent, tint, flip = [], size, repeat = [1, 1] } = frame;
  if (!transparent && !tint && !frame.flip && !size && !frame.repeat) return source;
  const [diagonal, flipX, flipY] = (["diagonal", "x", "y"] as const).map((it) => flip.includes(it));
  const [columns, rows] = diagonal ? [source.height, source.width] : [source.width, source.height];
  const [width, height] = size ?? [columns, rows];
  if (width * repeat[0] * height * repeat[1] > MAX_PIXELS) throw new RangeError("it is too large");
  const result = blank(width * repeat[0], height * repeat[1]);
  const [key, factors] = [transparent && channels(transparent), channels(tint ?? "#ffffff")];
  const { pixels } = source;
  for (let y = 0, to = 0; y < result.height; y++) {
    const row = Math.floor((y % height + 0.5) * rows / height);
    for (let x = 0; x < result.width; x++, to += 4) {
      const column = Math.floor((x % width + 0.5) * columns / width);
      const [u, v] = [flipX ? columns - 1 - column : column, flipY ? rows - 1 - row : row];
      const from = 4 * (diagonal ? u * source.width + v : v * source.width + u);
      if (key && key.every((value, c) => pixels[from + c] === value)) continue;
      for (let c = 0; c < 4; c++) {
        result.pixels[to + c] = Math.round(pixels[from + c] * factors[c] / 255);
      }
    }
  }
  return result;
}
