import { reliefOf } from "../../engine/pixels/relief.ts";
import { channels } from "../../engine/plugin/colors.ts";
import { BLOCK } from "../../engine/plugin/runs.ts";
import type { Raster } from "../../engine/scene/raster.ts";
import type { Box } from "./compose.ts";

const BLANK = [0, BLOCK * BLOCK];

type Ink = [inner: number, border: number];

/** Red is the lowest byte, and colours are multiplied by their alpha, as a graphics card has them. */
function wordOf(color: string): number {
  const [red, green, blue, alpha] = channels(color);
  const part = (level: number): number => Math.round(level * alpha / 255);
  return part(red) | part(green) << 8 | part(blue) << 16 | alpha << 24;
}

function lit(word: number, slope: number): number {
  const alpha = word >>> 24;
  const light = reliefOf(slope) * alpha / 255;
  const part = (shift: number): number =>
    Math.max(0, Math.min((word >> shift & 255) + light, alpha)) << shift;
  return part(0) | part(8) | part(16) | alpha << 24;
}

/** A raster's pixels, one for each cell. Only the blocks that change are painted again. */
export class Mosaic {
  readonly pixels: Uint8Array;
  readonly #words: Int32Array;
  readonly #cells: Int32Array;
  readonly #columns: number;
  /** By block: whether its pixels may be out of date. */
  readonly #stale: Uint8Array;
  #inks = new Map<number, Ink>();
  #shown: Raster | undefined;

  constructor(readonly width: number, readonly height: number) {
    this.#words = new Int32Array(width * height);
    this.pixels = new Uint8Array(this.#words.buffer);
    this.#cells = new Int32Array(width * height);
    this.#columns = Math.ceil(width / BLOCK);
    this.#stale = new Uint8Array(this.#columns * Math.ceil(height / BLOCK));
  }

  /** Returns the regions whose pixels have changed. */
  update(raster: Raster): Box[] {
    const before = this.#shown;
    if (raster === before) return [];
    this.#shown = raster;
    if (!before || raster.relief !== before.relief) this.#stale.fill(1);
    const recoloured = raster.palette === before?.palette ? new Set() : this.#mix(raster);
    for (let row = 0; row * BLOCK < this.height; row++) {
      const [was, is] = [before?.blocks[row], raster.blocks[row]];
      if (was === is && recoloured.size === 0) continue;
      for (let column = 0; column < this.#columns; column++) {
        const runs = is?.[column] ?? BLANK;
        if (runs !== (was?.[column] ?? BLANK)) this.#write(column, row, runs);
        if (recoloured.size > 0 && runs.some((it, i) => i % 2 === 0 && recoloured.has(it))) {
          this.#stale[row * this.#columns + column] = 1;
        }
      }
    }
    return this.#repaint();
  }

  /** Returns the values that now look different. */
  #mix({ palette }: Raster): Set<number> {
    const before = this.#inks;
    this.#inks = new Map();
    for (const [value, { color, border = color }] of Object.entries(palette)) {
      this.#inks.set(Number(value), [wordOf(color), wordOf(border)]);
    }
    return new Set(
      [...before.keys(), ...this.#inks.keys()]
        .filter((value) => before.get(value)?.join() !== this.#inks.get(value)?.join()),
    );
  }

  /** A cell on a block's rim bears on the borders in the next block. */
  #write(column: number, row: number, runs: readonly number[]): void {
    const [block, stale, cells] = [row * this.#columns + column, this.#stale, this.#cells];
    for (let run = 0, i = 0; run < runs.length; run += 2) {
      for (const end = i + runs[run + 1]; i < end; i++) {
        const u = i % BLOCK, v = i >> 4, x = column * BLOCK + u, y = row * BLOCK + v;
        if (x >= this.width || y >= this.height || cells[y * this.width + x] === runs[run]) {
          continue;
        }
        cells[y * this.width + x] = runs[run];
        stale[block] = 1;
        if (u === 0 && x > 0) stale[block - 1] = 1;
        if (u === BLOCK - 1 && x + 1 < this.width) stale[block + 1] = 1;
        if (v === 0 && y > 0) stale[block - this.#columns] = 1;
        if (v === BLOCK - 1 && y + 1 < this.height) stale[block + this.#columns] = 1;
      }
    }
  }

  /** Blocks that lie side by side make one region. */
  #repaint(): Box[] {
    const regions: Box[] = [];
    for (let block = this.#stale.indexOf(1); block >= 0; block = this.#stale.indexOf(1, block)) {
      this.#stale[block] = 0;
      const [x, y] = [block % this.#columns * BLOCK, Math.floor(block / this.#columns) * BLOCK];
      const width = Math.min(BLOCK, this.width - x), height = Math.min(BLOCK, this.height - y);
      if (!this.#paint({ x, y, width, height })) continue;
      const last = regions.at(-1);
      if (last?.y === y && last.x + last.width === x) last.width += width;
      else regions.push({ x, y, width, height });
    }
    return regions;
  }

  /** Tells whether any pixel changed. */
  #paint(box: Box): boolean {
    const { width, height } = this;
    const [cells, words, { relief }] = [this.#cells, this.#words, this.#shown!];
    let known = NaN, ink: Ink | undefined, isChanged = false;
    for (let y = box.y; y < box.y + box.height; y++) {
      for (let x = box.x, at = y * width + x; x < box.x + box.width; x++, at++) {
        const value = cells[at];
        if (value !== known) ink = this.#inks.get(known = value);
        const west = x > 0 ? cells[at - 1] : value, north = y > 0 ? cells[at - width] : value;
        const isInner = west === value && north === value &&
          (x === width - 1 || cells[at + 1] === value) &&
          (y === height - 1 || cells[at + width] === value);
        let word = ink?.[isInner ? 0 : 1] ?? 0;
        if (relief && !isInner) word = lit(word, 2 * value - west - north);
        isChanged ||= words[at] !== word;
        words[at] = word;
      }
    }
    return isChanged;
  }
}
