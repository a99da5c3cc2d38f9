/** Numbers as a player reads them. */
import type { Rules } from "./balance.ts";

const SCALES = ["", "K", "M", "B", "T"];

/** Three figures at most: 950, 12.4K, 3.1M. */
export function count(value: number): string {
  let size = Math.abs(value);
  let scale = 0;
  for (; size >= 999.5 && scale < SCALES.length - 1; scale++) size /= 1000;
  const figures = scale === 0 || size >= 1000 ? Math.round(size) : Number(size.toPrecision(3));
  return `${value <= -0.5 ? "−" : ""}${figures}${SCALES[scale]}`;
}

export function money(value: number): string {
  return `${value <= -0.5 ? "−" : ""}$${count(Math.abs(value))}`;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function decimal(value: number): string {
  return value >= 100 ? count(value) : String(Math.round(value * 10) / 10);
}

export function whole(value: number): string {
  return String(Math.round(value));
}

export function plural(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** Months as the minutes and seconds that they take at 1×. */
export function wait(rules: Rules, months: number): string {
  const seconds = Math.ceil(months * rules.calendar.month);
  if (!(seconds < 6000)) return "a very long time";
  return seconds < 60 ? `${seconds}s` : `${Math.floor(seconds / 60)}m ${seconds % 60}s`;
}
