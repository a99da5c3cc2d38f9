/** The colour that a stroke gives each pixel of its shape. */
import type { Box } from "../pixels/bitmap.ts";
import { noise } from "./noise.ts";
import type { Color, Fit, Stroke } from "./schema.ts";

/** Gives a colour's number, or 0 to leave the pixel alone. */
export type Paint = (x: number, y: number) => number;

/** Colours by number, row by row. 0 is none. */
export interface Pixels {
  width: number;
  height: number;
  look: Uint8Array;
}

export const PATTERNS: Readonly<Record<string, readonly string[]>> = {
  bars: ["#."],
  boards: ["#...."],
  bricks: [
    "########",
    "#.......",
    "#.......",
    "#.......",
    "#.......",
    "########",
    "....#...",
    "....#...",
    "....#...",
    "....#...",
  ],
  diagonal: ["#...", "...#", "..#.", ".#.."],
  planks: [
    "#".repeat(24),
    ...Array(4).fill("#".padEnd(24, ".")),
    "#".repeat(24),
    ...Array(4).fill("#".padStart(14, ".").padEnd(24, ".")),
  ],
  shingles: ["#...", "#...", "#...", ".###", "..#.", "..#.", "..#.", "##.#"],
  stripes: ["#", "."],
  tiles: ["########", ...Array(7).fill("#.......")],
  waves: [
    ".##.........",
    "#..#........",
    "............",
    "............",
    ".......##...",
    "......#..#..",
    "............",
    "............",
  ],
};

/** The order in which the pixels of a 4 by 4 square turn, in a Bayer dither. */
const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

function threshold(x: number, y: number): number {
  return (BAYER[4 * (y & 3) + (x & 3)] + 0.5) / 16;
}

const wrap = (at: number, size: number): number => (at % size + size) % size;

/** Dithers keep step with the picture and not the shape, so that neighbours join. */
export function colorPaint(
  { color, mix = 0.5, pattern, seed = 0 }: Stroke,
  numberOf: (color: Color) => number,
): Paint {
  const [first, second] = [color!].flat().map(numberOf);
  if (second === undefined) return () => first;
  if (pattern === "noise") return (x, y) => noise(x, y, ~seed) < mix ? second : first;
  if (pattern === undefined) return (x, y) => threshold(x, y) < mix ? second : first;
  const rows = typeof pattern === "string" ? PATTERNS[pattern] : pattern;
  return (x, y) => rows[y % rows.length][x % rows[0].length] === "#" ? second : first;
}

export function gradientPaint(
  colors: number[],
  toward: Stroke["toward"],
  box: Box,
  flip: boolean,
): Paint {
  return (x, y) => {
    const [u, v] = [(x - box.x + 0.5) / box.width, (y - box.y + 0.5) / box.height];
    const share = toward === "out"
      ? 2 * Math.sqrt((u - 0.5) * (u - 0.5) + (v - 0.5) * (v - 0.5))
      : toward === "right"
      ? (flip ? 1 - u : u)
      : v;
    return colors[Math.floor(Math.min(share, 1) * (colors.length - 1) + threshold(x, y))];
  };
}

/** Repeats pixels from the box's corner on. */
export function tiledPaint({ width, height, look }: Pixels, box: Box, flip: boolean): Paint {
  return (x, y) => {
    const u = flip ? box.x + box.width - 1 - x : x - box.x;
    return look[wrap(y - box.y, height) * width + wrap(u, width)];
  };
}

/** How something is to fill a box. */
export interface Fitting {
  fit: Fit;
  width: number;
  height: number;
  /** Of a tile. */
  scale: number;
  /** How many times as wide as the source's the target's pixels are. */
  aspect: number;
}

/** The size to make of a source, and the part of it to make that of, which may overhang it. */
export function fitted(
  source: { width: number; height: number },
  { fit, width, height, scale, aspect }: Fitting,
): { width: number; height: number; part: Box } {
  const whole = { x: 0, y: 0, width: source.width, height: source.height };
  if (fit === "stretch") return { width, height, part: whole };
  if (fit === "tile") {
    // No more of a tile is made than the box can show.
    const [across, down] = [[whole.width, width], [whole.height, height]]
      .map(([side, room]) => Math.min(Math.max(Math.round(side * scale), 1), room));
    const part = {
      ...whole,
      width: Math.min(across / scale, whole.width),
      height: Math.min(down / scale, whole.height),
    };
    return { width: across, height: down, part };
  }
  const ratios = [whole.width / (width * aspect), whole.height / height];
  const ratio = fit === "cover" ? Math.min(...ratios) : Math.max(...ratios);
  const [across, down] = [width * aspect * ratio, height * ratio];
  const [x, y] = [(whole.width - across) / 2, (whole.height - down) / 2];
  return { width, height, part: { x, y, width: across, height: down } };
}

/** Resized by the nearest pixel. */
export function refitted(source: Pixels, fitting: Fitting): Pixels {
  const { width, height, part } = fitted(source, fitting);
  const look = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const v = Math.floor(part.y + (y + 0.5) * part.height / height);
    for (let x = 0; x < width; x++) {
      const u = Math.floor(part.x + (x + 0.5) * part.width / width);
      if (u >= 0 && u < source.width) look[y * width + x] = source.look[v * source.width + u] ?? 0;
    }
  }
  return { width, height, look };
}
