/** Paints rows of characters: a map's tiles, or a sprite's pixels. */
import type { Point } from "../stage/glide.ts";
import { spanOf } from "./sheet.ts";

export type CellTool = "pencil" | "line" | "rect" | "fill";

function between(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps + 1 }, (_, i) => ({
    x: Math.round(from.x + (to.x - from.x) * i / (steps || 1)),
    y: Math.round(from.y + (to.y - from.y) * i / (steps || 1)),
  }));
}

function flood(grid: string[][], start: Point, key: string): void {
  const wanted = grid[start.y]?.[start.x];
  for (const open = wanted === undefined || wanted === key ? [] : [start]; open.length > 0;) {
    const { x, y } = open.pop()!;
    if (grid[y]?.[x] !== wanted) continue;
    grid[y][x] = key;
    open.push({ x: x - 1, y }, { x: x + 1, y }, { x, y: y - 1 }, { x, y: y + 1 });
  }
}

/** The rows after a drag with a tool. What lies outside them is left out. */
export function painted(
  rows: readonly string[],
  tool: CellTool,
  points: readonly Point[],
  key: string,
): string[] {
  const grid = rows.map((row) => row.split(""));
  const put = ({ x, y }: Point): unknown => grid[y]?.[x] !== undefined && (grid[y][x] = key);
  if (tool === "fill") flood(grid, points.at(-1)!, key);
  else if (tool === "line") between(points[0], points.at(-1)!).forEach(put);
  else if (tool === "pencil") {
    points.forEach((to, i) => between(points[i - 1] ?? to, to).forEach(put));
  } else {
    const { x, y, width, height } = spanOf(points);
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) put({ x: column, y: row });
    }
  }
  return grid.map((row) => row.join(""));
}

/** Cut, or padded with `key`, on the right and at the bottom. */
export function resized(
  rows: readonly string[],
  width: number,
  height: number,
  key: string,
): string[] {
  if (![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= 1024)) {
    throw new RangeError(`expected sides of 1 to 1024, found ${width} by ${height}`);
  }
  return Array.from(
    { length: height },
    (_, y) => (rows[y] ?? "").padEnd(width, key).slice(0, width),
  );
}

/** A character that is not taken: one of `name`'s own if it can be. */
export function freshKey(name: string, taken: readonly string[]): string {
  const letters = name.replace(/^.*:|[^a-z]/gi, "");
  const wanted = letters + letters.toUpperCase() +
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+*=%&$@^;<>/";
  let key = [...wanted].find((it) => !taken.includes(it));
  for (let code = 0xc0; key === undefined || taken.includes(key); code++) {
    key = String.fromCharCode(code);
  }
  return key;
}
