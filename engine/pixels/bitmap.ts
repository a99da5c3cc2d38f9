import { channels } from "../plugin/colors.ts";
import type { Frame, Palette } from "../scene/art.ts";

export const MAX_PIXELS = 4096 * 4096;

/** Row by row, four bytes a pixel: red, green, blue and alpha. */
export interface Bitmap {
  width: number;
  height: number;
  pixels: Uint8Array;
}

/** A bitmap that is ready to draw, such as a frame of a sprite. */
export interface Cel extends Bitmap {
  words: Uint32Array;
  corner?: Frame["corner"];
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function blank(width: number, height: number): Bitmap {
  return { width, height, pixels: new Uint8Array(width * height * 4) };
}

/** The same pixels, one number each, for copying. */
export function wordsOf({ pixels }: Bitmap): Uint32Array {
  return new Uint32Array(pixels.buffer, pixels.byteOffset, pixels.length / 4);
}

export function celOf(bitmap: Bitmap, corner?: Cel["corner"]): Cel {
  return { ...bitmap, words: wordsOf(bitmap), corner };
}

/** `look` holds numbers of `colors`, from 1. */
export function fromLook(
  { width, height, look }: { width: number; height: number; look: Uint8Array },
  colors: readonly string[],
): Bitmap {
  const bitmap = blank(width, height);
  const bytes = Uint8Array.from(["#00000000", ...colors].flatMap(channels));
  const [words, swatches] = [wordsOf(bitmap), new Uint32Array(bytes.buffer)];
  look.forEach((color, at) => words[at] = swatches[color]);
  return bitmap;
}

export function fromRows(rows: string[], palette: Palette): Bitmap {
  const grid = rows.map((row) => [...row]);
  const bitmap = blank(Math.max(...grid.map((row) => row.length)), grid.length);
  const colors = new Map(Object.entries(palette).map(([key, color]) => [key, channels(color)]));
  grid.forEach((row, y) =>
    row.forEach((key, x) => {
      if (key === ".") return;
      const color = colors.get(key);
      if (!color) throw new RangeError(`the palette has no colour "${key}"`);
      bitmap.pixels.set(color, (y * bitmap.width + x) * 4);
    })
  );
  return bitmap;
}

export function crop(sheet: Bitmap, [left, top, width, height]: number[]): Bitmap {
  if (left < 0 || top < 0 || left + width > sheet.width || top + height > sheet.height) {
    throw new RangeError(`the region lies outside its ${sheet.width} by ${sheet.height} image`);
  }
  const bitmap = blank(width, height);
  for (let y = 0; y < height; y++) {
    const from = ((top + y) * sheet.width + left) * 4;
    bitmap.pixels.set(sheet.pixels.subarray(from, from + width * 4), y * width * 4);
  }
  return bitmap;
}

export function mirror({ width, height, pixels }: Bitmap): Bitmap {
  const bitmap = { width, height, pixels: pixels.slice() };
  const words = wordsOf(bitmap);
  for (let y = 0; y < height; y++) words.subarray(y * width, (y + 1) * width).reverse();
  return bitmap;
}

/** `aspect` widens each pixel further. */
export function enlarge(small: Bitmap, scale: number, aspect = 1): Bitmap {
  if (scale * aspect === 1) return small;
  const large = blank(small.width * scale * aspect, small.height * scale);
  const [from, to] = [wordsOf(small), wordsOf(large)];
  for (let y = 0; y < small.height; y++) {
    const row = y * scale * large.width;
    for (let x = 0, at = row; x < small.width; x++) {
      for (let i = 0; i < scale * aspect; i++) to[at++] = from[y * small.width + x];
    }
    for (let i = 1; i < scale; i++) to.copyWithin(row + i * large.width, row, row + large.width);
  }
  return large;
}
