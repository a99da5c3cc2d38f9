import { channels } from "../plugin/colors.ts";
import type { Picture } from "./album.ts";
import { blank, wordsOf } from "./bitmap.ts";
import type { Box } from "./framing.ts";
import type { Bitmap } from "./png.ts";

/** A plain shape larger than this is one of this size, stretched. */
const LARGEST_SHAPE = 256;

/** A window on a place, in pixels of art. It rounds as a graphics card does. */
export class Canvas {
  readonly bitmap: Bitmap;
  readonly #words: Uint32Array;

  /** Without a background it starts out transparent. */
  constructor(private box: Box, background: string | undefined) {
    this.bitmap = blank(box.width, box.height);
    this.#words = wordsOf(this.bitmap);
    if (background === undefined) return;
    this.bitmap.pixels.set([...channels(background).slice(0, 3), 255]);
    this.#words.fill(this.#words[0]);
  }

  /** `x` and `y` are whole pixels from the place's corner. */
  draw({ width, height, pixels, words }: Picture, x: number, y: number, opacity = 1): void {
    const { box } = this;
    const target = this.#words;
    const [left, right] = [Math.max(x, box.x), Math.min(x + width, box.x + box.width)];
    const bottom = Math.min(y + height, box.y + box.height);
    for (let row = Math.max(y, box.y); row < bottom; row++) {
      let to = (row - box.y) * box.width + left - box.x;
      const start = (row - y) * width - x;
      for (let from = start + left; from < start + right; from++, to++) {
        const alpha = pixels[4 * from + 3];
        if (alpha === 255 && opacity === 1) target[to] = words[from];
        else if (alpha > 0) this.#blend(to, pixels, 4 * from, opacity);
      }
    }
  }

  /** Repeats a picture all over, in step with the place's corner. */
  cover(picture: Picture): void {
    const { x, y, width, height } = this.box;
    const first = (at: number, size: number): number => Math.floor(at / size) * size;
    for (let top = first(y, picture.height); top < y + height; top += picture.height) {
      for (let left = first(x, picture.width); left < x + width; left += picture.width) {
        this.draw(picture, left, top);
      }
    }
  }

  /** Stands in for a sprite without art: a box with a darker rim, in a colour that its id picks. */
  plainShape(id: string, { x, y, width, height }: Box, opacity: number): void {
    const { box } = this;
    const [columns, rows] = [width, height]
      .map((side) => Math.min(Math.max(Math.round(side), 1), LARGEST_SHAPE));
    const fill = colorOf(id);
    const rim = Math.min(columns, rows) < 6 ? fill : fill.map((value) => Math.round(value * 0.8));
    const colors = Uint8Array.of(...fill, 255, ...rim, 255);
    const right = Math.min(x + Math.round(width), box.x + box.width);
    const bottom = Math.min(y + Math.round(height), box.y + box.height);
    for (let row = Math.max(y, box.y); row < bottom; row++) {
      const v = Math.floor((row - y + 0.5) * rows / height);
      for (let column = Math.max(x, box.x); column < right; column++) {
        const u = Math.floor((column - x + 0.5) * columns / width);
        const onRim = u === 0 || v === 0 || u >= columns - 1 || v >= rows - 1;
        this.#blend((row - box.y) * box.width + column - box.x, colors, onRim ? 4 : 0, opacity);
      }
    }
  }

  multiply(light: string): void {
    const { pixels } = this.bitmap;
    channels(light).slice(0, 3).forEach((factor, c) => {
      if (factor === 255) return;
      for (let i = c; i < pixels.length; i += 4) pixels[i] = (pixels[i] * factor + 127) / 255;
    });
  }

  /** By a colour for each pixel. */
  multiplyEach(light: Uint8Array): void {
    const { pixels } = this.bitmap;
    for (let i = 0; i < pixels.length; i++) pixels[i] = (pixels[i] * light[i] + 127) / 255;
  }

  #blend(to: number, source: Uint8Array, from: number, opacity: number): void {
    const { pixels } = this.bitmap;
    // The viewer keeps an opacity in a byte, and colours already multiplied by their alpha.
    const strength = Math.floor(opacity * 255) / 255;
    const alpha = source[from + 3] / 255;
    if (pixels[4 * to + 3] < 255) {
      const [above, below] = [alpha * strength, pixels[4 * to + 3] / 255 * (1 - alpha * strength)];
      for (let c = 0; c < 3; c++) {
        const sum = source[from + c] * above + pixels[4 * to + c] * below;
        pixels[4 * to + c] = Math.round(sum / (above + below));
      }
      pixels[4 * to + 3] = Math.round(255 * (above + below));
      return;
    }
    for (let c = 0; c < 3; c++) {
      const over = Math.round(source[from + c] * alpha) * strength;
      pixels[4 * to + c] = Math.round(over + pixels[4 * to + c] * (1 - alpha * strength));
    }
  }
}

function colorOf(id: string): number[] {
  let hash = 0x811c9dc5;
  for (let i = 0; i < id.length; i++) hash = Math.imul(hash ^ id.charCodeAt(i), 0x01000193);
  return [0, 8, 16].map((shift) => 72 + (((hash >>> shift) & 255) * 5 >> 3));
}
