/** Content gives times in seconds, so that it holds at any tick rate. */
import type { Context } from "./context.ts";

type Caller = Pick<Context, "call">;

/** The nearest whole number of ticks, and no fewer than `least`. */
export function ticksIn(ctx: Caller, seconds: number, least = 1): number {
  return Math.max(least, Math.round(seconds * ctx.call("game.tickRate")));
}

/** In a game whose time passes only when it is stepped, a tick counts as a second. */
export function secondsIn(ctx: Caller, ticks: number): number {
  return ticks / (ctx.call("game.tickRate") || 1);
}
