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

/** All that a world holds at one moment. Once {@link Store.mark} has returned it, it never changes. */
export type Root = readonly unknown[];

/**
 * Every write to a world passes through here. All structures under the root are copy-on-write, so
 * a rollback, a checkpoint and a fork are each one pointer, and the first write after one pays for
 * the path that it touches.
 */
export class Store {
  #root: unknown[];
  #rootOwner: Owner | undefined;
  owner: Owner = {};
  /** While this is set, each slot that is read is added to it. */
  reads: number[] | undefined;

  constructor(root: Root) {
    this.#root = root as unknown[];
  }

  static blank(layout: Layout): Store {
    return new Store(Array.from({ length: layout.size }));
  }

  read<T>(slot: Slot<T>): T | undefined {
    if (this.reads !== undefined && !this.reads.includes(slot)) this.reads.push(slot);
    return this.#root[slot] as T | undefined;
  }

  write<T>(slot: Slot<T>, value: T | undefined): void {
    if (this.#rootOwner !== this.owner) {
      this.#root = this.#root.slice();
      this.#rootOwner = this.owner;
    }
    this.#root[slot] = value;
  }

  /** Seals what has been written so far and returns it. */
  mark(): Root {
    this.owner = {};
    return this.#root;
  }

  rewind(root: Root): void {
    this.owner = {};
    this.#root = root as unknown[];
  }
}
