/** Ways across a room. A way is a field of distances, so a walker need remember only its goal. */
import { type Area, type Ground, within } from "./ground.ts";
import type { Point } from "./schema.ts";

const STEPS = [[-1, -1], [1, -1], [-1, 1], [1, 1], [-1, 0], [1, 0], [0, -1], [0, 1]];
const [STRAIGHT, DIAGONAL] = [5, 7];
/** What a pixel costs to step onto. A way goes far round a trigger rather than set it off. */
const [SHUT, PLAIN, RISKY] = [0, 1, 60];
const UNREACHED = 0xffff_ffff;

/** A ground with some of its areas shut, and with solid things on it. */
export class Terrain {
  readonly #key: string;

  constructor(
    readonly ground: Ground,
    readonly shut: readonly Area[],
    /** x, y, width and height of each. */
    readonly solids: readonly (readonly number[])[],
  ) {
    this.#key = `${shut.map((area) => ground.areas.indexOf(area))};${solids}`;
  }

  isOpen(point: Point): boolean {
    return this.ground.bears(point) && !this.shut.some((area) => area.covers(point)) &&
      !this.solids.some((box) => within(box, point));
  }

  get #costs(): Uint8Array {
    const { ground } = this;
    return ground.keep(`costs ${this.#key}`, () => {
      const risky = ground.areas.filter(({ kind, name }) =>
        kind === "zone" && (name === "water" || ground.room.zones[name]?.open === undefined ||
          ground.room.zones[name].do)
      );
      return ground.survey((point) =>
        !this.isOpen(point) ? SHUT : risky.some((area) => area.covers(point)) ? RISKY : PLAIN
      );
    });
  }

  /** The same number for all pixels between which one can walk, and 0 for a shut one. */
  regionAt({ x, y }: Point): number {
    return this.#regions[y * this.ground.width + x];
  }

  get #regions(): Uint32Array {
    const { width } = this.ground;
    return this.ground.keep(`regions ${this.#key}`, () => {
      const costs = this.#costs;
      const regions = new Uint32Array(costs.length);
      for (let first = 0; first < costs.length; first++) {
        if (regions[first] || !costs[first]) continue;
        for (const open = [first]; open.length > 0;) {
          const at = open.pop()!;
          if (regions[at] || !costs[at]) continue;
          regions[at] = first + 1;
          if (at % width > 0) open.push(at - 1);
          if (at % width < width - 1) open.push(at + 1);
          if (at >= width) open.push(at - width);
          if (at + width < costs.length) open.push(at + width);
        }
      }
      return regions;
    });
  }

  /** To a point or, if it cannot be reached or `safely` forbids it, as near as one can get. */
  toPoint(from: Point, to: Point, safely: boolean): Way {
    const { ground, ground: { width } } = this;
    const region = this.regionAt(from);
    return ground.keep(`point ${to.x},${to.y},${region},${safely} ${this.#key}`, () => {
      const [costs, regions] = [this.#costs, this.#regions];
      const reached = ({ x, y }: Point): boolean => regions[y * width + x] === region;
      const end = !safely && ground.has(to) && reached(to) ? to : (
        ground.nearest(to, (it) => reached(it) && costs[it.y * width + it.x] === PLAIN) ??
          ground.nearest(to, reached)
      );
      return new Way(width, costs, end ? [end.y * width + end.x] : []);
    });
  }

  /** To the nearest pixel that passes a test, for which `name` stands. It may be a shut door's. */
  toAny(name: string, test: (point: Point) => boolean, door?: Area): Way {
    const { ground } = this;
    return ground.keep(`any ${name} ${this.#key}`, () => {
      const ajar = new Terrain(ground, this.shut.filter((area) => area !== door), this.solids);
      const ends = ground.survey((point) => Number(test(point) && ajar.isOpen(point)));
      return new Way(ground.width, this.#costs, [...ends.keys()].filter((at) => ends[at]));
    });
  }
}

export class Way {
  readonly #distances: Uint32Array;

  /** Dijkstra's search outward from the ends, with a ring of buckets for its queue. */
  constructor(private width: number, private costs: Uint8Array, ends: number[]) {
    const distances = this.#distances = new Uint32Array(costs.length).fill(UNREACHED);
    const buckets = Array.from({ length: DIAGONAL * RISKY + 1 }, (): number[] => []);
    for (const at of buckets[0] = ends) distances[at] = 0;
    for (let distance = 0, waiting = ends.length; waiting > 0; distance++) {
      const bucket = buckets[distance % buckets.length];
      waiting -= bucket.length;
      for (const at of bucket) {
        if (distances[at] !== distance) continue;
        for (let step = 0; step < STEPS.length; step++) {
          const next = this.#beside(at, step);
          if (next < 0 || costs[next] === SHUT) continue;
          const further = distance + this.#price(at, step);
          if (further >= distances[next]) continue;
          distances[next] = further;
          buckets[further % buckets.length].push(next);
          waiting += 1;
        }
      }
      bucket.length = 0;
    }
  }

  leadsFrom({ x, y }: Point): boolean {
    return this.#distances[y * this.width + x] !== UNREACHED;
  }

  /** The next pixel, or `undefined` at the end. */
  next({ x, y }: Point): Point | undefined {
    const [distances, at] = [this.#distances, y * this.width + x];
    const step = STEPS.findIndex((_, step) => {
      const next = this.#beside(at, step);
      return next >= 0 && distances[next] + this.#price(next, step) === distances[at];
    });
    return step < 0 ? undefined : { x: x + STEPS[step][0], y: y + STEPS[step][1] };
  }

  #price(onto: number, step: number): number {
    return (step < 4 ? DIAGONAL : STRAIGHT) * (this.costs[onto] || PLAIN);
  }

  /** -1 off the room, or across a corner. */
  #beside(at: number, step: number): number {
    const { width, costs } = this;
    const dx = STEPS[step][0], down = STEPS[step][1] * width;
    const x = at % width + dx, next = at + dx + down;
    if (x < 0 || x >= width || next < 0 || next >= costs.length) return -1;
    return step < 4 && !(costs[at + dx] && costs[at + down]) ? -1 : next;
  }
}
