import { MAX_SIDE } from "../map/geometry.ts";
import { type Axis, type Crowd, NOTHING, STRIDE, WALL } from "./crowd.ts";

/** What a body does when the way ahead is shut: only slide, ease past corners, or bodies too. */
export type Manner = "plain" | "easing" | "dodging";

/** Which way and how far to step aside from what has stopped a body; 0 if that would not help. */
function aside(crowd: Crowd, row: number, axis: Axis, forward: number, hit: number): number {
  const [along, across] = [crowd.at[axis], crowd.at[1 - axis]];
  const most = Math.abs(forward);
  if (hit !== WALL) return across[row] < across[hit] ? -most : most;
  const middle = Math.round(across[row]);
  const off = middle - across[row];
  if (off === 0 || crowd.isWall(row, axis, Math.round(along[row]) + Math.sign(forward), middle)) {
    return 0;
  }
  return Math.max(-most, Math.min(off, most));
}

/**
 * Moves a body by `dx` and `dy`, in strides too short to jump anything, one axis at a time so that
 * it slides along what it meets. Returns what stopped it last along its main axis.
 */
export function slide(crowd: Crowd, row: number, dx: number, dy: number, manner: Manner): number {
  const axis = Math.abs(dx) >= Math.abs(dy) ? 0 : 1;
  const other = axis === 0 ? 1 : 0;
  const main = axis === 0 ? dx : dy;
  const strides = Math.ceil(Math.abs(main) / STRIDE);
  const forward = main / strides;
  const sideways = (axis === 0 ? dy : dx) / strides;
  const [along, across] = [crowd.at[axis], crowd.at[other]];
  let last = NOTHING;
  for (let left = Math.min(strides, 2 * MAX_SIDE / STRIDE); left > 0; left--) {
    const [wasAlong, wasAcross] = [along[row], across[row]];
    const hit = crowd.push(row, axis, forward);
    let side = sideways;
    if (hit !== NOTHING) {
      last = hit;
      const eases = manner === "dodging" ||
        (manner === "easing" && hit === WALL && Math.abs(sideways) < Math.abs(forward) / 4);
      // Only with what is left of the stride, so that easing never adds speed.
      const unspent = forward - (along[row] - wasAlong);
      if (eases) side = aside(crowd, row, axis, unspent, hit) || side;
    }
    crowd.push(row, other, side);
    if (along[row] === wasAlong && across[row] === wasAcross) break;
  }
  return last;
}
