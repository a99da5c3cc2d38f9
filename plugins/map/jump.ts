/**
 * Jump point search, for eight directions. A shortest path need only turn just past the corner of
 * a wall, so the search runs along lines to such corners and queues nothing in between.
 */
import { Frontier } from "./frontier.ts";
import type { Point } from "./geometry.ts";
import { type Found, octile, trace } from "./search.ts";
import type { Lines, Walls } from "./walls.ts";

const NONE = -1;

/** Going up the numbers from `at`: the goal, or the first tile past a wall's end on either side. */
function scanUp({ words, stride }: Lines, at: number, line: number, goal: number): number {
  const base = (line + 1) * stride + 1;
  let mask = -1 << (at + 1 & 31);
  for (let i = base + (at + 1 >> 5);; i++, mask = -1) {
    const before = words[i - stride];
    const after = words[i + stride];
    const stops = mask & (words[i] |
      (before << 1 | words[i - stride - 1] >>> 31) & ~before |
      (after << 1 | words[i + stride - 1] >>> 31) & ~after);
    if (stops === 0) continue;
    const bit = 31 - Math.clz32(stops & -stops);
    const stop = (i - base << 5) + bit;
    if (goal > at && goal <= stop) return goal;
    return words[i] >>> bit & 1 ? NONE : stop;
  }
}

/** As {@link scanUp}, the other way. */
function scanDown({ words, stride }: Lines, at: number, line: number, goal: number): number {
  const base = (line + 1) * stride + 1;
  let mask = -1 >>> 31 - (at - 1 & 31);
  for (let i = base + (at - 1 >> 5);; i--, mask = -1) {
    const before = words[i - stride];
    const after = words[i + stride];
    const stops = mask & (words[i] |
      (before >>> 1 | words[i - stride + 1] << 31) & ~before |
      (after >>> 1 | words[i + stride + 1] << 31) & ~after);
    if (stops === 0) continue;
    const bit = 31 - Math.clz32(stops);
    const stop = (i - base << 5) + bit;
    if (goal !== NONE && goal < at && goal >= stop) return goal;
    return words[i] >>> bit & 1 ? NONE : stop;
  }
}

class Jumps {
  effort = 0;
  readonly frontier: Frontier;
  /** The cell that is being expanded. */
  #cell = 0;

  constructor(private walls: Walls, from: Point, private to: Point) {
    this.frontier = Frontier.from(from.y * walls.width + from.x, walls.width * walls.height);
  }

  expand(cell: number): void {
    const { walls, frontier } = this;
    const { width } = walls;
    const from = frontier.cameFrom[cell];
    const cost = frontier.costs[cell];
    const x = cell % width;
    const y = (cell - x) / width;
    const dx = x - from % width;
    const dy = y - Math.floor(from / width);
    this.#cell = cell;
    if (from === cell) {
      for (const way of [-1, 1]) {
        this.#across(x, y, way, cost);
        this.#down(x, y, way, cost);
        for (const other of [-1, 1]) this.#slant(x, y, way, other, cost);
      }
      // Every jump ends in a straight run, which is its longer side.
    } else if (Math.abs(dx) > Math.abs(dy)) {
      const way = Math.sign(dx);
      this.#across(x, y, way, cost);
      for (let side = -1; side <= 1; side += 2) {
        if (!walls.blocks(x - way, y + side) || walls.blocks(x, y + side)) continue;
        this.#down(x, y, side, cost);
        this.#slant(x, y, way, side, cost);
      }
    } else {
      const way = Math.sign(dy);
      this.#down(x, y, way, cost);
      for (let side = -1; side <= 1; side += 2) {
        if (!walls.blocks(x + side, y - way) || walls.blocks(x + side, y)) continue;
        this.#across(x, y, side, cost);
        this.#slant(x, y, side, way, cost);
      }
    }
  }

  #across(x: number, y: number, way: number, cost: number): void {
    const { walls: { rows }, to } = this;
    const goal = y === to.y ? to.x : NONE;
    const stop = way > 0 ? scanUp(rows, x, y, goal) : scanDown(rows, x, y, goal);
    this.effort += 1;
    if (stop !== NONE) this.#reach(stop, y, cost + Math.abs(stop - x));
  }

  #down(x: number, y: number, way: number, cost: number): void {
    const { walls: { columns }, to } = this;
    const goal = x === to.x ? to.y : NONE;
    const stop = way > 0 ? scanUp(columns, y, x, goal) : scanDown(columns, y, x, goal);
    this.effort += 1;
    if (stop !== NONE) this.#reach(x, stop, cost + Math.abs(stop - y));
  }

  #slant(x: number, y: number, dx: number, dy: number, cost: number): void {
    const { walls, to } = this;
    while (!walls.blocks(x + dx, y) && !walls.blocks(x, y + dy) && !walls.blocks(x + dx, y + dy)) {
      x += dx;
      y += dy;
      cost += Math.SQRT2;
      if (x === to.x && y === to.y) return this.#reach(x, y, cost);
      this.#across(x, y, dx, cost);
      this.#down(x, y, dy, cost);
    }
  }

  #reach(x: number, y: number, cost: number): void {
    const estimate = octile(x - this.to.x, y - this.to.y);
    this.frontier.reach(y * this.walls.width + x, this.#cell, cost, estimate);
  }
}

/** Both ends are open tiles. */
export function jump(walls: Walls, from: Point, to: Point): Found {
  const jumps = new Jumps(walls, from, to);
  const { frontier } = jumps;
  const goal = to.y * walls.width + to.x;
  let cell = frontier.next();
  for (; cell >= 0 && cell !== goal; cell = frontier.next()) jumps.expand(cell);
  return { path: cell === goal ? trace(frontier, goal, walls.width) : null, effort: jumps.effort };
}
