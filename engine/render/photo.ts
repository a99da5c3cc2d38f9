/** Makes a PNG or a JPEG into a picture's pixels: decoded, resized and quantized. */
import { applyPaletteSync, utils } from "image-q";
import jpeg from "jpeg-js";
import { rgbOf } from "../picture/colors.ts";
import { fitted, type Fitting, type Pixels } from "../picture/paints.ts";
import { alter } from "../pixels/alter.ts";
import { type Bitmap, blank, MAX_PIXELS } from "../pixels/bitmap.ts";
import type { Frame } from "../scene/art.ts";
import { decodePng } from "./png.ts";

export const MAX_PHOTO_BYTES = 16 * 1024 * 1024;

/** By the number that Exif gives each way of holding a camera. */
const TURNS: Record<number, Frame["flip"]> = {
  2: ["x"],
  3: ["x", "y"],
  4: ["y"],
  5: ["diagonal"],
  6: ["diagonal", "x"],
  7: ["diagonal", "x", "y"],
  8: ["diagonal", "y"],
};
const ORIENTATION = 0x0112;

export function decodePhoto(bytes: Uint8Array): Bitmap {
  if (bytes.length > MAX_PHOTO_BYTES) {
    throw new RangeError(`expected at most ${MAX_PHOTO_BYTES} bytes, found ${bytes.length}`);
  }
  if (bytes[0] === 0x89) return decodePng(bytes);
  if (bytes[0] !== 0xff || bytes[1] !== 0xd8) throw new TypeError("expected a PNG or a JPEG");
  try {
    const limits = { maxResolutionInMP: MAX_PIXELS / 1e6, maxMemoryUsageInMB: 512 };
    const image = jpeg.decode(bytes, { useTArray: true, ...limits });
    const flip = TURNS[orientationIn((image as { exifBuffer?: Uint8Array }).exifBuffer)];
    return alter({ width: image.width, height: image.height, pixels: image.data }, { flip });
  } catch (error) {
    const cause = (error as Error).message;
    throw new TypeError(`expected a whole JPEG of at most ${MAX_PIXELS} pixels: ${cause}`);
  }
}

/** jpeg-js hands over the Exif block from one byte before its TIFF header. */
function orientationIn(exif: Uint8Array | undefined): number {
  if (!exif || exif.length < 9) return 1;
  const tiff = new DataView(exif.buffer, exif.byteOffset + 1, exif.length - 1);
  const little = tiff.getUint8(0) === 0x49;
  const first = tiff.getUint32(4, little) + 2;
  for (let at = first, i = 0; at + 12 <= tiff.byteLength; at += 12, i++) {
    if (i === tiff.getUint16(first - 2, little)) break;
    if (tiff.getUint16(at, little) === ORIENTATION) return tiff.getUint16(at + 8, little);
  }
  return 1;
}

/** Each pixel is the mean of those that it covers, and is clear if most of them are. */
function resized(source: Bitmap, fitting: Fitting): Bitmap {
  const { width, height, part } = fitted(source, fitting);
  const result = blank(width, height);
  const cover = (start: number, step: number, i: number): [number, number] => {
    const from = Math.floor(start + i * step);
    return [from, Math.max(Math.floor(start + (i + 1) * step), from + 1)];
  };
  for (let y = 0; y < height; y++) {
    const [top, bottom] = cover(part.y, part.height / height, y);
    for (let x = 0; x < width; x++) {
      const [left, right] = cover(part.x, part.width / width, x);
      const sums = [0, 0, 0, 0];
      for (let v = Math.max(top, 0); v < Math.min(bottom, source.height); v++) {
        for (let u = Math.max(left, 0); u < Math.min(right, source.width); u++) {
          const at = 4 * (v * source.width + u);
          for (let c = 0; c < 3; c++) sums[c] += source.pixels[at + c] * source.pixels[at + 3];
          sums[3] += source.pixels[at + 3];
        }
      }
      if (sums[3] < 128 * (right - left) * (bottom - top)) continue;
      const mean = sums.slice(0, 3).map((sum) => Math.round(sum / sums[3]));
      result.pixels.set([...mean, 255], 4 * (y * width + x));
    }
  }
  return result;
}

/** In `colors`, numbered from 1. Only sums, products and square roots go into it. */
export function quantize(
  photo: Bitmap,
  fitting: Fitting,
  colors: readonly string[],
  dither: boolean,
): Pixels {
  const { width, height, pixels } = resized(photo, fitting);
  const palette = new utils.Palette();
  const numbers = new Map<number, number>();
  colors.map(rgbOf).forEach(([red, green, blue], i) => {
    const point = utils.Point.createByRGBA(red, green, blue, 255);
    palette.add(point);
    numbers.set(point.uint32, i + 1);
  });
  // A clear pixel takes a colour that is in the palette, so that it spreads no error.
  const [opaque, filler] = [pixels.slice(), [...rgbOf(colors[0]), 255]];
  for (let at = 0; at < opaque.length; at += 4) if (opaque[at + 3] === 0) opaque.set(filler, at);
  const points = applyPaletteSync(
    utils.PointContainer.fromUint8Array(opaque, width, height),
    palette,
    {
      colorDistanceFormula: "euclidean",
      imageQuantization: dither ? "floyd-steinberg" : "nearest",
    },
  ).getPointArray();
  const look = Uint8Array.from(points, (it, i) => pixels[4 * i + 3] && numbers.get(it.uint32)!);
  return { width, height, look };
}
