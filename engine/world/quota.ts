import type { Layout, Slot, Store } from "./store.ts";

/** Counts about how many bytes one plugin keeps in a world, and stops it at a cap. */
export class Quota {
  readonly #used: Slot<number>;

  constructor(layout: Layout, readonly plugin: string, readonly cap: number) {
    this.#used = layout.slot();
  }

  add(store: Store, bytes: number): void {
    if (bytes === 0) return;
    const used = (store.read(this.#used) ?? 0) + bytes;
    if (bytes > 0 && used > this.cap) {
      throw new RangeError(
        `"${this.plugin}" may keep ${this.cap} bytes in a world (state, components, grids and ` +
          `timers), and this would make ${used}`,
      );
    }
    store.write(this.#used, used);
  }
}
