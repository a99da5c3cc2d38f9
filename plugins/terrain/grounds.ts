import type { ContentOf, Swatch } from "tickwright";
import { type AnyContext, PEAK, SHORE } from "./schemas.ts";

type Ground = ContentOf<"ground">;

/** The ground at each height. Sea and land never share one. */
export function groundsOf(ctx: AnyContext): (Ground | undefined)[] {
  const all = Object.values(ctx.content("ground")).sort((a, b) => b.from - a.from);
  return Array.from(
    { length: PEAK + 1 },
    (_, level) => all.find(({ from }) => from <= level && from < SHORE === level < SHORE),
  );
}

/** A colour `share` of the way from one to the other. */
export function blend(from: string, to: string, share: number): string {
  const mixed = [1, 3, 5].map((at) => {
    const [a, b] = [from, to].map((color) => parseInt(color.slice(at, at + 2), 16));
    return Math.round(a + (b - a) * share).toString(16).padStart(2, "0");
  });
  return `#${mixed.join("")}`;
}

export function paletteOf(ctx: AnyContext): Record<string, Swatch> {
  const grounds = groundsOf(ctx);
  return Object.fromEntries(grounds.map((ground, level) => {
    if (!ground) return [level, { color: level < SHORE ? "#24507a" : "#7a9a5a" }];
    const { colors, from, name: label, glyph } = ground;
    const along = (colors.length - 1) * (level - from) / (grounds.lastIndexOf(ground) - from || 1);
    const color = blend(colors[Math.floor(along)], colors[Math.ceil(along)], along % 1);
    return [level, { color, label, glyph }];
  }));
}
