/** Red, green, blue and alpha, from 0 to 255, of `#rrggbb` or `#rrggbbaa`. */
export function channels(color: string): number[] {
  return [1, 3, 5, 7].map((at) => parseInt(color.slice(at, at + 2) || "ff", 16));
}

/** `#rrggbb` of three channels, or `#rrggbbaa` of four. */
export function hexColor(levels: readonly number[]): string {
  return "#" + levels.map((level) => Math.round(level).toString(16).padStart(2, "0")).join("");
}

/** The opaque colour `share` of the way from one to the other. */
export function blend(from: string, to: string, share: number): string {
  const ends = channels(to);
  return hexColor(channels(from).slice(0, 3).map((start, i) => start + (ends[i] - start) * share));
}
