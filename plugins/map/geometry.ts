import { type Direction, t } from "tickwright";

export type Point = { x: number; y: number };
export type Spot = Point & { map: string };

/** The longest side of a map, in tiles. */
export const MAX_SIDE = 4096;

export const POINT = { x: t.integer(), y: t.integer() };
export const SPOT = { map: t.ref("map"), ...POINT };

export function ahead({ x, y }: Point, direction: Direction): Point {
  if (direction === "left" || direction === "right") {
    return { x: direction === "left" ? x - 1 : x + 1, y };
  }
  return { x, y: direction === "up" ? y - 1 : y + 1 };
}

const LEFT_OF = { up: "left", left: "down", down: "right", right: "up" } as const;
const RIGHT_OF = { up: "right", right: "down", down: "left", left: "up" } as const;

export function turned(facing: Direction, side: "left" | "right"): Direction {
  return (side === "left" ? LEFT_OF : RIGHT_OF)[facing];
}

/** The direction that best points from one tile to another. */
export function toward(from: Point, to: Point): Direction {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  if (Math.abs(dx) > Math.abs(dy)) return dx < 0 ? "left" : "right";
  return dy < 0 ? "up" : "down";
}

/** In king's moves. */
export function distance(from: Point, to: Point): number {
  return Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
}

/** `Math.hypot` differs between JavaScript engines. */
export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** As the crow flies. */
export function gap(from: Point, to: Point): number {
  return lengthOf(to.x - from.x, to.y - from.y);
}
