import type { Content } from "../content/content.ts";
import type { Root } from "../world/store.ts";
import type { Runner } from "./runner.ts";
import type { Simulation } from "./simulation.ts";

/**
 * A value worked out from a world, kept until something that it read changes. The structures under
 * a sealed root never change, so comparing pointers tells. It is for onlookers only: inside the
 * simulation, a mod's fuel would come to depend on what happened to be kept.
 */
export abstract class Derived<T> {
  #content: Content | undefined;
  /** The last root at which the value held. */
  #root: Root | undefined;
  /** Each slot that was read, followed by what it held. */
  readonly #read: unknown[] = [];
  #value: T | undefined;

  protected abstract work(runner: Runner): T;

  of(simulation: Simulation): T {
    const { runner, store } = simulation;
    const read = this.#read;
    const root = store.mark();
    if (runner.content === this.#content) {
      if (root === this.#root) return this.#value!;
      let i = 0;
      while (i < read.length && store.read(read[i] as number) === read[i + 1]) i += 2;
      if (i === read.length) {
        this.#root = root;
        return this.#value!;
      }
    }
    const slots: number[] = store.reads = [];
    try {
      this.#value = simulation.look(() => this.work(runner));
    } finally {
      store.reads = undefined;
    }
    this.#content = runner.content;
    this.#root = root;
    if (read.length > 2 * slots.length) read.length = 2 * slots.length;
    for (let i = 0; i < slots.length; i++) {
      read[2 * i] = slots[i];
      read[2 * i + 1] = store.read(slots[i]);
    }
    return this.#value;
  }
}
