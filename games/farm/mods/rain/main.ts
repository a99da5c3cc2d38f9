import { definePlugin, t } from "tickwright";

export default definePlugin({
  settings: {
    chance: t.number({
      default: 0.3,
      minimum: 0,
      maximum: 1,
      description: "Of rain on a day, from 0 to 1.",
    }),
  },
  state: { today: false, tomorrow: false, rainyDays: 0 },
  events: { rainStart: {} },
  hooks: {
    onDayStart(ctx) {
      ctx.state.today = ctx.state.tomorrow;
      ctx.state.tomorrow = ctx.random() < ctx.settings.chance;
      if (!ctx.state.today) return;
      ctx.state.rainyDays += 1;
      // Another mod's rules may forbid it.
      if (!ctx.whyNot("crop.irrigate")) ctx.call("crop.irrigate");
      ctx.emit("rainStart");
    },
    onSoilTill(ctx, { map, x, y }) {
      const tile = { map, x, y, radius: 0 };
      if (ctx.state.today && !ctx.whyNot("crop.irrigate", tile)) ctx.call("crop.irrigate", tile);
    },
  },
  queries: {
    forecast: {
      description: "Whether it rains today and tomorrow.",
      result: t.object({ today: t.boolean(), tomorrow: t.boolean() }),
      run: (ctx) => ({ today: ctx.state.today, tomorrow: ctx.state.tomorrow }),
    },
  },
  layers: {
    weather(ctx, stage) {
      if (!ctx.state.today) return undefined;
      return { overlays: { fall: stage.variant === "winter" ? "snowfall" : "rainfall" } };
    },
  },
  panels: {
    forecast(ctx) {
      const [text, icon] = ctx.state.tomorrow ? ["Wet", "rain-cloud"] : ["Dry", "sunshine"];
      return { place: "top-right", children: [{ type: "text", text: `${text} tomorrow`, icon }] };
    },
  },
});
