import { type Context, type ResultOf, type Shape, t } from "tickwright";

export const SETTINGS = {
  seasons: t.list(t.ref("season"), { minItems: 1, description: "In order." }),
  daysPerSeason: t.integer({ default: 7, minimum: 1 }),
  ticksPerDay: t.integer({
    default: 2400,
    minimum: 1,
    description: "From six in the morning to midnight. The night is slept through.",
  }),
};

export type TimeState = {
  /** How many days have ended. */
  elapsed: number;
  /** The tick on which this day began. */
  dawn: number;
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
  const { day, season, year, elapsed } = now(ctx);
  if (day === 1) ctx.emit("seasonChange", { season, previous, year });
  ctx.emit("dayStart", { day, season, year, elapsed });
}

/** There is only ever one timer. Sleep moves midnight later, so the timer may find it early. */
export function watchForMidnight(ctx: TimeContext): void {
  const { ticksPerDay } = ctx.settings;
  if (ctx.tick - ctx.state.dawn >= ticksPerDay) startDay(ctx);
  ctx.after(ctx.state.dawn + ticksPerDay - ctx.tick, "midnight");
}
