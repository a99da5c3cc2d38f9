import type { Context, ParamsOf } from "tickwright";
import { gap, type Point } from "./geometry.ts";

/** A path to as near as one can get. It keeps off some tiles, if it gets as far that way. */
export function pathAround(
  ctx: Pick<Context, "call">,
  way: Pick<ParamsOf<"map.path">, "map" | "from" | "to" | "diagonal">,
  shunned: readonly Point[],
): readonly Point[] {
  const direct = ctx.call("map.path", { ...way, nearest: true }).path ?? [];
  const between = direct.slice(1, -1);
  if (!shunned.some((tile) => between.some((point) => gap(point, tile) < 1.5))) return direct;
  const to = direct.at(-1)!;
  const avoid = shunned.filter((tile) => gap(tile, to) > 0);
  return ctx.call("map.path", { ...way, to, avoid }).path ?? direct;
}
