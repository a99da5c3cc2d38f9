import { blend, type ContentOf, type Swatch } from "tickwright";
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
