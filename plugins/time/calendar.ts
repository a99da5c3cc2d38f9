import { type Context, type ResultOf, type Shape, t } from "tickwright";
import { DAYLIGHT } from "./daylight.ts";

export const SETTINGS = {
  seasons: t.list(t.ref("season"), { minItems: 1, description: "In order." }),
  daysPerSeason: t.integer({ default: 7, minimum: 1 }),
  ticksPerDay: t.integer({
    default: 2400,
    minimum: 1,
    description: "From six in the morning to midnight. The night is slept through.",
  }),
  sleep: t.boolean({ default: true, description: "Whether a player may sleep anywhere, at will." }),
  light: t.list(t.object({ hour: t.number({ minimum: 0, maximum: 24 }), color: t.color() }), {
    default: DAYLIGHT,
    minItems: 1,
    description: "The light at some hours. Between them it blends.",
  }),
};

export type TimeState = {
  /** How many days have ended. */
  elapsed: number;
  /** The tick on which this day began. */
  dawn: number;
  /** The tick of the one timer that counts. A skip leaves a later one behind. */
  alarm: number;
  /** In a match, the actors who wait for the others to sleep. */
  ready?: string[];
};

export type TimeContext = Context<TimeState, Shape<typeof SETTINGS>>;

const DAWN_MINUTE = 6 * 60;
const WAKING_MINUTES = 18 * 60;

export function now(ctx: TimeContext): ResultOf<"time.now"> {
  const { seasons, daysPerSeason, ticksPerDay } = ctx.settings;
  const { elapsed, dawn } = ctx.state;
  const seasonsEnded = Math.floor(elapsed / daysPerSeason);
  const ticks = Math.min(ctx.tick - dawn, ticksPerDay - 1);
  const minutes = DAWN_MINUTE + Math.floor(ticks * WAKING_MINUTES / ticksPerDay);
  return {
    day: elapsed % daysPerSeason + 1,
    elapsed,
    hour: Math.floor(minutes / 60),
    minute: minutes % 60,
    season: seasons[seasonsEnded % seasons.length],
    year: Math.floor(seasonsEnded / seasons.length) + 1,
  };
}

export function startDay(ctx: TimeContext): void {
  const previous = now(ctx).season;
  ctx.state.elapsed += 1;
  ctx.state.dawn = ctx.tick;
  delete ctx.state.ready;
  const { day, season, year, elapsed } = now(ctx);
  if (day === 1) ctx.emit("seasonChange", { season, previous, year });
  ctx.emit("dayStart", { day, season, year, elapsed });
}

/** To the next time that it is `hour`. The small hours are slept through. */
export function skip(ctx: TimeContext, hour: number): void {
  const minutes = Math.max(hour * 60 - DAWN_MINUTE, 0);
  const ticks = Math.ceil(minutes * ctx.settings.ticksPerDay / WAKING_MINUTES);
  if (ticks <= ctx.tick - ctx.state.dawn) startDay(ctx);
  ctx.state.dawn = ctx.tick - ticks;
  if (ctx.state.dawn + ctx.settings.ticksPerDay < ctx.state.alarm) watchForMidnight(ctx);
}

/** Sleep moves midnight later, so the timer may find it early. */
export function watchForMidnight(ctx: TimeContext): void {
  const { ticksPerDay } = ctx.settings;
  if (ctx.tick - ctx.state.dawn >= ticksPerDay) startDay(ctx);
  ctx.state.alarm = ctx.state.dawn + ticksPerDay;
  ctx.after(ctx.state.alarm - ctx.tick, "midnight");
}

export function clock(ctx: TimeContext): number {
  const { ticksPerDay } = ctx.settings;
  return ctx.state.elapsed * ticksPerDay + Math.min(ctx.tick - ctx.state.dawn, ticksPerDay);
}
