import type { Importing } from "tickwright";
import { MARKS, MAX_SIDE, MAX_TILES, PEAK, SHORE } from "./schemas.ts";

/** A pixel that is mostly blue, or clear, is sea. The brighter any pixel is, the higher. */
export function importImage(importing: Importing): void {
  const path = importing.entry.image as string;
  const position = importing.locate(["image"]);
  const missing = importing.missing(path);
  if (missing) return importing.error(position, missing);
  let bitmap: ReturnType<Importing["bitmap"]>;
  try {
    bitmap = importing.bitmap(path);
  } catch (error) {
    return importing.error(position, `${importing.nameOf(path)}: ${(error as Error).message}`);
  }
  const { width, height, pixels } = bitmap;
  if (Math.max(width, height) > MAX_SIDE || width * height > MAX_TILES) {
    const expected = `expected at most ${MAX_SIDE} pixels a side and ${MAX_TILES} in all`;
    const found = `found ${width} by ${height}`;
    return importing.error(position, `${importing.nameOf(path)}: ${expected}, ${found}`);
  }
  const mark = (at: number): string => {
    const [red, green, blue] = [pixels[at], pixels[at + 1], pixels[at + 2]];
    const brightness = (red + green + blue) / 768;
    if (pixels[at + 3] < 128) return MARKS[0];
    if (blue > red + 16 && blue > green) return MARKS[Math.floor(brightness * SHORE)];
    return MARKS[SHORE + Math.floor(brightness * (PEAK + 1 - SHORE))];
  };
  const rows = Array.from(
    { length: height },
    (_, y) => Array.from({ length: width }, (_, x) => mark(4 * (y * width + x))).join(""),
  );
  importing.add("terrain", importing.id, { rows }, () => position);
}
