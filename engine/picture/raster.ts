/** Draws a picture's strokes into its planes: what is seen, how deep it is and what it means. */
import type { Content } from "../content/content.ts";
import type { Box } from "../pixels/bitmap.ts";
import type { Palette } from "../scene/art.ts";
import { EGA, meaningOf, Swatches } from "./colors.ts";
import { grown, type Mask } from "./mask.ts";
import { noise } from "./noise.ts";
import {
  colorPaint,
  type Fitting,
  gradientPaint,
  type Paint,
  type Pixels,
  refitted,
  tiledPaint,
} from "./paints.ts";
import { type Color, PAINTS, type Picture, type Stroke } from "./schema.ts";
import { boxMask, flood, pairs, placed, placedBox, type Placing, shapeOf } from "./shapes.ts";

/** Makes an image file into a palette's colours. */
export type Develop = (path: string, fitting: Fitting, colors: string[], dither: boolean) => Pixels;

/** A picture cannot be drawn within the limits. */
export class Undrawable extends Error {}

const MAX_NESTING = 8;
const MAX_MARKS = 64;
/** In pixels painted: about half a second. */
const MAX_WORK = 50_000_000;
const WORK = { stroke: 400, imagePixel: 40 };

/** The picture whose strokes are being drawn, and how the stamps that led to it change them. */
interface Hand extends Placing {
  picture: Picture;
  nesting: number;
  numberOf(color: Color): number;
  /** For each stamp under way that has a meaning of its own, the pixels that it has coloured. */
  trails: number[][];
}

export function paletteOf({ palette }: Pick<Picture, "palette">, content: Content): Palette {
  return palette === undefined ? EGA : content.get("palette", palette, {}) as Palette;
}

export class Raster implements Pixels {
  readonly width: number;
  readonly height: number;
  readonly aspect: number;
  /** A little more than the picture, so that outlines and fraying do not see its edge. */
  readonly clip: Box;
  readonly swatches: Swatches;
  readonly look: Uint8Array;
  /** The row that each pixel stands on, or 0. */
  readonly depth: Uint16Array;
  /** Indexes into `markNames`. */
  readonly marks: Uint8Array;
  readonly markNames: string[] = ["floor"];
  /** Which paint each pixel has: to a fill, a dither or an image is one colour. */
  readonly #inks: Uint32Array;
  readonly #inkNumbers = new Map<string, number>();

  /** Without `develop` an image is a plain block, so the result follows from content alone. */
  constructor(
    picture: Picture,
    private content: Content,
    private develop?: Develop,
    private work = { done: 0 },
    nesting = 0,
  ) {
    const { width, height, aspect } = picture;
    [this.width, this.height, this.aspect] = [width, height, aspect];
    this.spend(width * height);
    this.clip = grown({ x: 0, y: 0, width, height }, 17, 17);
    const palette = paletteOf(picture, content);
    this.swatches = new Swatches(palette);
    this.look = new Uint8Array(width * height);
    this.depth = new Uint16Array(width * height);
    this.marks = new Uint8Array(width * height);
    this.#inks = new Uint32Array(width * height);
    const numberOf = (color: Color): number => this.swatches.nearest(meaningOf(color, palette)!);
    this.#draw({ x: 0, y: 0, flip: false, scale: 1, picture, nesting, numberOf, trails: [] });
  }

  spend(pixels: number): void {
    if ((this.work.done += pixels) <= MAX_WORK) return;
    throw new Undrawable(`expected strokes that paint at most ${MAX_WORK} pixels, found more`);
  }

  #draw(hand: Hand): void {
    if (hand.nesting > MAX_NESTING) {
      throw new Undrawable(
        `expected stamps and textures at most ${MAX_NESTING} deep, found more, or a loop`,
      );
    }
    for (const stroke of hand.picture.strokes) {
      const [count, dx, dy] = stroke.repeat ?? [1, 0, 0];
      for (let i = 0; i < count; i++) {
        for (const [x, y] of pairs(stroke.at ?? [0, 0])) {
          this.spend(WORK.stroke);
          const origin = placed([x + i * dx, y + i * dy], hand);
          const moved = { ...hand, x: origin[0], y: origin[1] };
          // A depth is a row of the picture, wherever `at` puts the pixels.
          const { depth } = stroke;
          const own = typeof depth === "number" && y !== 0
            ? { ...stroke, depth: depth - y }
            : stroke;
          if (stroke.stamp === undefined) this.#stroke(own, moved);
          else this.#stamp(own, moved);
        }
      }
    }
  }

  #stamp({ stamp, flip = false, scale = 1, swap = {}, depth, mark }: Stroke, outer: Hand): void {
    const picture = this.content.get("picture", stamp!, {}) as Picture;
    const [own, theirs] = [picture, outer.picture].map((it) => paletteOf(it, this.content));
    const swaps = new Map(Object.entries(swap).map(([from, to]) => [meaningOf(from, theirs), to]));
    const trail: number[] = [];
    this.#draw({
      ...outer,
      flip: outer.flip !== flip,
      scale: outer.scale * scale,
      picture,
      nesting: outer.nesting + 1,
      numberOf: (color) =>
        outer.numberOf(swaps.get(meaningOf(color, own)) ?? meaningOf(color, own)!),
      trails: depth === undefined && mark === undefined ? outer.trails : [...outer.trails, trail],
    });
    this.#mean({ depth, mark }, trail, outer);
  }

  #stroke(stroke: Stroke, hand: Hand): void {
    const { width, height, look } = this;
    const { spray = 1, seed = 0, rough = 0 } = stroke;
    const shape = this.#shape(stroke, hand);
    this.spend(shape.box.width * shape.box.height * (rough ? 12 : 1 + hand.trails.length));
    const reach = Math.min(Math.round(rough * hand.scale), 16);
    const mask = reach > 0 ? shape.frayed(reach, this.aspect, seed) : shape;
    const paint = this.#paint(stroke, shape.extent, hand);
    const rim = stroke.outline === undefined ? 0 : hand.numberOf(stroke.outline);
    const over = stroke.over === undefined ? undefined : [stroke.over].flat().map(hand.numberOf);
    const ink = this.#inkOf(stroke, hand);
    const [covered, means] = [[] as number[], (stroke.depth ?? stroke.mark) !== undefined];
    mask.each((x, y) => {
      const at = y * width + x;
      if (x < 0 || y < 0 || x >= width || y >= height || over && !over.includes(look[at])) return;
      if (spray < 1 && noise(x, y, seed) >= spray) return;
      const isRim = rim > 0 && mask.isRim(x, y);
      const color = isRim ? rim : paint?.(x, y);
      if (color === 0) return;
      if (means) covered.push(at);
      if (color === undefined) return;
      look[at] = color;
      this.#inks[at] = isRim || ink === undefined ? color : ink;
      for (const trail of hand.trails) trail.push(at);
    });
    this.#mean(stroke, covered, hand, shape.extent.y + shape.extent.height - 1);
  }

  #shape(stroke: Stroke, hand: Hand): Mask {
    const { fill, rows, by } = stroke;
    if (fill) {
      const isSeen = PAINTS.some((name) => name in stroke);
      const bound = by ?? (isSeen ? "look" : stroke.depth === undefined ? "mark" : "depth");
      const plane = { look: this.#inks, depth: this.depth, mark: this.marks }[bound];
      return flood(plane, this.width, placed(fill, hand), this);
    }
    const { width, height } = rows ? { width: rows[0].length, height: rows.length } : hand.picture;
    return shapeOf(stroke, hand, this) ?? boxMask(placedBox([0, 0, width, height], hand), this);
  }

  #paint(stroke: Stroke, box: Box, { numberOf, flip, ...hand }: Hand): Paint | undefined {
    const { color, gradient, rows, texture, image, dither = false } = stroke;
    if (color !== undefined) return colorPaint(stroke, numberOf);
    if (gradient) return gradientPaint(gradient.map(numberOf), stroke.toward, box, flip);
    if ((rows ?? texture ?? image) === undefined || box.width === 0) return undefined;
    this.spend(box.width * box.height * (image ? WORK.imagePixel : 1));
    const fit = rows ? "stretch" : stroke.fit ?? (image ? "cover" : "tile");
    const fitting = { ...box, fit, scale: (stroke.scale ?? 1) * hand.scale, aspect: this.aspect };
    if (image) {
      if (!this.develop) return () => 1;
      return tiledPaint(this.develop(image, fitting, this.swatches.colors, dither), box, flip);
    }
    if (rows) {
      const text = rows.join("");
      this.spend(text.length);
      const numbers = new Map([...new Set(text)].map((it) => [it, it === "." ? 0 : numberOf(it)]));
      const look = Uint8Array.from(text, (key) => numbers.get(key)!);
      const source = { width: rows[0].length, height: rows.length, look };
      return tiledPaint(refitted(source, fitting), box, flip);
    }
    const picture = this.content.get("picture", texture!, {}) as Picture;
    const source = new Raster(picture, this.content, this.develop, this.work, hand.nesting + 1);
    const numbers = [0, ...source.swatches.colors.map(numberOf)];
    const pixels = refitted(source, { ...fitting, aspect: this.aspect / source.aspect });
    return tiledPaint({ ...pixels, look: pixels.look.map((it) => numbers[it]) }, box, flip);
  }

  /** `undefined` where each pixel counts as its own colour. */
  #inkOf(stroke: Stroke, { numberOf }: Hand): number | undefined {
    const { color, gradient, texture, image, mix, pattern } = stroke;
    const colors = gradient ?? (typeof color === "object" ? color : undefined);
    if ((colors ?? texture ?? image) === undefined) return undefined;
    const key = JSON.stringify([colors?.map(numberOf), texture, image, mix, pattern]);
    if (!this.#inkNumbers.has(key)) this.#inkNumbers.set(key, 256 + this.#inkNumbers.size);
    return this.#inkNumbers.get(key);
  }

  #mean({ depth, mark }: Stroke, pixels: number[], hand: Hand, base?: number): void {
    if (depth !== undefined) {
      const lowest = (): number =>
        base ?? Math.floor(pixels.reduce((a, b) => Math.max(a, b), 0) / this.width);
      const row = depth === "none" ? 0 : depth === "base" ? lowest() : placed([0, depth], hand)[1];
      for (const at of pixels) this.depth[at] = Math.min(Math.max(row, 0), this.height);
    }
    if (mark === undefined) return;
    if (!this.markNames.includes(mark) && this.markNames.push(mark) > MAX_MARKS) {
      throw new Undrawable(`expected at most ${MAX_MARKS} different marks, found more`);
    }
    const number = this.markNames.indexOf(mark);
    for (const at of pixels) this.marks[at] = number;
  }
}
