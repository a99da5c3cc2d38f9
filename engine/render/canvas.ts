import { type Bitmap, blank, type Box, type Cel, wordsOf } from "../pixels/bitmap.ts";
import { channels } from "../plugin/colors.ts";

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
  draw({ width, height, pixels, words }: Cel, x: number, y: number, opacity = 1): void {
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
  cover(picture: Cel): void {
    const { x, y, width, height } = this.box;
    const first = (at: number, size: number): number => Math.floor(at / size) * size;
    for (let top = first(y, picture.height); top < y + height; top += picture.height) {
      for (let left = first(x, picture.width); left < x + width; left += picture.width) {
        this.draw(picture, left, top);
      }
    }
  }

  /** Draws a bitmap at the size of a box. */
  stretch(bitmap: Bitmap, { x, y, width, height }: Box, opacity: number): void {
    const { box } = this;
    const { width: columns, height: rows, pixels } = bitmap;
    const right = Math.min(x + Math.round(width), box.x + box.width);
    const bottom = Math.min(y + Math.round(height), box.y + box.height);
    for (let row = Math.max(y, box.y); row < bottom; row++) {
      const v = Math.min(Math.floor((row - y + 0.5) * rows / height), rows - 1);
      for (let column = Math.max(x, box.x); column < right; column++) {
        const u = Math.min(Math.floor((column - x + 0.5) * columns / width), columns - 1);
        const to = (row - box.y) * box.width + column - box.x;
        this.#blend(to, pixels, 4 * (v * columns + u), opacity);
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
