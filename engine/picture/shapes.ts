/** Turns a stroke's geometry into pixels, by arithmetic that is exact in every engine. */
import type { Box } from "../pixels/bitmap.ts";
import { around, grown, Mask } from "./mask.ts";
import type { Stroke } from "./schema.ts";

/** Where a picture's own origin lands, mirrored and scaled, when it is stamped. */
export interface Placing {
  x: number;
  y: number;
  flip: boolean;
  scale: number;
}

/** What is drawn on. */
export interface Sheet {
  aspect: number;
  clip: Box;
  /** Counts work in pixels, and throws when there has been too much. */
  spend(pixels: number): void;
}

type Point = readonly number[];

/** Straight pieces to each span of a curve. */
const PIECES = 8;

export function pairs(numbers: readonly number[]): Point[] {
  return Array.from({ length: numbers.length >> 1 }, (_, i) => numbers.slice(2 * i, 2 * i + 2));
}

export function placed([x, y]: Point, { flip, scale, ...origin }: Placing): Point {
  return [origin.x + (flip ? -1 : 1) * Math.round(x * scale), origin.y + Math.round(y * scale)];
}

export function placedBox([x, y, width, height]: Point, placing: Placing): Box {
  const edge = (at: number): number => Math.round((at - 0.5) * placing.scale + 0.5);
  const across = Math.max(edge(x + width) - edge(x), 1);
  const left = placing.flip ? 1 - edge(x) - across : edge(x);
  const down = Math.max(edge(y + height) - edge(y), 1);
  return { x: placing.x + left, y: placing.y + edge(y), width: across, height: down };
}

export function boxMask(box: Box, { clip }: Sheet): Mask {
  const mask = new Mask(box, clip);
  const { x, y, width, height } = mask.box;
  for (let row = y; row < y + height; row++) mask.span(row, x, x + width - 1);
  return mask;
}

/** `undefined` for a stroke that has none of these shapes. */
export function shapeOf(stroke: Stroke, placing: Placing, sheet: Sheet): Mask | undefined {
  const { rect, ellipse, polygon, line, brush, smooth } = stroke;
  if (rect) return boxMask(placedBox(rect, placing), sheet);
  if (ellipse) {
    const [x, y] = placed(ellipse, placing);
    const [across, down] = ellipse.slice(2).map((radius) => Math.round(radius * placing.scale));
    const mask = new Mask(grown({ x, y, width: 1, height: 1 }, across, down), sheet.clip);
    for (let row = mask.box.y; row < mask.box.y + mask.box.height; row++) {
      const half = Math.floor((across + 0.5) * chord((row - y) / (down + 0.5)));
      mask.span(row, x - half, x + half);
    }
    return mask;
  }
  const written = polygon ?? line ?? brush;
  if (!written) return undefined;
  const corners = pairs(written).map((point) => placed(point, placing));
  const points = smooth ? curve(corners, polygon !== undefined) : corners;
  if (polygon) return filled(points, sheet);
  const size = Math.max(Math.round((stroke.size ?? (brush ? 3 : 1)) * placing.scale), 1);
  sheet.spend(size);
  const pen = penOf(size, brush !== undefined, sheet.aspect);
  const mask = new Mask(grown(around(points), size >> 1, size >> 1), sheet.clip);
  trace(points, pen, mask, sheet);
  return mask;
}

/** Half the width of a circle of radius 1, this far from its centre. */
function chord(offset: number): number {
  return Math.sqrt(1 - offset * offset);
}

/** Each row of the pen's tip: its y, and its first and last x. */
function penOf(size: number, isRound: boolean, aspect: number): Point[] {
  return Array.from({ length: size }, (_, row) => {
    const share = isRound ? chord((2 * row + 1) / size - 1) : 1;
    // Rows narrow by a pixel on each side, so that the tip is even.
    const full = Math.round(size / aspect);
    const width = Math.max(full - 2 * Math.round(full * (1 - share) / 2), 1);
    return [row - (size - 1 >> 1), -(width - 1 >> 1), width >> 1];
  });
}

function trace(points: Point[], pen: Point[], mask: Mask, sheet: Sheet): void {
  points.forEach(([x, y], i) => {
    const [fromX, fromY] = points[i - 1] ?? [x, y];
    const steps = Math.max(Math.abs(x - fromX), Math.abs(y - fromY), 1);
    sheet.spend(4 * steps * pen.length);
    for (let step = 1; step <= steps; step++) {
      const u = Math.round(fromX + (x - fromX) * step / steps);
      const v = Math.round(fromY + (y - fromY) * step / steps);
      for (const [row, left, right] of pen) mask.span(v + row, u + left, u + right);
    }
  });
}

/** By the even-odd rule, with the edges themselves. */
function filled(points: Point[], sheet: Sheet): Mask {
  const mask = new Mask(around(points), sheet.clip);
  sheet.spend(points.length * mask.box.height);
  for (let y = mask.box.y; y < mask.box.y + mask.box.height; y++) {
    const crossings: number[] = [];
    points.forEach((to, i) => {
      const from = points.at(i - 1)!;
      if (from[1] > y === to[1] > y) return;
      crossings.push(from[0] + (to[0] - from[0]) * (y - from[1]) / (to[1] - from[1]));
    });
    crossings.sort((a, b) => a - b);
    for (const [left, right] of pairs(crossings)) mask.span(y, Math.ceil(left), Math.floor(right));
  }
  trace([...points, points[0]], [[0, 0, 0]], mask, sheet);
  return mask;
}

/** A Catmull-Rom spline. */
function curve(points: Point[], isClosed: boolean): Point[] {
  const count = points.length;
  const at = (i: number): Point =>
    points[isClosed ? (i + count) % count : Math.min(Math.max(i, 0), count - 1)];
  return Array.from({ length: isClosed ? count * PIECES : (count - 1) * PIECES + 1 }, (_, n) => {
    const [i, s] = [Math.floor(n / PIECES), n % PIECES / PIECES];
    return [0, 1].map((axis) => {
      const [a, b, c, d] = [-1, 0, 1, 2].map((step) => at(i + step)[axis]);
      const bend = 2 * a - 5 * b + 4 * c - d + s * (3 * (b - c) + d - a);
      return Math.round(b + s * (c - a + s * bend) / 2);
    });
  });
}

/** The pixels that are joined to one, side to side, and have its value. */
export function flood(plane: ArrayLike<number>, width: number, [x, y]: Point, sheet: Sheet): Mask {
  const height = plane.length / width;
  if (x < 0 || y < 0 || x >= width || y >= height) {
    return new Mask({ x, y, width: 0, height: 0 }, sheet.clip);
  }
  const [found, seen] = [[y * width + x], new Uint8Array(plane.length)];
  const wanted = plane[found[0]];
  let [left, top, right, bottom] = [x, y, x, y];
  const visit = (at: number): void => {
    if (seen[at] || plane[at] !== wanted) return;
    seen[at] = 1;
    found.push(at);
  };
  for (const at of found) {
    const u = at % width;
    const v = (at - u) / width;
    left = Math.min(left, u), right = Math.max(right, u);
    top = Math.min(top, v), bottom = Math.max(bottom, v);
    if (u > 0) visit(at - 1);
    if (u < width - 1) visit(at + 1);
    if (v > 0) visit(at - width);
    if (v < height - 1) visit(at + width);
  }
  sheet.spend(2 * found.length + (plane.length >> 4));
  const mask = new Mask(around([[left, top], [right, bottom]]), sheet.clip);
  for (const at of found) mask.span(Math.floor(at / width), at % width, at % width);
  return mask;
}
