import type { Cells } from "../plugin/port.ts";
import { type Runs, runsOf, unrun } from "../plugin/runs.ts";
import type { Blocks } from "../scene/raster.ts";
import { type Digest, Digestible, Hasher } from "./digest.ts";
import type { Quota } from "./quota.ts";
import type { Layout, Slot, Store } from "./store.ts";
import { type Owner, Trie } from "./trie.ts";

/** Coordinates run from 0 to just below this. */
export const GRID_SIZE = 32768;
const MAX_GRIDS = 1024;
const CHUNK_BYTES = 1024;

/** 16 by 16 cells, of which at least one is not 0. */
class Chunk extends Digestible {
  cached: Digest | undefined;
  packed: Runs | undefined;

  constructor(readonly owner: Owner, readonly cells: Int32Array, public filled: number) {
    super();
  }

  digest(): Digest {
    if (this.cached) return this.cached;
    const [hasher, { cells }] = [new Hasher(), this];
    for (let i = 0; i < cells.length; i++) hasher.word(cells[i]);
    return this.cached = hasher.finish();
  }

  runs(): Runs {
    return this.packed ??= runsOf(this.cells);
  }
}

const NO_CELLS: Cells = Object.freeze([]);
/** A grid keeps its digest, as an object, until it is written to. */
const listings = new WeakMap<Digest, Cells>();
const layouts = new WeakMap<Digest, Blocks>();
const BLANK: Runs = [0, 256];

const chunkKey = (x: number, y: number): number => y >> 4 << 11 | x >> 4;
const cellIndex = (x: number, y: number): number => (y & 15) << 4 | x & 15;
const inside = (at: number): boolean => Number.isInteger(at) && at >= 0 && at < GRID_SIZE;

/** One plugin's named grids of 32-bit integers. Every cell starts as 0, which costs nothing. */
export class Grids {
  readonly #slot: Slot<ReadonlyMap<string, Trie<Chunk>>>;
  /** The chunk last looked up, and where. Cells are mostly read beside the one before. */
  #lastGrids: unknown;
  #lastName = "";
  #lastKey = -1;
  #lastChunk: Chunk | undefined;

  constructor(layout: Layout, private quota: Quota) {
    this.#slot = layout.slot();
  }

  get(store: Store, name: string, x: number, y: number): number {
    if (!inside(x) || !inside(y)) return 0;
    return this.#chunk(store, name, chunkKey(x, y))?.cells[cellIndex(x, y)] ?? 0;
  }

  set(store: Store, name: string, x: number, y: number, value: number): void {
    if (!inside(x) || !inside(y)) {
      throw new RangeError(`expected whole x and y from 0 to ${GRID_SIZE - 1}, found ${x}, ${y}`);
    }
    if (value !== (value | 0)) throw new RangeError(`expected a 32-bit integer, found ${value}`);
    const old = this.#chunk(store, name, chunkKey(x, y));
    const before = old?.cells[cellIndex(x, y)] ?? 0;
    if (before === value) return;
    const filled = (old?.filled ?? 0) + Number(value !== 0) - Number(before !== 0);
    this.quota.add(store, CHUNK_BYTES * (Number(filled > 0) - Number(old !== undefined)));
    const chunk = old?.owner === store.owner
      ? old
      : new Chunk(store.owner, old?.cells.slice() ?? new Int32Array(256), filled);
    chunk.cells[cellIndex(x, y)] = value;
    chunk.filled = filled;
    // A chunk of this stretch that nothing has hashed since has no digest above it to forget.
    const isNoted = chunk === old && chunk.cached === undefined && filled > 0;
    chunk.cached = chunk.packed = undefined;
    if (isNoted) return;
    this.#lastKey = -1;
    const grid = store.read(this.#slot)?.get(name);
    const next = Trie.set(grid, chunkKey(x, y), filled > 0 ? chunk : undefined, store.owner);
    if (next !== grid) this.#put(store, name, next);
  }

  /** The chunk that holds a cell. */
  block(store: Store, name: string, x: number, y: number): Runs {
    if (!inside(x) || !inside(y)) return BLANK;
    return store.read(this.#slot)?.get(name)?.get(chunkKey(x, y))?.runs() ?? BLANK;
  }

  /** For a scene. What has not changed keeps its identity, so that comparing scenes is quick. */
  blocks(store: Store, name: string): Blocks {
    const grid = store.read(this.#slot)?.get(name);
    if (!grid) return {};
    const known = layouts.get(grid.digest());
    if (known) return known;
    const blocks: Record<number, Record<number, Runs>> = {};
    grid.forEach((chunk, key) => (blocks[key >> 11] ??= {})[key & 2047] = chunk.runs());
    layouts.set(grid.digest(), blocks);
    return blocks;
  }

  clear(store: Store, name: string): void {
    this.quota.add(store, -CHUNK_BYTES * (store.read(this.#slot)?.get(name)?.size ?? 0));
    this.#put(store, name, undefined);
  }

  /** `[x, y, value]` for each cell that is not 0, chunk by chunk. */
  cells(store: Store, name: string): Cells {
    const grid = store.read(this.#slot)?.get(name);
    if (!grid) return NO_CELLS;
    const known = listings.get(grid.digest());
    if (known) return known;
    const found: Cells[number][] = [];
    grid.forEach(({ cells }, key) => {
      cells.forEach((cell, i) => {
        const [x, y] = [(key & 2047) << 4 | i & 15, key >> 11 << 4 | i >> 4];
        if (cell !== 0) found.push(Object.freeze([x, y, cell] as const));
      });
    });
    listings.set(grid.digest(), Object.freeze(found));
    return found;
  }

  any(store: Store): boolean {
    return (store.read(this.#slot)?.size ?? 0) > 0;
  }

  /** Each grid by name, for hashing. */
  all(store: Store): [string, Trie<Chunk>][] {
    return [...store.read(this.#slot) ?? []].sort(([left], [right]) => left < right ? -1 : 1);
  }

  /** For a snapshot: each grid as its chunks. */
  export(store: Store): Record<string, { x: number; y: number; runs: Runs }[]> {
    return Object.fromEntries(
      this.all(store).map(([name, grid]) => [
        name,
        grid.map((chunk, key) => ({
          x: (key & 2047) << 4,
          y: key >> 11 << 4,
          runs: [...chunk.runs()],
        })),
      ]),
    );
  }

  import(store: Store, name: string, x: number, y: number, runs: Runs): void {
    const counts = runs.filter((_, i) => i % 2 === 1);
    const isWhole = runs.length % 2 === 0 && counts.reduce((sum, it) => sum + it, 0) === 256;
    if (!isWhole || counts.some((it) => it < 1) || runs.some((it) => it !== (it | 0))) {
      throw new RangeError(`expected runs of 256 cells in all, at ${x}, ${y} of grid "${name}"`);
    }
    unrun(runs).forEach((cell, i) => this.set(store, name, x + (i & 15), y + (i >> 4), cell));
  }

  #chunk(store: Store, name: string, key: number): Chunk | undefined {
    const grids = store.read(this.#slot);
    if (key !== this.#lastKey || grids !== this.#lastGrids || name !== this.#lastName) {
      this.#lastGrids = grids;
      this.#lastName = name;
      this.#lastKey = key;
      this.#lastChunk = grids?.get(name)?.get(key);
    }
    return this.#lastChunk;
  }

  #put(store: Store, name: string, grid: Trie<Chunk> | undefined): void {
    const grids = new Map(store.read(this.#slot));
    if (grid) grids.set(name, grid);
    else grids.delete(name);
    if (grids.size > MAX_GRIDS) throw new RangeError(`a plugin may have ${MAX_GRIDS} grids`);
    store.write(this.#slot, grids);
  }
}
