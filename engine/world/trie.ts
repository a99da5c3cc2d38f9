import { type Digest, Digestible, Hasher } from "./digest.ts";

/** Stands for one stretch of writing. Its holder may change in place only what it made itself. */
export type Owner = object;

const BITS = 5;
const MASK = 31;

/**
 * A copy-on-write map from whole numbers below 2³² to values, in key order. A write copies the few
 * nodes above one key, so keeping an old root costs nothing and keeps the old contents whole.
 * The empty trie is `undefined`.
 */
export class Trie<V> extends Digestible {
  #digest: Digest | undefined;

  private constructor(
    private readonly owner: Owner,
    private readonly shift: number,
    private readonly slots: unknown[],
    public size: number,
  ) {
    super();
  }

  get(key: number): V | undefined {
    if (key >>> this.shift > MASK) return undefined;
    let slot = this.slots[key >>> this.shift];
    for (let shift = this.shift - BITS; shift >= 0 && slot !== undefined; shift -= BITS) {
      slot = (slot as Trie<V>).slots[key >>> shift & MASK];
    }
    return slot as V | undefined;
  }

  /** The trie with `key` set to `value`, or without `key` if `value` is `undefined`. */
  static set<V>(
    trie: Trie<V> | undefined,
    key: number,
    value: V | undefined,
    owner: Owner,
  ): Trie<V> | undefined {
    if (value === undefined && trie?.get(key) === undefined) return trie;
    let shift = trie?.shift ?? 0;
    while (key >>> shift > MASK) {
      shift += BITS;
      if (trie) trie = new Trie(owner, shift, [trie], trie.size);
    }
    return Trie.#write(trie, shift, key, value, owner);
  }

  static #write<V>(
    old: Trie<V> | undefined,
    shift: number,
    key: number,
    value: V | undefined,
    owner: Owner,
  ): Trie<V> | undefined {
    const node = old?.owner === owner
      ? old
      : new Trie<V>(owner, shift, old ? old.slots.slice() : [], old?.size ?? 0);
    const index = key >>> shift & MASK;
    node.#digest = undefined;
    if (shift === 0) {
      node.size += Number(value !== undefined) - Number(node.slots[index] !== undefined);
      node.slots[index] = value;
    } else {
      const before = node.slots[index] as Trie<V> | undefined;
      node.size -= before?.size ?? 0;
      const after = Trie.#write(before, shift - BITS, key, value, owner);
      node.size += after?.size ?? 0;
      node.slots[index] = after;
    }
    return node.size === 0 ? undefined : node;
  }

  forEach(visit: (value: V, key: number) => void, base = 0): void {
    const span = 1 << this.shift;
    for (let i = 0; i < this.slots.length; i++) {
      const slot = this.slots[i];
      if (slot === undefined) continue;
      if (this.shift === 0) visit(slot as V, base + i);
      else (slot as Trie<V>).forEach(visit, base + i * span);
    }
  }

  /** `test` is given its other argument, so that a hot caller need not make a closure. */
  keysWhere<A>(test: (value: V, a: A) => boolean, a: A, keys: number[] = [], base = 0): number[] {
    const { slots, shift } = this;
    for (let i = 0; i < slots.length; i++) {
      const slot = slots[i];
      if (slot === undefined) continue;
      if (shift > 0) (slot as Trie<V>).keysWhere(test, a, keys, base + i * (1 << shift));
      else if (test(slot as V, a)) keys.push(base + i);
    }
    return keys;
  }

  map<R>(convert: (value: V, key: number) => R): R[] {
    const results: R[] = [];
    this.forEach((value, key) => results.push(convert(value, key)));
    return results;
  }

  /** A sum over the entries, so it depends on them alone and not on the trie's height. */
  digest(base = 0): Digest {
    if (this.#digest) return this.#digest;
    let a = 0;
    let b = 0;
    for (let i = 0; i < this.slots.length; i++) {
      const slot = this.slots[i];
      if (slot === undefined) continue;
      const part = this.shift === 0
        ? new Hasher().word(base + i).value(slot).finish()
        : (slot as Trie<V>).digest(base + i * (1 << this.shift));
      a = a + part.a | 0;
      b = b + part.b | 0;
    }
    return this.#digest = { a, b };
  }
}
