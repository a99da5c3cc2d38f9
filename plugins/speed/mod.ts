import { type Call, definePlugin, t } from "tickwright";

const SPEED = t.integer({ minimum: 0, maximum: 100 });

const setting = (speed: number): Call => ({ method: "speed.set", params: { speed } });
const nameOf = (speed: number): string => speed === 0 ? "Pause" : `${speed}×`;

export default definePlugin({
  id: "speed",
  description:
    "Lets the player pause the host's clock or hurry it. A tick is the same at any speed.",
  optional: ["page"],
  settings: {
    speeds: t.list(t.integer({ minimum: 1, maximum: 100 }), {
      default: [1, 2, 5],
      minItems: 1,
      maxItems: 9,
      description: "Multiples of the tick rate.",
    }),
    start: { ...SPEED, default: 1, description: "0 is paused." },
  },
  state: { speed: 1, unpaused: 1 },
  events: { speedChange: { speed: SPEED } },
  hooks: {
    onWorldStart(ctx): void {
      const { start, speeds } = ctx.settings;
      ctx.state = { speed: start, unpaused: start || speeds[0] };
    },
  },
  commands: {
    set: {
      description: "Sets the speed, for every actor. 0 pauses.",
      role: "player",
      params: { speed: SPEED },
      run(ctx, { speed }): void {
        const { speeds } = ctx.settings;
        if (speed === ctx.state.speed) return;
        if (speed > 0 && !speeds.includes(speed)) {
          ctx.refuse(`The speed can be 0, ${speeds.join(", ")}, not ${speed}.`);
        }
        ctx.state = { speed, unpaused: speed || ctx.state.unpaused };
        ctx.emit("speedChange", { speed });
      },
    },
  },
  queries: {
    current: {
      description: "How many times the tick rate the host's clock runs at.",
      result: SPEED,
      run: (ctx) => ctx.state.speed,
    },
  },
  adjust: {
    "page.tools": (ctx, widgets) => [{
      type: "choice",
      label: "Speed",
      options: [0, ...ctx.settings.speeds].map((speed) => ({
        label: nameOf(speed),
        selected: speed === ctx.state.speed,
        call: setting(speed),
      })),
    }, ...widgets],
  },
  actions: (ctx) =>
    [0, ...ctx.settings.speeds].filter((speed) => speed !== ctx.state.speed)
      .map((speed) => ({ ...setting(speed), label: `Speed: ${nameOf(speed)}` })),
  controls({ state: { speed, unpaused }, settings: { speeds } }) {
    const resumed = speeds.includes(unpaused) ? unpaused : speeds[0];
    return {
      pause: { label: "Pause", keys: ["KeyP"], ...setting(speed > 0 ? 0 : resumed) },
      ...Object.fromEntries(speeds.map((speed, i) => [
        `x${speed}`,
        { label: "Speed", keys: [`Digit${i + 1}`], ...setting(speed) },
      ])),
    };
  },
});
