import type { Content } from "../content/content.ts";
import { cornerOf } from "../pixels/art.ts";
import { type Bitmap, type Box, celOf, enlarge, MAX_PIXELS } from "../pixels/bitmap.ts";
import { lighting, poolsIn } from "../pixels/lighting.ts";
import { plainShape } from "../pixels/plain_shape.ts";
import { channels } from "../plugin/colors.ts";
import type { Scene } from "../scene/scene.ts";
import { Album } from "./album.ts";
import { bandsOf } from "./backdrop.ts";
import { Canvas } from "./canvas.ts";
import { checkSize, framing } from "./framing.ts";
import { backToFront } from "./order.ts";
import { drawRaster, rastersOf } from "./raster.ts";

export interface FrameOptions {
  /** A whole number of pixels to one pixel of art. Defaults to 1. */
  scale?: number;
  /** The moment at which animations are sampled. Defaults to 0. */
  seconds?: number;
  /** Show the whole place instead of the camera's view. */
  whole?: boolean;
  /** What to show instead of either, in pixels of art from the place's corner. */
  box?: Box;
  /** Leave the background out. */
  transparent?: boolean;
}

/** What the viewer's canvas shows of a scene at rest. Labels and panels are not on that canvas. */
export function drawScene(scene: Scene, content: Content, options: FrameOptions = {}): Bitmap {
  const { scale = 1, seconds = 0, whole = false } = options;
  const { tileSize: tile, stage, overlays } = scene;
  const box = options.box ?? framing(scene, tile, whole);
  const aspect = stage.lens?.aspect ?? 1;
  checkSize(box.width * scale * aspect, box.height * scale, MAX_PIXELS, "pixels");
  const album = Album.of(content);
  const canvas = new Canvas(box, options.transparent ? undefined : scene.background);
  for (const raster of rastersOf(scene)) {
    canvas.draw(celOf(drawRaster(raster, scene, box)), box.x, box.y);
  }

  // Art may stand out on any side, so a tile beyond the view may reach into it.
  const reach = { x: Math.floor(box.x / tile), y: Math.floor(box.y / tile) };
  const [across, down] = [Math.ceil(box.width / tile), Math.ceil(box.height / tile)];
  const within = {
    x: reach.x - across,
    y: reach.y - down,
    width: 3 * across,
    height: 3 * down + 1,
  };
  const bands = Object.entries(scene.pictures ?? {}).flatMap(([key, picture]) =>
    bandsOf(picture, content).map(({ row, x, y, picture: cel }) => ({
      key,
      layer: picture.layer,
      depth: row === 0 ? -Infinity : (row + 0.5) / tile,
      draw: () => canvas.draw(cel, x, y),
    }))
  );
  backToFront(scene, within, (piece) => {
    const { sprite, opacity = 1 } = piece;
    const [x, y] = [piece.x * tile, piece.y * tile];
    const [width, height] = [(piece.width ?? 1) * tile, (piece.height ?? 1) * tile];
    const picture = album.picture(piece, seconds);
    if (picture) {
      const [left, top] = cornerOf(picture, width, height);
      canvas.draw(picture, Math.round(x + left), Math.round(y + top), opacity);
    } else {
      const place = { x: Math.round(x), y: Math.round(y), width, height };
      canvas.stretch(plainShape(sprite, width, height), place, opacity);
    }
  }, bands);
  for (const key of Object.keys(overlays).sort()) {
    // A plain shape over the whole view would hide the game.
    const picture = album.picture({ sprite: overlays[key], x: 0, y: 0 }, seconds);
    if (picture) canvas.cover(picture);
  }
  if (stage.light && scene.lamps) {
    const pools = poolsIn(box, tile, Object.values(scene.lamps));
    canvas.multiplyEach(lighting(box, channels(stage.light), pools).pixels);
  } else if (stage.light) canvas.multiply(stage.light);
  return enlarge(canvas.bitmap, scale, aspect);
}
