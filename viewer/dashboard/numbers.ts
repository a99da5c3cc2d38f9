/** Numbers as the player's browser writes them. */
import type { Unit } from "../../engine/scene/dashboard.ts";

const compact = new Intl.NumberFormat(undefined, {
  notation: "compact",
  maximumSignificantDigits: 4,
});
const full = new Intl.NumberFormat(undefined, { maximumSignificantDigits: 12 });

function written(format: Intl.NumberFormat, value: number, { prefix, suffix }: Unit): string {
  return `${value < 0 ? "−" : ""}${prefix ?? ""}${format.format(Math.abs(value))}${suffix ?? ""}`;
}

export const short = (value: number, unit: Unit): string => written(compact, value, unit);
export const exact = (value: number, unit: Unit): string => written(full, value, unit);

const spans = new Intl.DurationFormat(undefined, { style: "narrow" });

/** `2d 3h 20m` */
export function elapsed(time: number): string {
  const [days, hours, minutes, seconds] = [
    time / 86_400,
    time / 3600 % 24,
    time / 60 % 60,
    time % 60,
  ]
    .map(Math.floor);
  return spans.format({ days, hours, minutes, seconds }) || "0";
}
