import { definePlugin, t } from "tickwright";
import { type AwayState, mark, owe, passed, pay, SETTINGS, stride } from "./debt.ts";
import { DISMISS, panel } from "./report.ts";

/** A mod may burn five handlers' fuel in one command, so this many strides always fit. */
const MAX_STRIDES = 4;
const TICKS = { ticks: t.integer({ minimum: 1 }) };

export default definePlugin({
  id: "away",
  description: "Catches up on the time that the player was away, in strides that mods hook. An " +
    "absence becomes a debt of ticks, at normal speed, which is in the save until the host has " +
    "paid it. `ctx.tick` stands still meanwhile, so use `game.clock` for a time that includes " +
    "strides.",
  optional: ["speed"],
  settings: SETTINGS,
  state: { until: null, owed: 0, paid: 0, report: null } as AwayState,
  events: {
    /** Advance the game by this much. No tick runs, and `game.clock` has moved already. */
    awayStride: { ...TICKS, efficiency: t.number() },
    /** A stride's hooks have all run. */
    awayPass: TICKS,
    awayEnd: TICKS,
  },
  hooks: { onAwayPass: passed },
  commands: {
    mark: {
      description:
        "Tells the game the real time, as the host does. An earlier one changes nothing.",
      params: {
        time: t.integer({ description: "Milliseconds since 1970." }),
        absent: t.boolean({ default: false, description: "The time since the last mark is owed." }),
      },
      run: mark,
    },
    owe: { description: "Adds to the debt, up to the limit.", params: TICKS, run: owe },
    pay: {
      description: "Pays some strides of the debt, and gives the ticks still owed.",
      params: { strides: t.integer({ default: MAX_STRIDES, minimum: 1, maximum: MAX_STRIDES }) },
      result: t.integer(),
      run: pay,
    },
    stride: { description: "Pays one stride. It is refused if nothing is owed.", run: stride },
    dismiss: {
      description: "Closes the summary.",
      role: "player",
      run(ctx): void {
        if (!ctx.state.report || ctx.state.owed > 0) ctx.refuse("There is no summary to close.");
        ctx.state.report = null;
      },
    },
  },
  queries: {
    owed: {
      description: "The ticks that are yet to be caught up.",
      result: t.integer(),
      run: (ctx) => ctx.state.owed,
    },
    busy: {
      description: "Whether a catch-up is under way, up to the end of its last stride.",
      result: t.boolean(),
      run: ({ state: { report } }) => report !== null && !report.after,
    },
    accrues: {
      description: "Whether an absence counts: not while paused, nor once lost. Mods adjust this.",
      result: t.boolean(),
      run: (ctx) =>
        ctx.call("game.outcome") !== "lost" &&
        (!ctx.call("game.uses", { plugin: "speed" }) || ctx.call("speed.current") > 0),
    },
  },
  adjust: { "game.clock": (ctx, clock) => clock + ctx.state.paid },
  actions: (ctx) => ctx.state.report ? [{ ...DISMISS, label: "Continue" }] : [],
  panels: { report: panel },
});
