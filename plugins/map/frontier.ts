/** The bookkeeping of a best-first search over a grid's cells. */

/** Tables for more cells than this are not kept between searches. */
const MOST_KEPT = 1 << 21;
/** Sums of 1 and √2 that differ by less than this are equal but for rounding. */
const ROUNDING = 1e-7;

let spare: Frontier | undefined;

export class Frontier {
  /** Of the cheapest way to each cell that has been reached. */
  readonly costs: Float64Array;
  readonly cameFrom: Int32Array;
  /** `#round` if a cell has been reached, and one more once it is settled. Nothing is cleared. */
  readonly #marks: Uint32Array;
  #round = 0;
  /** A binary heap, lowest key first. */
  readonly #cells: number[] = [];
  readonly #keys: number[] = [];
  #size = 0;

  private constructor(cells: number) {
    this.costs = new Float64Array(cells);
    this.cameFrom = new Int32Array(cells);
    this.#marks = new Uint32Array(cells);
  }

  /** It is good until the next call. */
  static from(start: number, cells: number): Frontier {
    const fits = spare && spare.costs.length >= cells && spare.#round < 0xfffffff0;
    const frontier = fits ? spare! : new Frontier(cells);
    if (cells <= MOST_KEPT) spare = frontier;
    frontier.#round += 2;
    frontier.#size = 0;
    frontier.reach(start, start, 0, 0);
    return frontier;
  }

  /** Notes a way to a cell, if it is the cheapest yet. `estimate` is of what is left from there. */
  reach(cell: number, from: number, cost: number, estimate: number): void {
    const mark = this.#marks[cell];
    if (mark > this.#round || (mark === this.#round && cost > this.costs[cell] - ROUNDING)) return;
    this.#marks[cell] = this.#round;
    this.costs[cell] = cost;
    this.cameFrom[cell] = from;
    const [cells, keys, key] = [this.#cells, this.#keys, cost + estimate];
    let at = this.#size++;
    for (let above = at - 1 >> 1; at > 0 && keys[above] > key; above = at - 1 >> 1) {
      cells[at] = cells[above];
      keys[at] = keys[above];
      at = above;
    }
    cells[at] = cell;
    keys[at] = key;
  }

  /** Settles the most promising cell. With none left, -1. */
  next(): number {
    while (this.#size > 0) {
      const cell = this.#pop();
      if (this.#marks[cell] > this.#round) continue;
      this.#marks[cell] += 1;
      return cell;
    }
    return -1;
  }

  #pop(): number {
    const cells = this.#cells;
    const keys = this.#keys;
    const top = cells[0];
    const size = --this.#size;
    const key = keys[size];
    let at = 0;
    for (let below = 1; below < size; below = 2 * at + 1) {
      if (below + 1 < size && keys[below + 1] < keys[below]) below += 1;
      if (keys[below] >= key) break;
      cells[at] = cells[below];
      keys[at] = keys[below];
      at = below;
    }
    cells[at] = cells[size];
    keys[at] = key;
    return top;
  }
}
