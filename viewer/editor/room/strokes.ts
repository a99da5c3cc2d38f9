/** From what the hand did, and what was chosen in the panel, to a stroke. */
import type { Color, Stroke } from "../../../engine/picture/schema.ts";
import type { Box } from "../../stage/compose.ts";
import type { Point } from "../../stage/glide.ts";
import { holds, spanOf } from "../sheet.ts";

export const PAINT_TOOLS = [
  "select",
  "pencil",
  "brush",
  "spray",
  "line",
  "rect",
  "ellipse",
  "polygon",
  "fill",
  "stamp",
  "picker",
] as const;

export type PaintTool = typeof PAINT_TOOLS[number];
export type Layer = "Look" | "Meaning";

export interface Choices {
  first: string;
  second: string;
  /** `solid`, `gradient`, `mix:SHARE`, `pattern:NAME`, `tile` or `cover`. */
  style: string;
  /** To stamp, tile or pour. */
  picture: string;
  size: number;
  outline: boolean;
  rough: boolean;
  flip: boolean;
  /** What a stroke of the look means as well. */
  upright: boolean;
  alsoMark: string;
  /** What a stroke of the meaning paints: `depth`, `flat`, `trigger`, or else a mark. */
  meaning: string;
  row?: number;
  trigger: string;
  followsLook: boolean;
}

export const FIRST_CHOICES: Choices = {
  first: "white",
  second: "black",
  style: "solid",
  picture: "",
  size: 6,
  outline: false,
  rough: false,
  flip: false,
  upright: false,
  alsoMark: "",
  meaning: "wall",
  trigger: "trigger",
  followsLook: true,
};

/** In pixels: a point that strays less than this from its neighbours' line is left out. */
const TOLERANCE = 0.7;

/** Ramer, Douglas and Peucker's, so that a freehand stroke is a short line in a file. */
export function simplified(points: readonly Point[]): Point[] {
  if (points.length < 3) return [...points];
  const [from, to] = [points[0], points.at(-1)!];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const gaps = points.map(({ x, y }) => {
    const share = ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1);
    const along = Math.min(Math.max(share, 0), 1);
    return Math.hypot(x - from.x - along * dx, y - from.y - along * dy);
  });
  const worst = gaps.indexOf(Math.max(...gaps));
  if (gaps[worst] < TOLERANCE) return [from, to];
  return [...simplified(points.slice(0, worst + 1)), ...simplified(points.slice(worst)).slice(1)];
}

const flat = (points: readonly Point[]): number[] => points.flatMap(({ x, y }) => [x, y]);

function shapeOf(tool: PaintTool, points: readonly Point[], { size }: Choices): Stroke {
  const { x, y, width, height } = spanOf(points);
  if (tool === "pencil") return { line: flat(simplified(points)) };
  if (tool === "brush") return { brush: flat(simplified(points)), size };
  if (tool === "spray") return { brush: flat(simplified(points)), size, spray: 0.25, seed: x + y };
  if (tool === "line") return { line: flat([points[0], points.at(-1)!]) };
  if (tool === "rect") return { rect: [x, y, width, height] };
  if (tool === "fill") return { fill: flat(points.slice(-1)) };
  if (tool === "polygon") {
    return points.length < 3 ? { line: flat(points) } : { polygon: flat(points) };
  }
  return {
    ellipse: [x + (width - 1 >> 1), y + (height - 1 >> 1), width - 1 >> 1, height - 1 >> 1],
  };
}

function paintOf({ first, second, style, picture }: Choices): Stroke {
  const [name, detail] = style.split(":");
  const both: Color[] = [first, second];
  if (name === "gradient") return { gradient: both };
  if (name === "mix") return { color: both, ...detail !== "0.5" && { mix: Number(detail) } };
  if (name === "pattern") return { color: both, pattern: detail };
  if (name === "solid" || !picture) return { color: first };
  return { texture: picture, ...name === "cover" && { fit: "cover" } };
}

function meaningOf({ meaning, row, trigger }: Choices): Stroke {
  if (meaning === "depth") return { depth: row ?? "base" };
  return meaning === "flat"
    ? { depth: "none" }
    : { mark: meaning === "trigger" ? trigger : meaning };
}

export function strokeOf(
  tool: PaintTool,
  points: readonly Point[],
  layer: Layer,
  choices: Choices,
): Stroke | undefined {
  const { picture, flip, upright, alsoMark, outline, second, rough, followsLook } = choices;
  if (tool === "picker" || tool === "select" || tool === "stamp" && !picture) return undefined;
  const also: Stroke = { ...upright && { depth: "base" }, ...alsoMark && { mark: alsoMark } };
  if (tool === "stamp") {
    return { stamp: picture, at: flat(points.slice(-1)), ...flip && { flip }, ...also };
  }
  const shape = shapeOf(tool, points, choices);
  if (layer === "Meaning") {
    return { ...shape, ...shape.fill && followsLook && { by: "look" }, ...meaningOf(choices) };
  }
  const isSolid = !shape.line && !shape.spray;
  return {
    ...shape,
    ...paintOf(choices),
    ...isSolid && outline && { outline: second },
    ...isSolid && rough && !shape.fill && { rough: 2 },
    ...also,
  };
}

const POINTED = ["polygon", "line", "brush", "fill", "at"] as const;

export function shifted(stroke: Stroke, dx: number, dy: number): Stroke {
  const moved: Record<string, unknown> = { ...stroke };
  if ((stroke.rows ?? stroke.stamp) && !stroke.at) moved.at = [dx, dy];
  for (const field of [...POINTED, "rect", "ellipse"] as const) {
    const count = field === "rect" || field === "ellipse" ? 2 : Infinity;
    const numbers = stroke[field]?.map((it, i) => i < count ? it + (i % 2 ? dy : dx) : it);
    if (numbers) moved[field] = numbers;
  }
  if (typeof stroke.depth === "number") moved.depth = stroke.depth + dy;
  return moved as Stroke;
}

/** About where a stroke is. */
export function boundsOf(stroke: Stroke): Box | undefined {
  const { rect, ellipse } = stroke;
  if (rect) return { x: rect[0], y: rect[1], width: rect[2], height: rect[3] };
  const numbers = ellipse
    ? [-1, 1].flatMap((side) => [ellipse[0] + side * ellipse[2], ellipse[1] + side * ellipse[3]])
    : POINTED.map((field) => stroke[field]).find(Boolean);
  if (!numbers) return undefined;
  const [xs, ys] = [0, 1].map((axis) => numbers.filter((_, i) => i % 2 === axis));
  const reach = (stroke.size ?? (stroke.at ?? stroke.fill ? 6 : 2)) >> 1;
  return spanOf([
    { x: Math.min(...xs) - reach, y: Math.min(...ys) - reach },
    { x: Math.max(...xs) + reach, y: Math.max(...ys) + reach },
  ]);
}

/** The newest stroke of a layer whose bounds hold a point. */
export function strokeAt(strokes: readonly Stroke[], at: Point, layer: Layer): number | undefined {
  const index = strokes.findLastIndex((stroke) => {
    const { color, gradient, texture, image, rows, stamp, outline, depth, mark } = stroke;
    const shows = layer === "Look"
      ? color ?? gradient ?? texture ?? image ?? rows ?? outline
      : depth ?? mark;
    const box = boundsOf(stroke);
    return (stamp ?? shows) !== undefined && box && holds(box, at);
  });
  return index < 0 ? undefined : index;
}

/** `nameOf` gives the word for a colour. */
export function describe(stroke: Stroke, nameOf: (color: Color) => Color): string {
  const { stamp, color, gradient, texture, image, depth, mark } = stroke;
  const shape = ["rect", "ellipse", "polygon", "line", "brush", "fill", "rows", "stamp"]
    .find((it) => it in stroke);
  const paint = stamp ?? texture ?? image ?? [color ?? gradient ?? []].flat().map(nameOf).join("/");
  return [shape ?? "all", paint, depth === undefined ? "" : `depth ${depth}`, mark]
    .filter(Boolean).join(" · ");
}
