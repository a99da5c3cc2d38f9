import type { Content } from "../content/content.ts";
import type { Root } from "../world/store.ts";
import type { Runner } from "./runner.ts";
import type { Simulation } from "./simulation.ts";

/**
 * A value worked out from a world, kept until something that it read changes. The structures under
 * a sealed root never change, so comparing pointers tells. It is for onlookers only: inside the
 * simulation, a mod's fuel would come to depend on what happened to be kept.
 */
export class Derived<T> {
  #content: Content | undefined;
  #root: Root = [];
  #slots: number[] = [];
  #value: T | undefined;

  constructor(private work: (runner: Runner) => T) {}

  of(simulation: Simulation): T {
    const { runner, store } = simulation;
    if (runner.content === this.#content && store.agrees(this.#root, this.#slots)) {
      return this.#value!;
    }
    const slots: number[] = store.reads = [];
    try {
      this.#value = simulation.look(this.work);
    } finally {
      store.reads = undefined;
    }
    this.#content = runner.content;
    this.#root = store.mark();
    this.#slots = slots;
    return this.#value;
  }
}
