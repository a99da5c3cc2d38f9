/** The progress bar, and then the summary. */
import { duration, figure, type Panel, secondsIn, type Widget } from "tickwright";
import type { AwayContext } from "./debt.ts";

export const DISMISS = { method: "away.dismiss", params: {} };

export function panel(ctx: AwayContext): Panel | undefined {
  const { state: { owed, report }, settings: { summary, efficiency, limit } } = ctx;
  if (!report) return undefined;
  const { paid, capped, before, after = before } = report;
  const span = (ticks: number): string => duration(secondsIn(ctx, ticks));
  if (owed > 0) {
    const [max, detail] = [paid + owed, `${span(paid)} of ${span(paid + owed)}`];
    const bar: Widget = { type: "bar", label: "Time away", value: paid, max, detail };
    return { place: "dialog", title: "Catching up", children: [bar] };
  }
  const stats = summary.filter(({ label }) => Object.hasOwn(before, label) && label in after)
    .map((row): Widget => {
      const change = after[row.label] - before[row.label];
      return {
        type: "stat",
        label: row.label,
        text: `${change > 0 ? "+" : ""}${figure(change, row)}`,
        note: `now ${figure(after[row.label], row)}`,
        trend: change > 0 ? "up" : change < 0 ? "down" : undefined,
      };
    });
  const text = `${span(paid)} went by, at ${Math.round(efficiency * 100)}% efficiency.`;
  const note = capped ? `At most ${span(limit)} of an absence counts.` : undefined;
  return {
    place: "dialog",
    title: "While you were away",
    close: DISMISS,
    children: [
      { type: "text", text, note },
      { type: "grid", size: "small", children: stats },
      { type: "button", label: "Continue", primary: true, call: DISMISS },
    ],
  };
}
