/** Shows what a picture means: each band of depth in a colour, and the marks over them. */
import type { Content } from "../content/content.ts";
import type { Pixels } from "../picture/paints.ts";
import { Raster } from "../picture/raster.ts";
import type { Picture } from "../picture/schema.ts";
import { developed } from "./backdrop.ts";

const BANDS = [
  "#5b2a86",
  "#8c2f6b",
  "#a63d40",
  "#a8642a",
  "#8a8a2b",
  "#4f8a3a",
  "#2a8a70",
  "#3b5f8a",
];
const TRIGGERS = ["#55ff55", "#ffff55", "#ff55ff", "#ff9955", "#55ffff", "#ff5555"];
const FIXED = new Map([["wall", "#ffffff"], ["water", "#3377ff"]]);

/** `look` holds numbers of `colors`, from 1. A mark on something deep is dithered with its band. */
export function meaningOf(picture: Picture, content: Content): Pixels & { colors: string[] } {
  const { width, height, depth } = developed(picture, content);
  // Marks as the simulation has them, which is without the images.
  const { marks, markNames } = new Raster(picture, content);
  const triggers = markNames.slice(1).filter((name) => !FIXED.has(name));
  const colors = markNames.slice(1)
    .map((name) => FIXED.get(name) ?? TRIGGERS[triggers.indexOf(name) % TRIGGERS.length]);
  const rows = [...new Set(depth)].sort((a, b) => a - b).filter((row) => row > 0);
  const bands = new Map(rows.map((row, i) => [row, colors.length + 1 + i % BANDS.length]));
  const look = marks.map((mark, at) => {
    const band = bands.get(depth[at]) ?? 0;
    return mark > 0 && !(band > 0 && (at % width + Math.floor(at / width)) % 2) ? mark : band;
  });
  return { width, height, look, colors: [...colors, ...BANDS] };
}
