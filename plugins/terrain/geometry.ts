import type { Spot } from "./schemas.ts";

export function distance(a: Spot, b: Spot): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

export function lengthOf(path: readonly Spot[]): number {
  return path.reduce((sum, to, i) => i === 0 ? 0 : sum + distance(path[i - 1], to), 0);
}

/** Where one is after so many tiles of a path, and which way one faces. */
export function along(path: readonly Spot[], tiles: number): Spot & { facing: "left" | "right" } {
  for (let i = 1; i < path.length; i++) {
    const [from, to] = [path[i - 1], path[i]];
    const leg = distance(from, to);
    if (tiles < leg) {
      const part = (a: number, b: number): number =>
        Math.round(10 * (a + (b - a) * tiles / leg)) / 10;
      const facing = to.x < from.x ? "left" : "right";
      return { x: part(from.x, to.x), y: part(from.y, to.y), facing };
    }
    tiles -= leg;
  }
  return { ...path.at(-1)!, facing: "right" };
}

/** Searches outward in squares, and gives the first tile that `fits`. */
export function nearest(
  { x, y }: Spot,
  radius: number,
  fits: (x: number, y: number) => boolean,
): Spot | undefined {
  for (let ring = 0; ring <= radius; ring++) {
    for (let i = 0; i <= 2 * ring; i++) {
      const aside = i % 2 === 0 ? i / 2 : -(i + 1) / 2;
      if (fits(x + aside, y - ring)) return { x: x + aside, y: y - ring };
      if (fits(x + aside, y + ring)) return { x: x + aside, y: y + ring };
      if (fits(x - ring, y + aside)) return { x: x - ring, y: y + aside };
      if (fits(x + ring, y + aside)) return { x: x + ring, y: y + aside };
    }
  }
  return undefined;
}

export function eachWithin(
  { x, y }: Spot,
  radius: number,
  visit: (x: number, y: number) => void,
): void {
  for (let dy = -radius; dy <= radius; dy++) {
    const half = Math.floor(Math.sqrt(radius * radius + radius - dy * dy));
    for (let dx = -half; dx <= half; dx++) visit(x + dx, y + dy);
  }
}
