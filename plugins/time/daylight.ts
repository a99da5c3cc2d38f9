/** The light at some hours; between them it blends. */
const LIGHTS: readonly [hour: number, rgb: readonly number[]][] = [
  [6, [255, 236, 220]],
  [8, [255, 255, 255]],
  [17, [255, 255, 255]],
  [19, [255, 208, 168]],
  [21, [146, 146, 204]],
  [24, [112, 116, 178]],
];

/** As `#rrggbb`, for an hour from 6 up to 24. */
export function daylight(hour: number): string {
  const next = LIGHTS.findIndex(([at]) => at > hour);
  const [[start, from], [end, to]] = [LIGHTS[next - 1], LIGHTS[next]];
  const channels = from.map((value, i) => value + (to[i] - value) * (hour - start) / (end - start));
  return "#" + channels.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("");
}
