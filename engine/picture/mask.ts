import type { Box } from "../pixels/bitmap.ts";
import { swell } from "./noise.ts";

/** The pixels of a shape. */
export class Mask {
  /** The part of `extent` that is kept. */
  readonly box: Box;
  readonly #cells: Uint8Array;

  /** `extent` holds the whole shape, of which only what is in `clip` is kept. */
  constructor(readonly extent: Box, private clip: Box) {
    const [x, y] = [Math.max(extent.x, clip.x), Math.max(extent.y, clip.y)];
    const width = Math.max(Math.min(extent.x + extent.width, clip.x + clip.width) - x, 0);
    const height = Math.max(Math.min(extent.y + extent.height, clip.y + clip.height) - y, 0);
    this.box = { x, y, width, height };
    this.#cells = new Uint8Array(width * height);
  }

  has(x: number, y: number): boolean {
    const { box } = this;
    const [u, v] = [x - box.x, y - box.y];
    return u >= 0 && v >= 0 && u < box.width && v < box.height &&
      this.#cells[v * box.width + u] > 0;
  }

  isRim(x: number, y: number): boolean {
    return !(this.has(x - 1, y) && this.has(x + 1, y) && this.has(x, y - 1) && this.has(x, y + 1));
  }

  /** Adds the pixels of a row from `left` to `right`, both included. */
  span(y: number, left: number, right: number): void {
    const { box } = this;
    const [from, to] = [Math.max(left - box.x, 0), Math.min(right - box.x + 1, box.width)];
    if (y < box.y || y >= box.y + box.height || from >= to) return;
    const row = (y - box.y) * box.width;
    this.#cells.fill(1, row + from, row + to);
  }

  each(visit: (x: number, y: number) => void): void {
    const { x, y, width, height } = this.box;
    for (let v = 0, at = 0; v < height; v++) {
      for (let u = 0; u < width; u++, at++) if (this.#cells[at]) visit(x + u, y + v);
    }
  }

  /** With its edge pushed in and out by up to `reach` rows. */
  frayed(reach: number, aspect: number, seed: number): Mask {
    const across = Math.ceil(reach / aspect);
    const result = new Mask(grown(this.extent, across, reach), this.clip);
    const { box } = result;
    for (let y = box.y; y < box.y + box.height; y++) {
      for (let x = box.x; x < box.x + box.width; x++) {
        const [u, v] = [swell(x, y, seed) * (across + 0.4), swell(x, y, ~seed) * (reach + 0.4)];
        if (this.has(x + Math.round(u), y + Math.round(v))) result.span(y, x, x);
      }
    }
    return result;
  }
}

export function grown({ x, y, width, height }: Box, across: number, down: number): Box {
  return { x: x - across, y: y - down, width: width + 2 * across, height: height + 2 * down };
}

/** The least box that holds some `[x, y]` points. */
export function around(points: readonly (readonly number[])[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}
