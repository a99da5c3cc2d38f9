import { definePlugin, t } from "tickwright";
import { now, SETTINGS, startDay, type TimeState, watchForMidnight } from "./calendar.ts";
import { daylight } from "./daylight.ts";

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
  state: { elapsed: 0, dawn: 0 } as TimeState,
  content: { season: { schema: t.object({ name: t.string() }) } },
  events: {
    dayStart: DATE,
    seasonChange: { season: t.ref("season"), previous: t.ref("season"), year: t.integer() },
  },
  hooks: { onWorldStart: watchForMidnight },
  timers: { midnight: watchForMidnight },
  commands: {
    sleep: { description: "Ends the day. It takes no ticks.", role: "player", run: startDay },
  },
  queries: {
    now: {
      description: "The date and the time of day.",
      result: t.object({ ...DATE, hour: t.integer(), minute: t.integer() }),
      run: now,
    },
  },
  actions: () => [SLEEP],
  controls: () => ({ sleep: { ...SLEEP, keys: ["KeyZ"] } }),
  stage(ctx) {
    const { hour, minute, season } = now(ctx);
    return { light: daylight(hour + rounded(minute) / 60), variant: season };
  },
  panels: {
    clock(ctx) {
      const { day, season, year, hour, minute } = now(ctx);
      const { name } = ctx.content("season", season)!;
      const left = ctx.settings.daysPerSeason - day + 1;
      const remaining = left === 1 ? "Last day" : `${left} days left`;
      const clock = `${hour}:${String(rounded(minute)).padStart(2, "0")}`;
      return {
        place: "top-right",
        children: [
          { type: "text", text: `${name}, day ${day}`, icon: season, tone: "strong" },
          { type: "text", text: `${clock} · Year ${year} · ${remaining}`, tone: "muted" },
        ],
      };
    },
  },
});
