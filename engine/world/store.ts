import type { Owner } from "./trie.ts";

/** A numbered place in a {@link Root}; the type says what lives there. */
export type Slot<T> = number & { readonly holds?: T };

/** Hands out the slots of one bundle's worlds. */
export class Layout {
  size = 0;

  slot<T>(): Slot<T> {
    return this.size++;
  }
}

/** Slots come in pages, so that a write copies one page and the list of pages. */
const PAGE_BITS = 4;
const PAGE_MASK = 15;
const BLANK_PAGE: unknown[] = Array.from({ length: 1 << PAGE_BITS });

/** All that a world holds at one moment. Once {@link Store.mark} has returned it, it never changes. */
export type Root = readonly (readonly unknown[])[];

/**
 * Every write to a world passes through here. All structures under the root are copy-on-write, so
 * a rollback, a checkpoint and a fork are each one pointer, and the first write after one pays for
 * the path that it touches.
 */
export class Store {
  #root: unknown[][];
  /** The root at the last mark. A page that differs from its page is this store's own. */
  #sealed: Root;
  owner: Owner = {};
  /** While this is set, each slot that is read is added to it. */
  reads: number[] | undefined;

  constructor(root: Root) {
    this.#sealed = this.#root = root as unknown[][];
  }

  static blank({ size }: Layout): Store {
    const pages: unknown[][] = [];
    for (let slot = 0; slot < size; slot += 1 << PAGE_BITS) pages.push(BLANK_PAGE);
    return new Store(pages);
  }

  read<T>(slot: Slot<T>): T | undefined {
    if (this.reads !== undefined) note(this.reads, slot);
    return this.#root[slot >> PAGE_BITS][slot & PAGE_MASK] as T | undefined;
  }

  write<T>(slot: Slot<T>, value: T | undefined): void {
    const at = slot >> PAGE_BITS;
    if (this.#root === this.#sealed) this.#root = this.#root.slice();
    if (this.#root[at] === this.#sealed[at]) this.#root[at] = this.#root[at].slice();
    this.#root[at][slot & PAGE_MASK] = value;
  }

  /** Seals what has been written so far and returns it. */
  mark(): Root {
    if (this.#root !== this.#sealed) this.rewind(this.#root);
    return this.#root;
  }

  rewind(root: Root): void {
    // An owner that has written nothing owns nothing, and may go on.
    if (this.#root !== this.#sealed) this.owner = {};
    this.#sealed = this.#root = root as unknown[][];
  }
}

function note(slots: number[], slot: number): void {
  for (let i = slots.length - 1; i >= 0; i--) if (slots[i] === slot) return;
  slots.push(slot);
}
