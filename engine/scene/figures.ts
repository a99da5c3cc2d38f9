/** Numbers as words, alike in every JavaScript engine. This file also runs inside the sandbox. */
import type { Unit } from "./dashboard.ts";

const SCALES = [[1e12, "T"], [1e9, "B"], [1e6, "M"], [1e3, "K"], [1, ""]] as const;

/** To three digits: `-$1.25M`. */
export function figure(value: number, { prefix = "", suffix = "" }: Unit = {}): string {
  const size = Number(Math.abs(value).toPrecision(3));
  const [scale, letter] = SCALES.find(([least]) => size >= least) ?? SCALES[4];
  const digits = Number((size / scale).toPrecision(3));
  return `${value < 0 ? "-" : ""}${prefix}${digits}${letter}${suffix}`;
}

/** In its two largest units: `3h 20m`. */
export function duration(seconds: number): string {
  const whole = Math.floor(seconds);
  const parts = [whole / 86400, whole / 3600 % 24, whole / 60 % 60, whole % 60].map(Math.floor);
  const first = parts.findIndex((part) => part > 0);
  const shown = parts.map((part, i) => part > 0 && i <= first + 1 ? part + "dhms"[i] : "");
  return shown.filter(Boolean).join(" ") || "0s";
}
