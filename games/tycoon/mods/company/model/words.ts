/** Numbers as a player reads them. */
import { duration, figure } from "tickwright";
import type { Rules } from "./balance.ts";

export function count(value: number): string {
  return figure(Math.round(value));
}

export function money(value: number): string {
  return figure(Math.round(value), { prefix: "$" });
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function decimal(value: number): string {
  return value >= 100 ? count(value) : String(Math.round(value * 10) / 10);
}

/** Rounded down, so that what reads as a goal has reached it. */
export function whole(value: number): string {
  return String(Math.floor(value));
}

export function plural(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** Months as the minutes and seconds that they take at 1×. */
export function wait(rules: Rules, months: number): string {
  const seconds = Math.ceil(months * rules.calendar.month);
  return Number.isFinite(seconds) ? duration(seconds) : "for ever";
}
