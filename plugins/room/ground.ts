/** What a room's pixels mean, whatever the state of play. */
import type { ResultOf } from "tickwright";
import { type Edge, EDGES, type Exit, type Point, type Room, type RoomContext } from "./schema.ts";

/** A door, or a zone: a trigger or a gate. */
export interface Area {
  kind: "door" | "zone";
  name: string;
  covers(point: Point): boolean;
}

/** The character code of the first mark in `picture.marks`. */
const FLOOR = 48;

const grounds = new WeakMap<Room, Ground>();

export function edgeOf(name: string, { edge, area, mark }: Exit): Edge | undefined {
  return edge ?? (area ?? mark ? undefined : EDGES.find((it) => it === name));
}

export function within(box: readonly number[], { x, y }: Point): boolean {
  return x >= box[0] && y >= box[1] && x < box[0] + box[2] && y < box[1] + box[3];
}

export class Ground {
  readonly width: number;
  readonly height: number;
  readonly aspect: number;
  readonly areas: Area[] = [];
  /** Water is a wall unless the room makes it a zone. */
  readonly #walls: string[];
  readonly #kept = new Map<string, unknown>();

  private constructor(readonly room: Room, private plan: ResultOf<"picture.marks">) {
    ({ width: this.width, height: this.height, aspect: this.aspect } = plan);
    const add = (kind: Area["kind"], name: string, area?: readonly number[], mark = name): void => {
      const covers = (at: Point): boolean => area ? within(area, at) : this.markAt(at) === mark;
      this.areas.push({ kind, name, covers });
    };
    const exits = Object.entries(room.exits);
    const marks = plan.marks.slice(1).filter((mark) =>
      mark !== "wall" && mark !== "water" && !exits.some(([, exit]) => exit.mark === mark)
    );
    for (const name of new Set([...Object.keys(room.zones), ...marks])) {
      add("zone", name, room.zones[name]?.area);
    }
    for (const [name, { area, mark }] of exits) if (area ?? mark) add("door", name, area, mark);
    this.#walls = room.zones.water ? ["wall"] : ["wall", "water"];
  }

  static of(ctx: RoomContext, id: string): Ground {
    const room = ctx.content("room", id)!;
    // Asked every time, so that what a mod is charged does not depend on what was kept.
    const plan = ctx.call("picture.marks", { id: room.picture ?? id });
    const known = grounds.get(room);
    const isSame = known?.plan.cells === plan.cells && known.width === plan.width &&
      known.aspect === plan.aspect && known.plan.marks.join() === plan.marks.join();
    if (!isSame) grounds.set(room, new Ground(room, plan));
    return grounds.get(room)!;
  }

  /** Remembers what follows from this ground and `key` alone, within a few megabytes. */
  keep<T>(key: string, make: () => T): T {
    const value = this.#kept.get(key) as T ?? make();
    this.#kept.delete(key);
    this.#kept.set(key, value);
    if (this.#kept.size > 6 + 1_500_000 / this.plan.cells.length) {
      this.#kept.delete(this.#kept.keys().next().value!);
    }
    return value;
  }

  markAt({ x, y }: Point): string {
    return this.plan.marks[this.plan.cells.charCodeAt(y * this.width + x) - FLOOR];
  }

  has({ x, y }: Point): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** Whether feet could ever be there. */
  bears(point: Point): boolean {
    return this.has(point) && point.y >= this.room.horizon &&
      !this.#walls.includes(this.markAt(point));
  }

  isOn(edge: Edge, { x, y }: Point): boolean {
    if (edge === "north" || edge === "south") {
      return y === (edge === "north" ? this.room.horizon : this.height - 1);
    }
    return x === (edge === "west" ? 0 : this.width - 1);
  }

  /** The pixels from which an exit is taken. */
  threshold(name: string): (point: Point) => boolean {
    const edge = edgeOf(name, this.room.exits[name]);
    if (edge) return (point) => this.isOn(edge, point);
    return this.areas.find((it) => it.kind === "door" && it.name === name)!.covers;
  }

  /** The pixels of an edge that bear feet. */
  along(edge: Edge): Point[] {
    const { width, height, room: { horizon } } = this;
    const isLevel = edge === "north" || edge === "south";
    const fixed = { north: horizon, south: height - 1, west: 0, east: width - 1 }[edge];
    return this.keep(
      `along ${edge}`,
      () =>
        Array.from(
          { length: isLevel ? width : height },
          (_, i) => isLevel ? { x: i, y: fixed } : { x: fixed, y: i },
        )
          .filter((point) => this.bears(point)),
    );
  }

  /** The pixels of an exit's threshold that bear feet. */
  sill(name: string): Point[] {
    const edge = edgeOf(name, this.room.exits[name]);
    if (edge) return this.along(edge);
    const [points, covers] = [[] as Point[], this.threshold(name)];
    this.survey((point) => covers(point) && this.bears(point) ? points.push({ ...point }) : 0);
    return points;
  }

  /** The square of a distance as it looks, in rows. */
  gap(from: Point, to: Point): number {
    const [across, down] = [(from.x - to.x) * this.aspect, from.y - to.y];
    return across * across + down * down;
  }

  /** The pixel nearest to a point among those that bear feet and pass a test. */
  nearest(to: Point, test: (point: Point) => boolean = () => true): Point | undefined {
    if (this.bears(to) && test(to)) return { x: to.x, y: to.y };
    let [best, least]: [Point | undefined, number] = [undefined, Infinity];
    for (const point = { x: 0, y: 0 }; point.y < this.height; point.y++) {
      for (point.x = 0; point.x < this.width; point.x++) {
        const gap = this.gap(point, to);
        if (gap < least && test(point) && this.bears(point)) [best, least] = [{ ...point }, gap];
      }
    }
    return best;
  }

  /** A value for each pixel, row by row. */
  survey(value: (point: Point) => number): Uint8Array {
    const values = new Uint8Array(this.width * this.height);
    for (let point = { x: 0, y: 0 }, at = 0; point.y < this.height; point.y++) {
      for (point.x = 0; point.x < this.width; point.x++) values[at++] = value(point);
    }
    return values;
  }
}
