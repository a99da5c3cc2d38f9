import { Hasher } from "./digest.ts";
import { equal, type Json, type JsonObject, weigh } from "./json.ts";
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
  /** In id order: every entity whose value might have the fields of `where`, and perhaps more. */
  candidates(store: Store, where: JsonObject): readonly number[];
}

/** Entity ids by a hash of some fields. It is derived from the values, so it is never saved. */
interface Index {
  fields: readonly string[];
  slot: Slot<Trie<readonly number[]>>;
}

/** Up to this many values, looking at each is cheaper than hashing for an index. */
const FEW = 8;
const NONE: readonly number[] = [];

const always = (): boolean => true;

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

function agree(value: Json, where: JsonObject, fields: readonly string[]): boolean {
  for (let i = fields.length - 1; i >= 0; i--) {
    if (!equal(where[fields[i]], fieldOf(value, fields[i]))) return false;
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
    const before = this.get(store, id);
    if (equal(value, before)) return;
    this.quota.add(
      store,
      (value === undefined ? 0 : weigh(value)) - (before === undefined ? 0 : weigh(before)),
    );
    store.write(this.slot, Trie.set(store.read(this.slot), id, value, store.owner));
    for (const index of this.#indexes) {
      const kept = (field: string): boolean => fieldOf(before, field) === fieldOf(value, field);
      if (before && value && index.fields.every(kept)) continue;
      const from = before === undefined ? undefined : keyOf(index, before);
      const to = value === undefined ? undefined : keyOf(index, value);
      if (from === to) continue;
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
  }

  candidates(store: Store, where: JsonObject): readonly number[] {
    const values = store.read(this.slot);
    if (!values) return NONE;
    for (const index of this.#indexes) {
      if (!hasAll(where, index.fields)) continue;
      if (values.size > FEW) return store.read(index.slot)?.get(keyOf(index, where)) ?? NONE;
      return values.keysWhere(agree, where, index.fields);
    }
    return values.keysWhere(always, where, undefined);
  }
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
