import { type Bitmap, blank, type Cel, celOf, wordsOf } from "./bitmap.ts";

/** The pixels of a picture that stand on one row or, for row 0, all of them. */
export interface Band {
  row: number;
  x: number;
  y: number;
  picture: Cel;
}

/** Cuts a picture up so that sprites can go between its parts. `depth` has each pixel's row. */
export function cutIntoBands(whole: Bitmap, depth: Uint16Array): Band[] {
  const [{ width }, words] = [whole, wordsOf(whole)];
  const deep = Map.groupBy(depth.keys().filter((at) => depth[at] > 0), (at) => depth[at]);
  const bands = [...deep].sort(([a], [b]) => a - b).map(([row, pixels]) => {
    const x = pixels.reduce((least, at) => Math.min(least, at % width), width);
    const across = pixels.reduce((most, at) => Math.max(most, at % width), 0) - x + 1;
    const y = Math.floor(pixels[0] / width);
    const picture = celOf(blank(across, Math.floor(pixels.at(-1)! / width) - y + 1));
    for (const at of pixels) {
      picture.words[(Math.floor(at / width) - y) * across + at % width - x] = words[at];
    }
    return { row, x, y, picture };
  });
  return [{ row: 0, x: 0, y: 0, picture: celOf(whole) }, ...bands];
}
