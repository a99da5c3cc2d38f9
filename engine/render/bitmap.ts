import { channels } from "../plugin/colors.ts";
import type { Palette } from "../scene/art.ts";
import type { Bitmap } from "./png.ts";

export function blank(width: number, height: number): Bitmap {
  return { width, height, pixels: new Uint8Array(width * height * 4) };
}

/** The same pixels, one number each, for copying. */
export function wordsOf({ pixels }: Bitmap): Uint32Array {
  return new Uint32Array(pixels.buffer, pixels.byteOffset, pixels.length / 4);
}

export function fromRows(rows: string[], palette: Palette): Bitmap {
  const grid = rows.map((row) => [...row]);
  const bitmap = blank(Math.max(...grid.map((row) => row.length)), grid.length);
  const colors = new Map(Object.entries(palette).map(([key, color]) => [key, channels(color)]));
  grid.forEach((row, y) =>
    row.forEach((key, x) => bitmap.pixels.set(colors.get(key) ?? [], (y * bitmap.width + x) * 4))
  );
  return bitmap;
}

export function crop(sheet: Bitmap, [left, top, width, height]: number[]): Bitmap {
  if (left + width > sheet.width || top + height > sheet.height) {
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
