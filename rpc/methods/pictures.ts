import type { Content } from "../../engine/content/content.ts";
import { checkStrokes } from "../../engine/picture/check.ts";
import { MAX_COLORS, Swatches } from "../../engine/picture/colors.ts";
import { paletteOf, Undrawable } from "../../engine/picture/raster.ts";
import { PICTURE, STROKE, type Stroke } from "../../engine/picture/schema.ts";
import { t } from "../../engine/plugin/schema.ts";
import { developed, keep, pictureOf } from "../../engine/render/backdrop.ts";
import { meaningOf } from "../../engine/render/meaning.ts";
import { decodePhoto, MAX_PHOTO_BYTES, quantize } from "../../engine/render/photo.ts";
import type { ScenePicture } from "../../engine/scene/scene.ts";
import { STAMPS } from "../../engine/scene/schemas.ts";
import { messageOf } from "../../engine/sim/fault.ts";
import { badParam, Forbidden } from "../errors.ts";
import { defineMethod, type Method } from "../method.ts";
import { paced } from "../pacing.ts";

const SIZE = { width: t.integer(), height: t.integer() };
const SIDE = t.integer({ minimum: 1, maximum: 1024 });

function drawn(
  content: Content,
  named: Omit<ScenePicture, "layer">,
  layer: string,
  strokes: readonly Stroke[],
) {
  const picture = pictureOf(named, content, strokes);
  const [flaw] = checkStrokes({ ...picture, strokes }, paletteOf(picture, content));
  if (flaw) throw badParam("strokes", flaw.message);
  try {
    const raster = developed(picture, content);
    const { width, height, depth } = raster;
    const { look, colors } = layer === "meaning"
      ? meaningOf(picture, content)
      : { look: raster.look, colors: raster.swatches.colors };
    const rows = [...new Set(depth).add(0)].sort((a, b) => a - b);
    if (rows.length > 256) throw new Undrawable("expected at most 255 different depths");
    const indexes = new Map(rows.map((row, i) => [row, i]));
    const bands = new Uint8Array(depth.map((row) => indexes.get(row)!));
    return { width, height, colors, look: look.toBase64(), rows, depth: bands.toBase64() };
  } catch (error) {
    throw error instanceof Undrawable ? badParam("picture", error.message) : error;
  }
}

export const PICTURE_METHODS: Record<string, Method> = {
  "render.picture": defineMethod({
    description: "A picture's pixels and their depths, or what they mean as colours.",
    kind: "query",
    role: "player",
    params: {
      picture: t.ref("picture"),
      stamps: t.optional(STAMPS),
      layer: t.enum(["look", "meaning"], { default: "look" }),
      strokes: t.list(STROKE, {
        default: [],
        maxItems: 64,
        description: "More to draw on it, as a preview. Only an author may.",
      }),
    },
    result: t.object({
      ...SIZE,
      colors: t.list(t.string()),
      look: t.string({ description: "Base64, a byte a pixel: 0, or which of `colors` from 1." }),
      rows: t.list(t.integer(), {
        description: "Those that parts of it stand on. The first is 0.",
      }),
      depth: t.string({ description: "Base64, a byte a pixel: an index into `rows`." }),
    }),
    run(call, { layer, strokes, ...named }) {
      const { world: { content }, session } = call;
      const isAuthor = session.access.role === "author";
      if (strokes.length > 0) {
        if (!isAuthor) throw new Forbidden("Only an author may preview strokes.");
        return drawn(content, named, layer, strokes);
      }
      const draw = () => keep(content, [layer, named], () => drawn(content, named, layer, []));
      return isAuthor ? draw() : paced(call, draw);
    },
  }),

  "render.quantize": defineMethod({
    description: "A PNG or JPEG file as `rows` in a palette's colours, for a stroke or a sprite.",
    kind: "query",
    role: "author",
    params: {
      base64: t.string({ maxLength: Math.ceil(MAX_PHOTO_BYTES / 3) * 4 }),
      width: SIDE,
      height: SIDE,
      aspect: PICTURE.properties!.aspect as typeof SIDE,
      fit: t.enum(["cover", "contain", "stretch"], { default: "cover" }),
      dither: t.boolean({ default: false }),
      palette: t.optional(t.ref("palette", { description: "Defaults to the 16 EGA colours." })),
    },
    result: t.list(t.string()),
    run({ world: { content } }, { base64, dither, palette, ...fitting }) {
      const { keys, colors } = new Swatches(paletteOf({ palette }, content));
      if (keys.length < 1 || keys.length > MAX_COLORS) {
        throw badParam("palette", `expected 1 to ${MAX_COLORS} colours, found ${keys.length}`);
      }
      let photo;
      try {
        photo = decodePhoto(Uint8Array.fromBase64(base64));
      } catch (error) {
        throw badParam("base64", messageOf(error));
      }
      const { width, height, look } = quantize(photo, { ...fitting, scale: 1 }, colors, dither);
      const text = Array.from(look, (color) => keys[color - 1] ?? ".").join("");
      return Array.from({ length: height }, (_, y) => text.slice(y * width, (y + 1) * width));
    },
  }),
};
