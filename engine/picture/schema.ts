/** A picture as it is written: strokes, each of which is a shape, a paint and a meaning. */
import { type Infer, type Schema, t } from "../plugin/schema.ts";

const { optional } = t;

export const MAX_SIDE = 1024;
const FITS = ["cover", "contain", "stretch", "tile"] as const;
export const SHAPES = [
  "rect",
  "ellipse",
  "polygon",
  "line",
  "brush",
  "fill",
  "rows",
  "stamp",
] as const;
export const PAINTS = ["color", "gradient", "texture", "image"] as const;

const COORDINATE = t.integer({ minimum: -2 * MAX_SIDE, maximum: 2 * MAX_SIDE });
const SIDE = { minimum: 1, maximum: MAX_SIDE };
const SHARE = { minimum: 0, maximum: 1 };
const COLOR = t.union([t.string({ maxLength: 20 }), t.integer({ minimum: 0, maximum: 9 })], {
  description: "A character of the palette, or the nearest to an EGA colour's name or `#rrggbb`.",
});
const ROWS = t.list(t.string({ minLength: 1, maxLength: MAX_SIDE }), {
  minItems: 1,
  maxItems: MAX_SIDE,
});

function numbers(
  minItems: number,
  maxItems: number,
  description: string,
): Schema<readonly number[]> & { "x-optional": true } {
  return optional(t.list(COORDINATE, { minItems, maxItems, description }));
}

export const STROKE = t.object({
  rect: numbers(4, 4, "x, y, width and height."),
  ellipse: numbers(4, 4, "The centre's x and y, and the radii across and down."),
  polygon: numbers(6, 4096, "x and y of each corner. It is filled."),
  line: numbers(2, 4096, "x and y of each point, joined with a square pen."),
  brush: numbers(2, 4096, "x and y of each point, joined with a round pen."),
  fill: numbers(2, 2, "x and y to flood from."),
  rows: optional({ ...ROWS, description: "Pixels, as the palette's characters. `.` is none." }),
  stamp: optional(t.ref("picture", { description: "Its strokes are drawn here." })),
  at: numbers(2, 512, "x and y of the corner of `rows`, or of a stamp's origin: a pair a copy."),
  size: optional(t.integer({ minimum: 1, maximum: 128, description: "The pen's, in rows." })),
  by: optional(t.enum(["look", "depth", "mark"], {
    description: "What a fill stops at. Defaults to the first of these that it paints.",
  })),
  flip: optional(t.boolean({ description: "Mirrors a stamp about its origin." })),
  scale: optional(t.number({ minimum: 0.01, maximum: 16, description: "Of a stamp or a tile." })),
  swap: optional(t.record(COLOR, { description: "Colours of a stamp, and what each becomes." })),
  smooth: optional(t.boolean({ description: "A curve through the points." })),
  rough: optional(t.integer({ minimum: 0, maximum: 16, description: "Frays it, in pixels." })),
  spray: optional(t.number({ ...SHARE, description: "Only this share of its pixels." })),
  seed: optional(t.integer({ description: "Another gives other spray, fraying and noise." })),
  repeat: numbers(3, 3, "How many copies, and the x and y from one to the next."),
  over: optional(t.union([COLOR, t.list(COLOR, { maxItems: 256 })], {
    description: "Only where the picture has these colours.",
  })),
  color: optional(t.union([COLOR, t.list(COLOR, { minItems: 2, maxItems: 2 })], {
    description: "A colour, or two to dither.",
  })),
  mix: optional(t.number({ ...SHARE, description: "The second colour's share. Default 0.5." })),
  pattern: optional(t.union([t.string(), ROWS], {
    description: "One of bricks, planks, boards, tiles, shingles, waves, stripes, bars, " +
      "diagonal and noise, or rows in which `#` is the second colour and `.` the first.",
  })),
  gradient: optional(t.list(COLOR, { minItems: 2, maxItems: 64, description: "Dithered." })),
  toward: optional(t.enum(["down", "right", "out"], { description: "The gradient's way." })),
  texture: optional(t.ref("picture", { description: "Poured into the shape." })),
  image: optional(t.asset({ description: "A PNG or JPEG, quantized and poured into the shape." })),
  fit: optional(t.enum(FITS, { description: "Default: cover for an image, tile for a texture." })),
  dither: optional(t.boolean({ description: "Whether an image is dithered." })),
  outline: optional(COLOR),
  depth: optional(t.union([COORDINATE, t.enum(["base", "none"])], {
    description: "The row that it stands on: it hides whoever stands above that. `base` is its " +
      "lowest row.",
  })),
  mark: optional(t.string({
    minLength: 1,
    maxLength: 60,
    description: "What the ground is: `wall`, `water` or any other word. `floor` takes it away.",
  })),
});

export const PICTURE = t.object({
  width: t.integer({ ...SIDE, default: 160 }),
  height: t.integer({ ...SIDE, default: 168 }),
  aspect: t.integer({
    default: 2,
    minimum: 1,
    maximum: 4,
    description: "How many times as wide as high a pixel is.",
  }),
  palette: optional(t.ref("palette", { description: "Defaults to the 16 EGA colours." })),
  strokes: t.list(STROKE, {
    default: [],
    maxItems: 4096,
    description: "Drawn in order. Each has at most one shape and one paint, and with no shape " +
      "covers the picture. It leaves alone what it does not name, so detail painted on a pillar " +
      "keeps the pillar's depth.",
  }),
});

export type Color = Infer<typeof COLOR>;
export type Fit = typeof FITS[number];
export type Stroke = Infer<typeof STROKE>;
export type Picture = Infer<typeof PICTURE>;
