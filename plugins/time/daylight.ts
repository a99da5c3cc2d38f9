import { blend } from "tickwright";

type Light = { hour: number; color: string };

export const DAYLIGHT: readonly Light[] = [
  { hour: 6, color: "#ffecdc" },
  { hour: 8, color: "#ffffff" },
  { hour: 17, color: "#ffffff" },
  { hour: 19, color: "#ffd0a8" },
  { hour: 21, color: "#9292cc" },
  { hour: 24, color: "#7074b2" },
];

/** As `#rrggbb`. Before the first light and after the last, it stays as that one is. */
export function daylight(lights: readonly Light[], hour: number): string {
  const sorted = lights.toSorted((a, b) => a.hour - b.hour);
  const from = sorted.findLast((light) => light.hour <= hour) ?? sorted[0];
  const to = sorted.find((light) => light.hour > hour) ?? from;
  const share = from === to ? 0 : (hour - from.hour) / (to.hour - from.hour);
  return blend(from.color, to.color, share);
}
