/** Pictures as they are shown: with their images, and cut into bands for sprites to go between. */
import type { Content } from "../content/content.ts";
import { type Develop, Raster } from "../picture/raster.ts";
import type { Picture, Stroke } from "../picture/schema.ts";
import { type Band, cutIntoBands } from "../pixels/bands.ts";
import { fromLook } from "../pixels/bitmap.ts";
import type { ScenePicture } from "../scene/scene.ts";
import { decodePhoto, quantize } from "./photo.ts";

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

export function bandsOf({ picture, stamps }: ScenePicture, content: Content): Band[] {
  return keep(content, [picture, stamps], () => {
    const raster = developed(pictureOf({ picture, stamps }, content), content);
    return cutIntoBands(fromLook(raster, raster.swatches.colors), raster.depth);
  });
}
