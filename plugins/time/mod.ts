import { definePlugin, t } from "tickwright";
import { clock, now, SETTINGS, skip, type TimeState, watchForMidnight } from "./calendar.ts";
import { daylight } from "./daylight.ts";
import { excuse, readiness, sleep } from "./sleep.ts";

const DATE = {
  day: t.integer({ description: "Of the season, from 1." }),
  season: t.ref("season"),
  year: t.integer({ description: "From 1." }),
  elapsed: t.integer({ description: "How many days have ended." }),
};

const SLEEP = { method: "time.sleep", params: {}, label: "Sleep" };

/** The clock shows tens of minutes, so that the scene changes less often. */
const rounded = (minute: number): number => minute - minute % 10;

export default definePlugin({
  id: "time",
  description: "Days, seasons and sleep.",
  settings: SETTINGS,
  state: { elapsed: 0, dawn: 0, alarm: 0 } as TimeState,
  content: { season: { schema: t.object({ name: t.string() }) } },
  events: {
    dayStart: DATE,
    seasonChange: { season: t.ref("season"), previous: t.ref("season"), year: t.integer() },
  },
  hooks: { onWorldStart: watchForMidnight, onActorLeave: excuse },
  timers: {
    midnight(ctx): void {
      if (ctx.tick >= ctx.state.alarm) watchForMidnight(ctx);
    },
  },
  commands: {
    sleep: {
      description:
        "Ends the day. It takes no ticks. In a match it waits for all who are there to " +
        "sleep, and sleeping again takes it back.",
      role: "player",
      run: sleep,
    },
    skip: {
      description: "Goes on to the next time that it is this hour, as a bed or a voyage might.",
      params: { hour: t.number({ default: 6, minimum: 0, maximum: 24 }) },
      run: (ctx, { hour }) => skip(ctx, hour),
    },
  },
  queries: {
    now: {
      description: "The date and the time of day.",
      result: t.object({ ...DATE, hour: t.integer(), minute: t.integer() }),
      run: now,
    },
  },
  adjust: { "game.clock": clock },
  actions: () => [SLEEP],
  controls: (ctx) => ({
    ...ctx.settings.sleep && { sleep: { ...SLEEP, keys: ["KeyZ"], button: "Select" } },
  }),
  stage(ctx) {
    const { hour, minute, season } = now(ctx);
    return { light: daylight(ctx.settings.light, hour + rounded(minute) / 60), variant: season };
  },
  panels: {
    clock(ctx) {
      const { day, elapsed, season, year, hour, minute } = now(ctx);
      const { name } = ctx.content("season", season)!;
      const left = ctx.settings.daysPerSeason - day + 1;
      const remaining = left === 1 ? "Last day" : `${left} days left`;
      const time = `${hour}:${String(rounded(minute)).padStart(2, "0")}`;
      if (ctx.settings.seasons.length === 1) {
        const text = `Day ${elapsed + 1} · ${time}`;
        return {
          place: "top-right",
          children: [{ type: "text", text, tone: "strong" }, ...readiness(ctx)],
        };
      }
      return {
        place: "top-right",
        children: [
          { type: "text", text: `${name}, day ${day}`, icon: season, tone: "strong" },
          { type: "text", text: `${time} · Year ${year} · ${remaining}`, tone: "muted" },
          ...readiness(ctx),
        ],
      };
    },
  },
});
