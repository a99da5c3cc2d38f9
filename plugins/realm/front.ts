/**
 * A front is a queue of tiles, kept as text: a tick then reads only the tiles that it tries,
 * where a list of thousands of numbers would be checked and copied whole.
 */
import { SHORE, type Spot } from "../terrain/schemas.ts";
import type { RealmContext } from "./schemas.ts";
import { eachEdge } from "./survey.ts";

export const WIDTH = 4;
/** The 64 characters from `0` on. */
const ZERO = 48;

export function pack(tiles: readonly number[]): string {
  let text = "";
  for (let from = 0; from < tiles.length; from += 1024) {
    const codes: number[] = [];
    for (let i = from; i < Math.min(from + 1024, tiles.length); i++) {
      const it = tiles[i];
      codes.push(
        ZERO + (it >> 18),
        ZERO + (it >> 12 & 63),
        ZERO + (it >> 6 & 63),
        ZERO + (it & 63),
      );
    }
    text += String.fromCharCode(...codes);
  }
  return text;
}

/** As `y << 12 | x`. */
export function tileAt(front: string, index: number): number {
  const at = index * WIDTH;
  return front.charCodeAt(at) - ZERO << 18 | front.charCodeAt(at + 1) - ZERO << 12 |
    front.charCodeAt(at + 2) - ZERO << 6 | front.charCodeAt(at + 3) - ZERO;
}

/** The target's land beside the realm's: nearest to `aim` first, so a few troops strike there. */
export function frontBetween(ctx: RealmContext, realm: number, target: number, aim?: Spot): string {
  const heights = ctx.gridOf("terrain", "heights");
  const found = new Set<number>();
  eachEdge(ctx, realm, target, (x, y, owner) => {
    if (owner === target && (target !== 0 || heights.get(x, y) >= SHORE)) found.add(y << 12 | x);
  });
  const { x, y } = aim ?? ctx.get(realm, "seat")!;
  const ranked = Float64Array.from(found, (tile) => {
    const dx = (tile & 4095) - x, dy = (tile >> 12) - y;
    return (dx * dx + dy * dy) * 0x1000000 + tile;
  }).sort();
  return pack(Array.from(ranked, (it) => it % 0x1000000));
}
