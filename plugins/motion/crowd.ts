/** The bodies of all loaded areas for the length of one tick, and how their boxes collide. */
import type { Grid } from "tickwright";
import type { Point } from "../map/geometry.ts";
import { grained, type MotionContext, MOVER } from "./body.ts";
import { fixturesOf, isWall } from "./walls.ts";

export type Axis = 0 | 1;

/** What stopped a box, if not the row of another body. */
export const NOTHING = -1;
export const WALL = -2;

/** The longest move along one axis. It enters at most one new line of tiles. */
export const STRIDE = 0.5;

/**
 * Lent to one crowd after another, each of which fills what it reads. Large arrays that are made
 * afresh on each tick set off collections of the whole heap, whose cost grows with the crowd too.
 */
let lent = { numbers: new Float64Array(), links: new Int32Array() };

/** A body is a row: its index in `ids` and in each column. */
export class Crowd {
  readonly ids: readonly number[];
  readonly columns: Record<string, Float64Array>;
  /** `x` and `y`, by axis. */
  readonly at: readonly [Float64Array, Float64Array];
  /** The tiles that an avatar has entered, in order, by row. */
  readonly trails: Map<number, Point[]> = new Map();
  readonly #half: readonly [Float64Array, Float64Array];
  /** Solid bodies are chained in buckets by the tile that their middle is on. */
  readonly #first: Int32Array;
  readonly #next: Int32Array;
  readonly #solid: Float64Array;
  readonly #maps: Float64Array;
  readonly #names: readonly string[];
  readonly #fixtures: Grid[] = [];

  constructor(private ctx: MotionContext) {
    const ids = this.ids = ctx.find("mover");
    const buckets = 4 << 32 - Math.clz32(ids.length);
    const size = ids.length * MOVER.length;
    if (lent.numbers.length < size || lent.links.length < buckets + ids.length) {
      lent = { numbers: new Float64Array(2 * size), links: new Int32Array(2 * buckets) };
    }
    const { numbers, links } = lent;
    const columns = this.columns = Object.fromEntries(
      MOVER.map((field, i) => [field, numbers.subarray(i * ids.length, (i + 1) * ids.length)]),
    );
    let start = 0;
    ctx.columns(null, ["mover"], (batch, _, stored) => {
      for (const field of MOVER) columns[field].set(stored[field] as Float64Array, start);
      start += batch.length;
    });
    this.at = [columns.x, columns.y];
    this.#half = [columns.halfWidth, columns.halfHeight];
    this.#solid = columns.solid;
    this.#maps = columns.map;
    this.#names = [...ctx.state.maps];
    this.#first = links.subarray(0, buckets).fill(NOTHING);
    this.#next = links.subarray(buckets, buckets + ids.length);
    for (let row = 0; row < ids.length; row++) if (this.#solid[row]) this.#link(row);
    for (const id of ctx.find("avatar")) {
      if (ids.includes(id)) this.trails.set(ids.indexOf(id), []);
    }
  }

  mapOf(row: number): string {
    return this.#names[this.#maps[row]];
  }

  /** Writes the columns to the world. */
  save(): void {
    let start = 0;
    this.ctx.columns("mover", [], (ids, stored) => {
      for (const field of MOVER) {
        (stored[field] as Float64Array).set(
          this.columns[field].subarray(start, start + ids.length),
        );
      }
      start += ids.length;
    });
  }

  placeOf(row: number): Point {
    return { x: this.at[0][row], y: this.at[1][row] };
  }

  isWall(row: number, axis: Axis, along: number, across: number): boolean {
    const { ctx } = this;
    const map = this.mapOf(row);
    const x = axis === 0 ? along : across;
    const y = axis === 0 ? across : along;
    const fixtures = this.#fixtures[this.#maps[row]] ??= fixturesOf(ctx, map);
    if (fixtures.get(x, y) > 0) return isWall(ctx, map, x, y);
    const tile = ctx.call("map.tile", { map, x, y });
    return tile === null || ctx.content("tile", tile)!.solid;
  }

  /**
   * Moves a box by up to {@link STRIDE} until it touches something, and returns what. Whatever it
   * overlaps already does not stop it, so that it can always get out.
   */
  push(row: number, axis: Axis, distance: number): number {
    let room = grained(Math.abs(distance));
    if (room === 0) return NOTHING;
    const sign = Math.sign(distance);
    const along = this.at[axis];
    const across = this.at[1 - axis];
    const depth = this.#half[axis];
    const breadth = this.#half[1 - axis];
    // Mirrored by `sign`, so that forward is always up the numbers.
    const front = along[row] * sign + depth[row];
    const low = across[row] - breadth[row];
    const high = across[row] + breadth[row];
    let hit = NOTHING;

    const line = Math.ceil(front + 0.5);
    for (let side = Math.floor(low + 0.5); side - 0.5 < high && line - 0.5 < front + room; side++) {
      if (this.isWall(row, axis, line * sign, side)) [room, hit] = [line - 0.5 - front, WALL];
    }
    const map = this.#maps[row];
    for (let ahead = Math.floor(front + 0.5); ahead <= front + room + 1; ahead++) {
      for (let side = Math.floor(low); side <= high + 1; side++) {
        const bucket = axis === 0
          ? this.#bucket(map, ahead * sign, side)
          : this.#bucket(map, side, ahead * sign);
        for (let other = this.#first[bucket]; other !== NOTHING; other = this.#next[other]) {
          const between = along[other] * sign - depth[other] - front;
          if (between < 0 || between >= room || this.#maps[other] !== map) continue;
          if (across[other] + breadth[other] <= low || across[other] - breadth[other] >= high) {
            continue;
          }
          room = between;
          hit = other;
        }
      }
    }
    this.#put(row, axis, along[row] + room * sign);
    return hit;
  }

  #put(row: number, axis: Axis, to: number): void {
    const crosses = Math.round(to) !== Math.round(this.at[axis][row]);
    if (crosses && this.#solid[row]) this.#unlink(row);
    this.at[axis][row] = to;
    if (!crosses) return;
    if (this.#solid[row]) this.#link(row);
    this.trails.get(row)?.push({ x: Math.round(this.at[0][row]), y: Math.round(this.at[1][row]) });
  }

  #bucket(map: number, x: number, y: number): number {
    return x + Math.imul(y + (map << 12), 0x9e3779b1) & this.#first.length - 1;
  }

  #bucketOf(row: number): number {
    return this.#bucket(this.#maps[row], Math.round(this.at[0][row]), Math.round(this.at[1][row]));
  }

  #link(row: number): void {
    const bucket = this.#bucketOf(row);
    this.#next[row] = this.#first[bucket];
    this.#first[bucket] = row;
  }

  #unlink(row: number): void {
    const bucket = this.#bucketOf(row);
    let before = this.#first[bucket];
    if (before === row) return void (this.#first[bucket] = this.#next[row]);
    while (this.#next[before] !== row) before = this.#next[before];
    this.#next[before] = this.#next[row];
  }
}
