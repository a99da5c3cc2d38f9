/** A* from tile to tile: for four directions, and for getting near what cannot be reached. */
import { Frontier } from "./frontier.ts";
import type { Point } from "./geometry.ts";
import type { Walls } from "./walls.ts";

export interface Found {
  /** From the first tile to the last; `null` if there is no way. */
  path: Point[] | null;
  /** How many steps of work it took. */
  effort: number;
}

const STEPS = [[0, -1], [0, 1], [-1, 0], [1, 0], [-1, -1], [1, -1], [-1, 1], [1, 1]];

/** The length of the shortest way over open ground. */
export function octile(dx: number, dy: number): number {
  const across = Math.abs(dx);
  const down = Math.abs(dy);
  return across + down - (2 - Math.SQRT2) * Math.min(across, down);
}

/** Every tile on the way to a cell. From one noted cell to the next, the diagonal comes first. */
export function trace({ cameFrom }: Frontier, end: number, width: number): Point[] {
  const cells = [end];
  for (let cell = end; cameFrom[cell] !== cell; cell = cameFrom[cell]) cells.push(cameFrom[cell]);
  let x = cells.at(-1)! % width;
  let y = Math.floor(cells.at(-1)! / width);
  const path: Point[] = [Object.freeze({ x, y })];
  for (let i = cells.length - 2; i >= 0; i--) {
    const toX = cells[i] % width;
    const toY = Math.floor(cells[i] / width);
    while (x !== toX || y !== toY) {
      x += Math.sign(toX - x);
      y += Math.sign(toY - y);
      path.push(Object.freeze({ x, y }));
    }
  }
  return path;
}

/** If `to` cannot be reached, the path goes to the nearest tile that can. */
export function search(walls: Walls, from: Point, to: Point, diagonal: boolean): Found {
  const { width, height } = walls;
  const estimate = (x: number, y: number): number =>
    diagonal ? octile(x - to.x, y - to.y) : Math.abs(x - to.x) + Math.abs(y - to.y);
  const steps = diagonal ? STEPS : STEPS.slice(0, 4);
  let best = from.y * width + from.x;
  const frontier = Frontier.from(best, width * height);
  const isInside = to.x >= 0 && to.y >= 0 && to.x < width && to.y < height;
  const closest = isInside && !walls.blocks(to.x, to.y) ? 0 : 1;
  let [gap, effort] = [Infinity, 0];

  for (let cell = frontier.next(); cell >= 0 && gap > closest; cell = frontier.next()) {
    effort += 1;
    const [x, y] = [cell % width, Math.floor(cell / width)];
    if (estimate(x, y) < gap) [best, gap] = [cell, estimate(x, y)];
    for (const [dx, dy] of steps) {
      const corner = dx !== 0 && dy !== 0;
      if (walls.blocks(x + dx, y + dy)) continue;
      if (corner && (walls.blocks(x + dx, y) || walls.blocks(x, y + dy))) continue;
      const cost = frontier.costs[cell] + (corner ? Math.SQRT2 : 1);
      frontier.reach(cell + dy * width + dx, cell, cost, estimate(x + dx, y + dy));
    }
  }
  return { path: trace(frontier, best, width), effort };
}
