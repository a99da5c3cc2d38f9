/** A* over a grid of open and blocked cells. */
import type { Point } from "./geometry.ts";

export interface Search {
  width: number;
  /** Row by row; not 0 where the way is blocked. */
  blocked: Uint8Array;
  from: Point;
  to: Point;
  diagonal: boolean;
  /** If `to` cannot be reached, go to the nearest cell that can. */
  nearest: boolean;
}

export interface Found {
  /** From the first cell to the last; `null` if there is no way. */
  path: Point[] | null;
  cost: number | null;
  /** How many cells were looked at. */
  effort: number;
}

const STEPS = [[0, -1], [0, 1], [-1, 0], [1, 0], [-1, -1], [1, -1], [-1, 1], [1, 1]];

/** A binary heap of cells, lowest key first. */
class Frontier {
  readonly #cells: number[] = [];
  readonly #keys: number[] = [];

  push(cell: number, key: number): void {
    let at = this.#cells.length;
    for (let above = at - 1 >> 1; at > 0 && this.#keys[above] > key; above = at - 1 >> 1) {
      this.#put(at, this.#cells[above], this.#keys[above]);
      at = above;
    }
    this.#put(at, cell, key);
  }

  pop(): number | undefined {
    const top = this.#cells[0];
    const [cell, key] = [this.#cells.pop()!, this.#keys.pop()!];
    const size = this.#cells.length;
    let at = 0;
    for (let below = 1; below < size; below = 2 * at + 1) {
      if (below + 1 < size && this.#keys[below + 1] < this.#keys[below]) below += 1;
      if (this.#keys[below] >= key) break;
      this.#put(at, this.#cells[below], this.#keys[below]);
      at = below;
    }
    if (size > 0) this.#put(at, cell, key);
    return top;
  }

  #put(at: number, cell: number, key: number): void {
    this.#cells[at] = cell;
    this.#keys[at] = key;
  }
}

export function search({ width, blocked, from, to, diagonal, nearest }: Search): Found {
  const height = blocked.length / width;
  const estimate = (x: number, y: number): number => {
    const [dx, dy] = [Math.abs(x - to.x), Math.abs(y - to.y)];
    return dx + dy - (diagonal ? (2 - Math.SQRT2) * Math.min(dx, dy) : 0);
  };
  const open = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x < width && y < height && blocked[y * width + x] === 0;
  const steps = diagonal ? STEPS : STEPS.slice(0, 4);
  const costs = new Float64Array(blocked.length).fill(Infinity);
  const cameFrom = new Int32Array(blocked.length);
  const done = new Uint8Array(blocked.length);
  const frontier = new Frontier();
  const start = from.y * width + from.x;
  let [best, gap, effort] = [start, Infinity, 0];
  costs[start] = 0;
  frontier.push(start, 0);

  for (let cell = frontier.pop(); cell !== undefined && gap > 0; cell = frontier.pop()) {
    if (done[cell]) continue;
    done[cell] = 1;
    effort += 1;
    const [x, y] = [cell % width, Math.floor(cell / width)];
    if (estimate(x, y) < gap) [best, gap] = [cell, estimate(x, y)];
    for (const [dx, dy] of steps) {
      const corner = dx !== 0 && dy !== 0;
      if (!open(x + dx, y + dy) || (corner && !(open(x + dx, y) && open(x, y + dy)))) continue;
      const next = cell + dy * width + dx;
      const cost = costs[cell] + (corner ? Math.SQRT2 : 1);
      if (done[next] || cost >= costs[next]) continue;
      costs[next] = cost;
      cameFrom[next] = cell;
      frontier.push(next, cost + estimate(x + dx, y + dy));
    }
  }
  if (gap > 0 && !nearest) return { path: null, cost: null, effort };
  const cells = [best];
  while (cells.at(-1) !== start) cells.push(cameFrom[cells.at(-1)!]);
  const path = cells.reverse().map((cell) => ({ x: cell % width, y: Math.floor(cell / width) }));
  return { path, cost: costs[best], effort };
}
