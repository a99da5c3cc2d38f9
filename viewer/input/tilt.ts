/** From a thumb, which is never still, to values that change only when the player means them to. */
import type { Direction } from "../../engine/scene/scene.ts";

export interface Vector {
  x: number;
  y: number;
}

export const REST: Vector = { x: 0, y: 0 };

const ANGLES = 16;
/** A stick that is tilted less than the first of these is at rest. */
const SPEEDS = [{ from: 0.25, speed: 0.5 }, { from: 0.65, speed: 1 }];
/** How far past a boundary a stick must go to cross it: in tilt, and in steps of angle. */
const SLACK = { tilt: 0.06, angle: 0.2 };

/** One of 16 angles and two speeds. `last` is what this gave before. */
export function quantise(raw: Vector, last: Vector): Vector {
  const [tilt, lastSpeed] = [Math.hypot(raw.x, raw.y), Math.hypot(last.x, last.y)];
  const speed = SPEEDS.findLast(({ from, speed }) =>
    tilt >= from - (lastSpeed > speed - 0.1 ? SLACK.tilt : 0)
  )?.speed;
  if (!speed) return REST;
  const angle = snap(raw, lastSpeed > 0 ? last : undefined, ANGLES) * 2 * Math.PI / ANGLES;
  const hundredths = (share: number): number => Math.round(share * speed * 100) / 100 + 0;
  return { x: hundredths(Math.cos(angle)), y: hundredths(Math.sin(angle)) };
}

const AXES: Record<Direction, Vector> = {
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  up: { x: 0, y: -1 },
};

/** For tiles and menus, which take a firmer push. */
export function fourWay(raw: Vector, last: Direction | undefined): Direction | undefined {
  if (Math.hypot(raw.x, raw.y) < (last ? 0.35 : 0.5)) return undefined;
  return Object.keys(AXES).at(snap(raw, last && AXES[last], 4)) as Direction;
}

/** The nearest of `count` angles, from minus half of them to half. */
function snap(raw: Vector, last: Vector | undefined, count: number): number {
  const stepsOf = ({ x, y }: Vector): number => Math.atan2(y, x) / (2 * Math.PI) * count;
  const [now, before] = [stepsOf(raw), last && Math.round(stepsOf(last))];
  if (before === undefined) return Math.round(now);
  const apart = Math.abs(now - before);
  return Math.min(apart, count - apart) < 0.5 + SLACK.angle ? before : Math.round(now);
}
