/** Time that the game is owed, and how it is paid. */
import { type Context, type Shape, t } from "tickwright";

export const SETTINGS = {
  limit: t.integer({
    default: 86_400,
    minimum: 1,
    maximum: 10_000_000,
    description: "The most ticks that can be owed.",
  }),
  least: t.integer({
    default: 60,
    minimum: 1,
    description: "An absence of fewer ticks is let go.",
  }),
  efficiency: t.number({
    default: 0.8,
    minimum: 0,
    maximum: 1,
    description: "Given to each stride.",
  }),
  stride: t.integer({ default: 60, minimum: 1, description: "The most ticks in a stride." }),
  summary: t.list(
    t.object({
      label: t.string({ maxLength: 100 }),
      value: t.expression(),
      prefix: t.string({ default: "", maxLength: 20 }),
      suffix: t.string({ default: "", maxLength: 20 }),
    }),
    { default: [], maxItems: 12, description: "The figures whose change the player is shown." },
  ),
};

/** Of the summary's figures, by label. */
export type Figures = Record<string, number>;

export type AwayState = {
  /** The latest real time accounted for, in milliseconds since 1970. It never goes back. */
  until: number | null;
  owed: number;
  /** In all, for `game.clock`. */
  paid: number;
  /** From the first debt until the player has read the summary. */
  report: { paid: number; capped: boolean; before: Figures; after?: Figures } | null;
};

export type AwayContext = Context<AwayState, Shape<typeof SETTINGS>>;

function figures(ctx: AwayContext): Figures {
  return Object.fromEntries(ctx.settings.summary.map(({ label, value }) => {
    try {
      return [label, Number(ctx.call("rule.eval", { expression: value })) || 0];
    } catch (error) {
      // A mod that is off must not leave a debt that can never be paid.
      ctx.log(`the summary has no "${label}": ${(error as Error).message}`);
      return [label, 0];
    }
  }));
}

export function owe(ctx: AwayContext, { ticks }: { ticks: number }): void {
  const { state, settings: { limit } } = ctx;
  // A summary left unread while the game went on would count that play as time away.
  if (state.owed === 0) state.report = { paid: 0, capped: false, before: figures(ctx) };
  state.report!.capped ||= state.owed + ticks > limit;
  state.owed = Math.min(state.owed + ticks, limit);
}

export function mark(ctx: AwayContext, { time, absent }: { time: number; absent: boolean }): void {
  const since = ctx.state.until ?? time;
  ctx.state.until = Math.max(since, time);
  if (!absent) return;
  const ticks = Math.floor((time - since) / 1000 * ctx.call("game.tickRate"));
  if (ticks >= ctx.settings.least && ctx.call("away.accrues")) ctx.call("away.owe", { ticks });
}

export function stride(ctx: AwayContext): void {
  const { state, settings: { efficiency, stride } } = ctx;
  if (state.owed === 0) ctx.refuse("No time is owed.");
  const ticks = Math.min(state.owed, stride);
  state.owed -= ticks;
  state.paid += ticks;
  state.report!.paid += ticks;
  ctx.emit("awayStride", { ticks, efficiency });
  ctx.emit("awayPass", { ticks });
}

export function pay(ctx: AwayContext, { strides }: { strides: number }): number {
  for (let left = strides; left > 0 && ctx.state.owed > 0; left--) {
    ctx.call("rule.perform", { method: "away.stride", settle: true });
  }
  return ctx.state.owed;
}

/** After a stride's hooks have run. */
export function passed(ctx: AwayContext): void {
  if (ctx.call("game.outcome") === "lost") ctx.state.owed = 0;
  if (ctx.state.owed > 0) return;
  const after = figures(ctx);
  ctx.state.report!.after = after;
  ctx.emit("awayEnd", { ticks: ctx.state.report!.paid });
}
