import { type Digest, Digestible, Hasher } from "./digest.ts";
import { type Json, type JsonObject, NOTHING } from "./json.ts";
import type { Quota } from "./quota.ts";
import type { Layout, Slot, Store } from "./store.ts";
import { LOOK, matches, type Meter, placeOf, type Table } from "./table.ts";
import { type Owner, Trie } from "./trie.ts";

/** Entities whose ids agree above this many bits share a chunk. */
const CHUNK_BITS = 10;

/** `numbers` holds one field for all of `ids`, then the next field, and so on. */
class Chunk extends Digestible {
  cached: Digest | undefined;

  constructor(
    readonly owner: Owner,
    readonly ids: readonly number[],
    readonly numbers: Float64Array,
  ) {
    super();
  }

  digest(): Digest {
    if (this.cached) return this.cached;
    const hasher = new Hasher();
    for (const id of this.ids) hasher.word(id);
    for (const number of this.numbers) hasher.number(number);
    return this.cached = hasher.finish();
  }
}

/** A table whose values are a few numbers each, kept in typed arrays for systems to sweep. */
export class ColumnTable implements Table {
  readonly slot: Slot<Trie<Chunk>>;
  readonly fields: readonly string[];

  constructor(layout: Layout, private quota: Quota, fields: readonly string[]) {
    this.slot = layout.slot();
    this.fields = fields.toSorted();
  }

  get(store: Store, id: number): Json | undefined {
    const chunk = store.read(this.slot)?.get(id >>> CHUNK_BITS);
    if (!chunk) return undefined;
    const row = placeOf(chunk.ids, id);
    if (chunk.ids[row] !== id) return undefined;
    const value: Record<string, number> = {};
    this.fields.forEach((field, i) => value[field] = chunk.numbers[i * chunk.ids.length + row]);
    return Object.freeze(value);
  }

  set(store: Store, id: number, value: Json | undefined): void {
    const key = id >>> CHUNK_BITS;
    let chunk = store.read(this.slot)?.get(key) ?? new Chunk(store.owner, [], new Float64Array());
    const row = placeOf(chunk.ids, id);
    const present = chunk.ids[row] === id;
    if (!present && value === undefined) return;
    if (!present || value === undefined) {
      this.quota.add(store, (present ? -8 : 8) * (this.fields.length + 1));
      const ids = present ? chunk.ids.toSpliced(row, 1) : chunk.ids.toSpliced(row, 0, id);
      const numbers = new Float64Array(ids.length * this.fields.length);
      for (let i = 0; i < this.fields.length; i++) {
        const old = chunk.numbers.subarray(i * chunk.ids.length, (i + 1) * chunk.ids.length);
        numbers.set(old.subarray(0, row), i * ids.length);
        numbers.set(old.subarray(present ? row + 1 : row), i * ids.length + row + Number(!present));
      }
      chunk = new Chunk(store.owner, ids, numbers);
    } else if (chunk.owner !== store.owner) {
      chunk = new Chunk(store.owner, chunk.ids, chunk.numbers.slice());
    }
    if (value !== undefined) {
      chunk.cached = undefined;
      this.fields.forEach((field, i) => {
        chunk.numbers[i * chunk.ids.length + row] = (value as JsonObject)[field] as number;
      });
    }
    this.#put(store, key, chunk);
  }

  ids(store: Store): number[] {
    return store.read(this.slot)?.map((chunk) => chunk.ids).flat() ?? [];
  }

  find(store: Store, where: JsonObject, meter: Meter): number[] {
    const ids = this.ids(store);
    meter.spend(ids.length * LOOK);
    return where === NOTHING ? ids : ids.filter((id) => matches(this.get(store, id), where));
  }

  chunkKeys(store: Store): number[] {
    return store.read(this.slot)?.map((_, key) => key) ?? [];
  }

  /** Those of `ids`, or of all entities in the chunk, that have this component. */
  having(store: Store, key: number, ids?: readonly number[]): readonly number[] {
    const own = store.read(this.slot)?.get(key)?.ids ?? [];
    if (!ids || same(ids, own)) return ids ?? own;
    return ids.filter((id) => own[placeOf(own, id)] === id);
  }

  /** The numbers of `ids`, which all have this component. Only a `copy` may be written to. */
  gather(store: Store, key: number, ids: readonly number[], copy: boolean): Float64Array {
    const chunk = store.read(this.slot)!.get(key)!;
    if (ids.length === chunk.ids.length) return copy ? chunk.numbers.slice() : chunk.numbers;
    const numbers = new Float64Array(ids.length * this.fields.length);
    this.#pair(chunk, ids, (stored, given) => numbers[given] = chunk.numbers[stored]);
    return numbers;
  }

  /** Stores what {@link gather} gave, and keeps the array. Entities that are gone stay gone. */
  scatter(store: Store, key: number, ids: readonly number[], numbers: Float64Array): void {
    if (numbers.length !== ids.length * this.fields.length) {
      throw new RangeError("columns cannot change their length");
    }
    if (!normalize(numbers)) {
      const i = numbers.findIndex((number) => !Number.isFinite(number));
      const field = this.fields[Math.floor(i / ids.length)];
      throw new RangeError(
        `${field} of entity ${ids[i % ids.length]}: expected a finite number, found ${numbers[i]}`,
      );
    }
    const chunk = store.read(this.slot)?.get(key);
    if (!chunk) return;
    let merged = numbers;
    if (!same(ids, chunk.ids)) {
      merged = chunk.numbers.slice();
      this.#pair(chunk, ids, (stored, given) => merged[stored] = numbers[given]);
    }
    this.#put(store, key, new Chunk(store.owner, chunk.ids, merged));
  }

  #pair(
    chunk: Chunk,
    ids: readonly number[],
    visit: (stored: number, given: number) => void,
  ): void {
    ids.forEach((id, given) => {
      const stored = placeOf(chunk.ids, id);
      if (chunk.ids[stored] !== id) return;
      for (let i = 0; i < this.fields.length; i++) {
        visit(i * chunk.ids.length + stored, i * ids.length + given);
      }
    });
  }

  #put(store: Store, key: number, chunk: Chunk): void {
    const kept = chunk.ids.length > 0 ? chunk : undefined;
    store.write(this.slot, Trie.set(store.read(this.slot), key, kept, store.owner));
  }
}

/** Turns -0 into 0, and says whether all are finite. It has no branch, since a sweep waits on it. */
function normalize(numbers: Float64Array): boolean {
  const { length } = numbers;
  let even = length & 1 ? 0 * (numbers[length - 1] += 0) : 0;
  let odd = 0;
  for (let i = 1; i < length; i += 2) {
    even += 0 * (numbers[i - 1] += 0);
    odd += 0 * (numbers[i] += 0);
  }
  return even + odd === 0;
}

function same(left: readonly number[], right: readonly number[]): boolean {
  if (left === right) return true;
  if (left.length !== right.length) return false;
  const last = left.length - 1;
  // Sorted ids with no gaps, the usual case, are alike if their ends are.
  if (left[last] - left[0] === last) return left[0] === right[0] && left[last] === right[last];
  return left.every((id, i) => id === right[i]);
}
