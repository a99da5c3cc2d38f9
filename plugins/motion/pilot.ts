/** One tick for the bodies that have a course or a recoil. */
import type { Context, Direction } from "tickwright";
import { gap, lengthOf, type Point, toward } from "../map/geometry.ts";
import { exact, tileOf } from "./body.ts";
import { type Course, pathTo } from "./course.ts";
import { type Crowd, NOTHING } from "./crowd.ts";
import { slide } from "./slide.ts";

/** In tiles: a point of a path counts as passed from this near, so that corners are rounded. */
const PASSING = 0.3;
/** In tiles: from this near, a body that is in the way may well be standing on the point. */
const BESIDE = 1.25;
const STROLLING_PACE = 0.5;
/** Ticks that a chase keeps its path, and that a player pushes before someone takes the hint. */
const PATIENCE = 10;
/** How often a body may be stuck on one course before it gives up. */
const TRIES = 12;

/** Keeps its facing along a diagonal, where it would otherwise flicker between two. */
function facingFor(now: Direction, x: number, y: number): Direction {
  const forward = now === "up" ? -y : now === "down" ? y : now === "left" ? -x : x;
  return forward >= 0.6 * lengthOf(x, y) ? now : toward({ x: 0, y: 0 }, { x, y });
}

export class Pilot {
  readonly #rate: number;
  /** Of the body that is moving. */
  #facing: Direction = "down";

  constructor(private ctx: Context, private crowd: Crowd) {
    this.#rate = ctx.call("game.tickRate");
  }

  /** Returns how it faces afterwards. */
  move(row: number, facing: Direction): Direction {
    const { ctx, crowd } = this;
    const entity = crowd.ids[row];
    const course = ctx.get(entity, "course");
    const step = ctx.get(entity, "body")!.speed / this.#rate;
    this.#facing = facing;
    const recoil = ctx.get(entity, "recoil");
    if (recoil) {
      const { x, y, until } = recoil;
      crowd.columns.strides[row] = 0;
      slide(crowd, row, x, y, "plain");
      if (ctx.tick >= until) ctx.remove(entity, "recoil");
    } else if (course?.kind === "stroll") this.#stroll(row, course, step * STROLLING_PACE);
    else if (course?.kind === "steer") this.#steer(row, course, step);
    else if (course?.kind === "chase") this.#chase(row, course, step);
    else if (course) this.#head(row, course, step);
    return this.#facing;
  }

  #steer(row: number, { x, y }: Course, step: number): void {
    const { ids, columns: { stuck } } = this.crowd;
    this.#facing = facingFor(this.#facing, x, y);
    const hit = slide(this.crowd, row, x * step, y * step, "easing");
    stuck[row] = hit >= 0 ? stuck[row] + 1 : 0;
    if (stuck[row] < 2 * PATIENCE) return;
    stuck[row] = 0;
    this.ctx.emit("motionBlock", { entity: ids[row], by: ids[hit] });
  }

  /** Only sets out. From here on the columns hold it. */
  #stroll(row: number, to: Point, step: number): void {
    const { ids, columns: { x, y, dx, dy, strides } } = this.crowd;
    const [across, down] = [to.x - x[row], to.y - y[row]];
    const far = lengthOf(across, down);
    this.ctx.remove(ids[row], "course");
    strides[row] = step > 0.001 ? Math.ceil(far / step) : 0;
    if (strides[row] === 0) return;
    dx[row] = across / strides[row];
    dy[row] = down / strides[row];
    this.#facing = facingFor(this.#facing, across, down);
  }

  #head(row: number, course: Course, step: number): void {
    const { ctx, crowd } = this;
    const outcome = this.#follow(row, course, step);
    if (outcome === "going") return;
    const tries = (course.tries ?? 0) + 1;
    if (outcome === "stuck" && tries < TRIES && course.kind === "head") {
      return void this.#plan(row, { ...course, tries }, true);
    }
    const entity = crowd.ids[row];
    ctx.remove(entity, "course");
    const arrived = gap(crowd.placeOf(row), course) < (outcome === "crowded" ? BESIDE : 0.5);
    if (course.kind === "head") ctx.emit("motionStop", { entity, arrived });
  }

  #chase(row: number, course: Course, step: number): void {
    const { ctx, crowd } = this;
    const there = ctx.get(course.target!, "position");
    if (there?.map !== crowd.mapOf(row)) {
      ctx.remove(crowd.ids[row], "course");
      return ctx.emit("motionStop", { entity: crowd.ids[row], arrived: false });
    }
    const [at, to] = [crowd.placeOf(row), exact(ctx, course.target!, there)];
    const far = gap(at, to);
    if (far <= course.within! || far < BESIDE) {
      // A little further than it must, so that rounding never leaves it just short.
      const short = Math.max(far - 0.98 * course.within!, 0);
      return void this.#toward(row, to, far > course.within! ? Math.min(step, short) : 0, "easing");
    }
    const isDue = ctx.tick >= (course.planned ?? -PATIENCE) + PATIENCE;
    const hasMoved = !course.path || course.x !== there.x || course.y !== there.y;
    if (isDue && hasMoved) course = this.#plan(row, { ...course, ...tileOf(there) }, false);
    const outcome = this.#follow(row, course, Math.min(step, far - 0.98 * course.within!));
    if (outcome === "stuck" && isDue) this.#plan(row, course, true);
    else if (outcome !== "going" && far < 2) this.#facing = toward(at, to);
  }

  /** Finds the way afresh. If it is `wary`, one around the bodies nearby, where there is one. */
  #plan(row: number, course: Course, wary: boolean): Course {
    const { ctx, crowd } = this;
    const entity = crowd.ids[row];
    const path = pathTo(ctx, entity, crowd.placeOf(row), course, wary);
    crowd.columns.leg[row] = crowd.columns.stuck[row] = 0;
    const planned = { ...course, path, planned: ctx.tick };
    ctx.set(entity, "course", planned);
    return planned;
  }

  #follow(row: number, course: Course, step: number): "going" | "there" | "crowded" | "stuck" {
    const { crowd } = this;
    const { leg, stuck } = crowd.columns;
    const path = course.path ?? [];
    let hit = NOTHING;
    for (let left = step; left > 0 && hit === NOTHING;) {
      if (leg[row] >= path.length) return "there";
      const isLast = leg[row] === path.length - 1;
      const tile = path[leg[row]];
      const to = isLast && gap(tile, tileOf(course)) === 0 ? course : tile;
      const before = gap(crowd.placeOf(row), to);
      hit = this.#toward(row, to, left, "dodging");
      left -= before;
      const far = gap(crowd.placeOf(row), to);
      if (isLast && hit >= 0 && far < BESIDE) return "crowded";
      // The point itself may be too near a wall for the box.
      if (isLast && (far < 0.002 || (far < 0.5 && far >= before))) return "there";
      if (isLast || far > (hit >= 0 ? BESIDE : PASSING)) break;
      leg[row] += 1;
      stuck[row] = 0;
    }
    stuck[row] += 1;
    if (step === 0 || stuck[row] < 4 + 2.5 / step) return "going";
    stuck[row] = 0;
    if (hit >= 0) this.ctx.emit("motionBlock", { entity: crowd.ids[row], by: crowd.ids[hit] });
    return "stuck";
  }

  #toward(row: number, to: Point, most: number, manner: "easing" | "dodging"): number {
    const [x, y] = [to.x - this.crowd.at[0][row], to.y - this.crowd.at[1][row]];
    const far = lengthOf(x, y);
    if (far < 0.001) return NOTHING;
    this.#facing = facingFor(this.#facing, x, y);
    const share = Math.min(most / far, 1);
    return slide(this.crowd, row, x * share, y * share, manner);
  }
}
