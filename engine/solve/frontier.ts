import type { Checkpoint } from "../sim/world.ts";
import type { State } from "./graph.ts";

export interface Entry {
  state: State;
  distance: number;
  /** Without one, the state is reached again by its moves. */
  checkpoint: Checkpoint | undefined;
}

function before(left: Entry, right: Entry): boolean {
  return (left.distance - right.distance || left.state.id - right.state.id) < 0;
}

/** The states to explore: the nearest to a win first, and then the oldest. A binary heap. */
export class Frontier {
  readonly #heap: Entry[] = [];
  #held = 0;

  /** Checkpoints are most of a search's memory, so no more than `maxHeld` are kept. */
  constructor(private maxHeld: number) {}

  get size(): number {
    return this.#heap.length;
  }

  add(state: State, distance: number, checkpoint: Checkpoint): void {
    const room = this.#held < this.maxHeld;
    if (room) this.#held++;
    const entry = { state, distance, checkpoint: room ? checkpoint : undefined };
    const heap = this.#heap;
    let at = heap.length;
    for (; at > 0 && before(entry, heap[at - 1 >> 1]); at = at - 1 >> 1) {
      heap[at] = heap[at - 1 >> 1];
    }
    heap[at] = entry;
  }

  take(): Entry | undefined {
    const heap = this.#heap;
    const [first] = heap;
    const last = heap.pop();
    if (first?.checkpoint) this.#held--;
    if (heap.length === 0) return first;
    let at = 0;
    for (let child = 1; child < heap.length; at = child, child = 2 * at + 1) {
      if (child + 1 < heap.length && before(heap[child + 1], heap[child])) child++;
      if (!before(heap[child], last!)) break;
      heap[at] = heap[child];
    }
    heap[at] = last!;
    return first;
  }
}
