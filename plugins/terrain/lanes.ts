/** Ships steer by a coarse chart, so that a route costs about the same on any map. */
import { BLOCK, type Grid, type GridView, unrun } from "tickwright";
import type { Heights } from "./generate.ts";
import { type AnyContext, SHORE, type Spot } from "./schemas.ts";

const MOST_ACROSS = 250;
/** Water with less of the chart than this is a pond. */
const LEAST_SEA = 0.01;
const AROUND = [[0, 0], [1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [-1, 1], [1, -1], [-1, -1]];

type Size = { width: number; height: number };

/** `step` is the tiles along a chart cell's side. A rim of land spares checks at the edges. */
function chartOf({ width, height }: Size): { step: number; across: number; down: number } {
  const step = Math.ceil(Math.max(width, height) / MOST_ACROSS);
  return { step, across: Math.ceil(width / step) + 2, down: Math.ceil(height / step) + 2 };
}

/** Visits open cells outward from `start` until `isGoal`, noting in `came` the way back. */
function flood(
  open: Int32Array,
  across: number,
  start: number,
  came: Int32Array,
  isGoal?: Int32Array,
): number[] {
  const steps = AROUND.slice(1).map(([x, y]) => y * across + x);
  const queue = [came[start] = start];
  for (let i = 0; i < queue.length; i++) {
    const at = queue[i];
    if (isGoal?.[at]) return queue.slice(0, i + 1);
    for (let side = 0; side < steps.length; side++) {
      const next = at + steps[side];
      if (open[next] === 0 || came[next] !== 0) continue;
      came[next] = at;
      queue.push(next);
    }
  }
  return queue;
}

/** Numbers each sea, in the cells whose middle tile it covers. */
export function chartSeas(heights: Heights, lanes: Grid): void {
  const { step, across, down } = chartOf(heights);
  const open = new Int32Array(across * down);
  for (let row = 1, y = step >> 1; y < heights.height; row++, y += step) {
    for (let column = 1, x = step >> 1; x < heights.width; column++, x += step) {
      open[row * across + column] = Number(heights.cells[y * heights.width + x] < SHORE);
    }
  }
  const came = new Int32Array(open.length);
  for (let start = 0; start < open.length; start++) {
    if (!open[start] || came[start]) continue;
    const sea = flood(open, across, start, came);
    if (sea.length < LEAST_SEA * open.length) continue;
    for (const at of sea) lanes.set(at % across, Math.floor(at / across), start);
  }
}

export class Seas {
  readonly #size: Size;
  readonly #chart: ReturnType<typeof chartOf>;
  readonly #lanes: GridView;
  readonly #heights: GridView;

  constructor(private ctx: AnyContext) {
    this.#size = ctx.call("terrain.size");
    this.#chart = chartOf(this.#size);
    this.#lanes = ctx.gridOf("terrain", "lanes");
    this.#heights = ctx.gridOf("terrain", "heights");
  }

  /** Whether it is land that a ship can reach. */
  isShore(x: number, y: number): boolean {
    const heights = this.#heights;
    if (heights.get(x, y) < SHORE) return false;
    const isWet = heights.get(x + 1, y) < SHORE || heights.get(x - 1, y) < SHORE ||
      heights.get(x, y + 1) < SHORE || heights.get(x, y - 1) < SHORE;
    return isWet && this.#berth({ x, y }) !== 0;
  }

  /** The corners of a short way by sea, from whichever of `starts` is nearest to `goal`. */
  route(starts: readonly Spot[], goal: Spot): Spot[] | null {
    const { step, across } = this.#chart;
    const [open, last] = [this.#open(), this.#berth(goal)];
    const startAt = new Int32Array(open.length);
    const berths = starts.map((start) => this.#berth(start));
    if (last === 0 || !berths.some((at) => open[at] === open[last])) return null;
    berths.forEach((at, i) => startAt[at] = i + 1);
    const came = new Int32Array(open.length);
    const reached = flood(open, across, last, came, startAt);
    this.ctx.spend(reached.length * 8);
    const first = reached.at(-1)!;
    const corners = [first];
    for (let at = first; at !== last; at = came[at]) {
      if (!isClear(open, across, corners.at(-1)!, came[at])) corners.push(at);
    }
    const middle = (at: number): Spot => ({
      x: (at % across - 1) * step + (step >> 1),
      y: (Math.floor(at / across) - 1) * step + (step >> 1),
    });
    return [starts[startAt[first] - 1], ...[...corners, last].map(middle), goal];
  }

  /** The chart's cell of sea at or beside a tile, or 0. */
  #berth({ x, y }: Spot): number {
    const { step, across } = this.#chart;
    const [column, row] = [Math.floor(x / step) + 1, Math.floor(y / step) + 1];
    const found = AROUND.find(([dx, dy]) => this.#lanes.get(column + dx, row + dy) !== 0);
    return found ? (row + found[1]) * across + column + found[0] : 0;
  }

  #open(): Int32Array {
    const { across, down } = this.#chart;
    const [open, block] = [new Int32Array(across * down), new Int32Array(BLOCK * BLOCK)];
    for (let top = 0; top < down; top += BLOCK) {
      for (let left = 0; left < across; left += BLOCK) {
        unrun(this.#lanes.block(left, top), block);
        for (let i = 0; i < block.length; i++) {
          if (block[i] !== 0) open[(top + (i >> 4)) * across + left + (i & 15)] = block[i];
        }
      }
    }
    return open;
  }
}

function isClear(open: Int32Array, across: number, from: number, to: number): boolean {
  const x = from % across, y = Math.floor(from / across);
  const dx = to % across - x, dy = Math.floor(to / across) - y;
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  for (let i = 1; i < steps; i++) {
    const at = Math.round(y + dy * i / steps) * across + Math.round(x + dx * i / steps);
    if (open[at] === 0) return false;
  }
  return true;
}
