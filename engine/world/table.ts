import { Hasher } from "./digest.ts";
import { equal, isObject, type Json, type JsonObject, weigh } from "./json.ts";
import type { Quota } from "./quota.ts";
import type { Layout, Slot, Store } from "./store.ts";
import { Trie } from "./trie.ts";

/** One component's values, by entity id. */
export interface Table {
  /** Holds everything about the table that is hashed. */
  readonly slot: Slot<unknown>;
  get(store: Store, id: number): Json | undefined;
  /** Takes canonical JSON, or `undefined` to remove. */
  set(store: Store, id: number, value: Json | undefined): void;
  /** In order. */
  ids(store: Store): readonly number[];
  /** The ids whose value has the fields of `where`, in order. */
  find(store: Store, where: JsonObject, meter: Meter): number[];
}

/** Is told of work before much is done, and may throw to stop it. */
export interface Meter {
  spend(steps: number): void;
}

/** The steps that it takes to look at one value. */
export const LOOK = 4;

/**
 * Entity ids by a hash of some fields. It is derived from the values, so it is never saved, and it
 * is kept only while there are more than a few.
 */
interface Index {
  fields: readonly string[];
  slot: Slot<Trie<readonly number[]>>;
}

/** Up to this many values, looking at each is cheaper than hashing for an index. */
const FEW = 8;
const NONE: readonly number[] = [];

const coarse = new Map<string, readonly [field: string, size: number]>();
const MAX_COARSE = 256;

/** A field of a value. `x/16` is `x` divided by 16 and rounded down, to index by neighbourhood. */
export function fieldOf(value: Json | undefined, name: string): Json | undefined {
  const plain = (value as JsonObject | null)?.[name];
  if (plain !== undefined) return plain;
  let parts = coarse.get(name);
  if (!parts) {
    const match = /^(\w+)\/([1-9]\d*)$/.exec(name);
    if (!match) return undefined;
    if (coarse.size >= MAX_COARSE) coarse.clear();
    coarse.set(name, parts = [match[1], Number(match[2])]);
  }
  const number = (value as JsonObject | null)?.[parts[0]];
  return typeof number === "number" ? Math.floor(number / parts[1]) : undefined;
}

function hasAll(where: JsonObject, fields: readonly string[]): boolean {
  for (let i = 0; i < fields.length; i++) if (!(fields[i] in where)) return false;
  return true;
}

export function matches(value: Json | undefined, where: JsonObject): boolean {
  for (const field in where) {
    if (!isObject(value)) return false;
    const found = fieldOf(value, field);
    const wanted = where[field];
    if (found !== wanted && (typeof found !== "object" || !equal(found, wanted))) return false;
  }
  return true;
}

function agree(left: Json, right: Json, fields: readonly string[]): boolean {
  for (let i = fields.length - 1; i >= 0; i--) {
    if (fieldOf(left, fields[i]) !== fieldOf(right, fields[i])) return false;
  }
  return true;
}

function keyOf(index: Index, value: Json): number {
  const hasher = new Hasher();
  for (const field of index.fields) hasher.value(fieldOf(value, field));
  return hasher.finish().a & 0x7fff;
}

/** A table of any JSON values, with indexes that spare `find` from reading all of them. */
export class JsonTable implements Table {
  readonly slot: Slot<Trie<Json>>;
  readonly #indexes: Index[];

  constructor(layout: Layout, private quota: Quota, indexes: readonly (readonly string[])[]) {
    this.slot = layout.slot();
    this.#indexes = indexes.map((fields): Index => ({ fields, slot: layout.slot() }))
      .sort((left, right) => right.fields.length - left.fields.length);
  }

  get(store: Store, id: number): Json | undefined {
    return store.read(this.slot)?.get(id);
  }

  set(store: Store, id: number, value: Json | undefined): void {
    const old = store.read(this.slot);
    const before = old?.get(id);
    if (equal(value, before)) return;
    this.quota.add(
      store,
      (value === undefined ? 0 : weigh(value)) - (before === undefined ? 0 : weigh(before)),
    );
    const wasIndexed = old !== undefined && old.size > FEW;
    const values = Trie.set(old, id, value, store.owner);
    store.write(this.slot, values);
    const isIndexed = values !== undefined && values.size > FEW;
    if (!wasIndexed && !isIndexed) return;
    for (const index of this.#indexes) {
      if (!isIndexed) store.write(index.slot, undefined);
      else if (wasIndexed) refile(store, index, id, before, value);
      else fileAll(store, index, values);
    }
  }

  ids(store: Store): readonly number[] {
    return store.read(this.slot)?.map((_, id) => id) ?? NONE;
  }

  find(store: Store, where: JsonObject, meter: Meter): number[] {
    const values = store.read(this.slot);
    const size = values?.size ?? 0;
    if (size > FEW) {
      for (const index of this.#indexes) {
        if (!hasAll(where, index.fields)) continue;
        const ids = store.read(index.slot)!.get(keyOf(index, where)) ?? NONE;
        meter.spend(ids.length * LOOK);
        const found: number[] = [];
        for (const id of ids) if (matches(values!.get(id), where)) found.push(id);
        return found;
      }
    }
    if (size > FEW) meter.spend(size * LOOK);
    const found = values?.keysWhere(matches, where) ?? [];
    // As an index would have charged, so that what else a small table holds costs nothing.
    if (size <= FEW) meter.spend(found.length * LOOK);
    return found;
  }
}

function fileAll(store: Store, index: Index, values: Trie<Json>): void {
  values.forEach((value, id) => refile(store, index, id, undefined, value));
}

function refile(
  store: Store,
  index: Index,
  id: number,
  before: Json | undefined,
  value: Json | undefined,
): void {
  if (before && value && agree(before, value, index.fields)) return;
  const from = before === undefined ? undefined : keyOf(index, before);
  const to = value === undefined ? undefined : keyOf(index, value);
  if (from === to) return;
  let trie = store.read(index.slot);
  if (from !== undefined) {
    const ids = trie!.get(from)!;
    const rest = ids.length > 1 ? ids.toSpliced(placeOf(ids, id), 1) : undefined;
    trie = Trie.set(trie, from, rest, store.owner);
  }
  if (to !== undefined) {
    const ids = trie?.get(to) ?? [];
    trie = Trie.set(trie, to, ids.toSpliced(placeOf(ids, id), 0, id), store.owner);
  }
  store.write(index.slot, trie);
}

/** Where `id` is, or belongs, in a sorted list. */
export function placeOf(ids: readonly number[], id: number): number {
  let low = 0;
  for (let high = ids.length; low < high;) {
    const middle = low + high >>> 1;
    if (ids[middle] < id) low = middle + 1;
    else high = middle;
  }
  return low;
}
