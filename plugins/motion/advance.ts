import type { ParamsOf } from "tickwright";
import { lengthOf } from "../map/geometry.ts";
import type { MotionContext } from "./body.ts";
import { Crowd, NOTHING } from "./crowd.ts";
import { Pilot } from "./pilot.ts";
import { slide } from "./slide.ts";

/** One tick of movement. Bodies move one after another, in id order. */
export function advance(ctx: MotionContext): void {
  const piloted = [...new Set([...ctx.find("course"), ...ctx.find("recoil")])].sort((a, b) =>
    a - b
  );
  if (piloted.length === 0 && !ctx.state.strolling) return;
  const crowd = new Crowd(ctx);
  const pilot = new Pilot(ctx, crowd);
  const { ids, columns: { x, y, dx, dy, strides, pace, moved } } = crowd;
  const moves: ParamsOf<"map.shift">["moves"][number][] = [];
  const { tick } = ctx;
  let strolling = false;
  for (let row = 0, next = 0; row < ids.length; row++) {
    const entity = ids[row];
    const fromX = x[row];
    const fromY = y[row];
    let turn;
    while (next < piloted.length && piloted[next] < entity) next += 1;
    if (next < piloted.length && piloted[next] === entity) {
      const { facing } = ctx.get(entity, "position")!;
      turn = pilot.move(row, facing);
      if (turn === facing) turn = undefined;
    }
    if (strides[row] > 0) {
      const hit = slide(crowd, row, dx[row], dy[row], "plain");
      strides[row] = hit === NOTHING ? strides[row] - 1 : 0;
      strolling = true;
    }
    if (x[row] !== fromX || y[row] !== fromY) {
      pace[row] = lengthOf(x[row] - fromX, y[row] - fromY);
      moved[row] = tick;
    }
    if (
      turn || Math.round(x[row]) !== Math.round(fromX) || Math.round(y[row]) !== Math.round(fromY)
    ) {
      moves.push({ entity, facing: turn, x: Math.round(x[row]), y: Math.round(y[row]) });
    }
  }
  crowd.save();
  ctx.state.strolling = strolling;
  for (const [row, trail] of crowd.trails) {
    if (trail.length > 0) ctx.call("player.cross", { trail }, ctx.get(ids[row], "avatar")!.actor);
  }
  if (moves.length > 0) ctx.call("map.shift", { moves });
}
