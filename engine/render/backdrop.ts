/** Pictures as they are shown: with their images, and cut into bands for sprites to go between. */
import type { Content } from "../content/content.ts";
import { type Develop, Raster } from "../picture/raster.ts";
import type { Picture, Stroke } from "../picture/schema.ts";
import { channels } from "../plugin/colors.ts";
import type { ScenePicture } from "../scene/scene.ts";
import type { Picture as Cel } from "./album.ts";
import { blank, wordsOf } from "./bitmap.ts";
import { decodePhoto, quantize } from "./photo.ts";
import type { Bitmap } from "./png.ts";

/** The pixels of a picture that stand on one row or, for row 0, all of them. */
export interface Band {
  row: number;
  x: number;
  y: number;
  cel: Cel;
}

const MAX_KEPT = 32;

const kept = new WeakMap<Content, Map<string, unknown>>();

/** Makes a value once for as long as the content stays the same, or until others crowd it out. */
export function keep<T>(content: Content, key: unknown, make: () => T): T {
  if (!kept.has(content)) kept.set(content, new Map());
  const [values, name] = [kept.get(content)!, JSON.stringify(key)];
  if (!values.has(name)) {
    if (values.size >= MAX_KEPT) values.delete(values.keys().next().value!);
    values.set(name, make());
  }
  return values.get(name) as T;
}

/** An image that cannot be read is left out, as a broken sprite is. Loading reports it. */
function developer(content: Content): Develop {
  return (path, { fit, width, height, scale, aspect }, colors, dither) => {
    const fitting = { fit, width, height, scale, aspect };
    return keep(content, [path, fitting, colors, dither], () => {
      try {
        return quantize(decodePhoto(content.assets.get(path)!()), fitting, colors, dither);
      } catch {
        return { width: 1, height: 1, look: new Uint8Array(1) };
      }
    });
  };
}

/** A scene's picture, with its stamps and any more strokes among its own. */
export function pictureOf(
  { picture: id, stamps = [] }: Omit<ScenePicture, "layer">,
  content: Content,
  more: readonly Stroke[] = [],
): Picture {
  const picture = content.get("picture", id, content.outside.speaker) as Picture;
  const stamped = stamps.map(({ picture, x, y }) => ({ stamp: picture, at: [x, y] }));
  return { ...picture, strokes: [...picture.strokes, ...stamped, ...more] };
}

export function developed(picture: Picture, content: Content): Raster {
  return new Raster(picture, content, developer(content));
}

/** `look` holds numbers of `colors`, from 1. */
export function bitmapOf(
  { width, height, look }: Pick<Raster, "width" | "height" | "look">,
  colors: readonly string[],
): Bitmap {
  const bitmap = blank(width, height);
  const swatches = new Uint32Array(
    Uint8Array.from(["#00000000", ...colors].flatMap(channels)).buffer,
  );
  const words = wordsOf(bitmap);
  look.forEach((color, at) => words[at] = swatches[color]);
  return bitmap;
}

export function bandsOf({ picture, stamps }: ScenePicture, content: Content): Band[] {
  return keep(content, [picture, stamps], () => {
    const raster = developed(pictureOf({ picture, stamps }, content), content);
    const { width, depth } = raster;
    const whole = bitmapOf(raster, raster.swatches.colors);
    const words = wordsOf(whole);
    const deep = Map.groupBy(depth.keys().filter((at) => depth[at] > 0), (at) => depth[at]);
    const bands = [...deep].map(([row, pixels]) => {
      const x = pixels.reduce((least, at) => Math.min(least, at % width), width);
      const across = pixels.reduce((most, at) => Math.max(most, at % width), 0) - x + 1;
      const y = Math.floor(pixels[0] / width);
      const bitmap = blank(across, Math.floor(pixels.at(-1)! / width) - y + 1);
      const cel = { ...bitmap, words: wordsOf(bitmap), corner: undefined };
      for (const at of pixels) {
        cel.words[(Math.floor(at / width) - y) * across + at % width - x] = words[at];
      }
      return { row, x, y, cel };
    });
    return [{ row: 0, x: 0, y: 0, cel: { ...whole, words, corner: undefined } }, ...bands];
  });
}
