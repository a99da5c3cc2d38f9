import type { Palette } from "../scene/art.ts";
import type { Color } from "./schema.ts";

export const EGA_NAMES: Readonly<Record<string, string>> = {
  "black": "#000000",
  "blue": "#0000aa",
  "green": "#00aa00",
  "cyan": "#00aaaa",
  "red": "#aa0000",
  "magenta": "#aa00aa",
  "brown": "#aa5500",
  "light-gray": "#aaaaaa",
  "dark-gray": "#555555",
  "light-blue": "#5555ff",
  "light-green": "#55ff55",
  "light-cyan": "#55ffff",
  "light-red": "#ff5555",
  "light-magenta": "#ff55ff",
  "yellow": "#ffff55",
  "white": "#ffffff",
};

export const EGA: Palette = Object.fromEntries(
  Object.values(EGA_NAMES).map((color, i) => [i.toString(16), color]),
);

/** A pixel is a byte, and 0 is no colour. */
export const MAX_COLORS = 255;

export function rgbOf(color: string): number[] {
  return [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
}

/** What a colour stands for under a palette, as `#rrggbb`; `undefined` if it is none. */
export function meaningOf(color: Color, palette: Palette): string | undefined {
  const word = String(color).toLowerCase().replace("grey", "gray");
  if (Object.hasOwn(palette, color)) return palette[color].slice(0, 7).toLowerCase();
  if (Object.hasOwn(EGA_NAMES, word)) return EGA_NAMES[word];
  return /^#[\da-f]{6}$/.test(word) ? word : undefined;
}

/** A palette's colours, numbered from 1 in the order of their characters. */
export class Swatches {
  readonly keys: string[];
  readonly colors: string[];
  readonly #nearest = new Map<string, number>();

  constructor(palette: Palette) {
    this.keys = Object.keys(palette).sort();
    this.colors = this.keys.map((key) => meaningOf(key, palette)!);
  }

  nearest(color: string): number {
    if (!this.#nearest.has(color)) {
      const wanted = rgbOf(color);
      const gaps = this.colors.map((other) =>
        rgbOf(other).reduce((sum, value, c) => sum + (value - wanted[c]) * (value - wanted[c]), 0)
      );
      this.#nearest.set(color, gaps.indexOf(Math.min(...gaps)) + 1);
    }
    return this.#nearest.get(color)!;
  }
}
