/** Which tiles are blocked, as bits, so that a search can look along 32 tiles at once. */
import type { Point } from "./geometry.ts";
import type { MapContext, Terrain } from "./terrain.ts";

/** Lines of bits, with a blocked line above and below and a blocked word at each end. */
export class Lines {
  /** Words from one line to the next. */
  readonly stride: number;
  readonly words: Int32Array;

  constructor(length: number, count: number, words?: Int32Array) {
    this.stride = (length >> 5) + 3;
    this.words = words?.slice() ?? new Int32Array(this.stride * (count + 2)).fill(-1);
  }

  has(at: number, line: number): boolean {
    return (this.words[(line + 1) * this.stride + (at >> 5) + 1] >>> (at & 31) & 1) === 1;
  }

  set(at: number, line: number, blocked: boolean): void {
    const word = (line + 1) * this.stride + (at >> 5) + 1;
    if (blocked) this.words[word] |= 1 << (at & 31);
    else this.words[word] &= ~(1 << (at & 31));
  }
}

export class Walls {
  readonly rows: Lines;
  readonly columns: Lines;

  /** All blocked, or a copy. */
  constructor(readonly width: number, readonly height: number, from?: Walls) {
    this.rows = new Lines(width, height, from?.rows.words);
    this.columns = new Lines(height, width, from?.columns.words);
  }

  /** Good for one tile beyond each edge too. */
  blocks(x: number, y: number): boolean {
    return this.rows.has(x, y);
  }

  set(x: number, y: number, blocked: boolean): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    this.rows.set(x, y, blocked);
    this.columns.set(y, x, blocked);
  }

  /** Does `work` with more tiles blocked, and `start` open. */
  with<T>(tiles: readonly Point[], start: Point, work: () => T): T {
    const added = tiles.filter(({ x, y }) => !this.blocks(x, y));
    for (const { x, y } of added) this.set(x, y, true);
    this.set(start.x, start.y, false);
    try {
      return work();
    } finally {
      for (const { x, y } of added) this.set(x, y, false);
    }
  }
}

interface Known {
  written: Walls | undefined;
  /** What `now` was made from. */
  changes: unknown;
  now: Walls | undefined;
}

/** By the content's tiles and then by map. An edit makes new content, so nothing goes stale. */
const known = new WeakMap<object, Map<string, Known>>();

/** The solid tiles. It asks the same of `ctx` whatever is cached, so the fuel burnt is the same. */
export function wallsOf(ctx: MapContext, { map, width, height, written, changes }: Terrain): Walls {
  const tiles = ctx.content("tile");
  const cells = changes.cells();
  const palette = cells.length > 0 ? [...ctx.state.palette] : [];
  let maps = known.get(tiles);
  if (!maps) known.set(tiles, maps = new Map());
  let entry = maps.get(map);
  if (!entry) maps.set(map, entry = { written: undefined, changes: undefined, now: undefined });
  if (written && !entry.written) {
    const walls = entry.written = new Walls(width, height);
    const open = Object.keys(written.legend).filter((key) => !tiles[written.legend[key]].solid);
    written.rows.forEach((row, y) => {
      for (let x = 0; x < width; x++) if (open.includes(row[x])) walls.set(x, y, false);
    });
  }
  if (written && cells.length === 0) return entry.written!;
  if (entry.changes !== cells) {
    entry.changes = cells;
    entry.now = new Walls(width, height, written && entry.written);
    for (const [x, y, index] of cells) {
      const tile = tiles[palette[index - 1]];
      if (tile) entry.now.set(x, y, tile.solid);
    }
  }
  return entry.now!;
}
