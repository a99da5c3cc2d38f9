import type { Content } from "../content/content.ts";
import type { Scene } from "../scene/scene.ts";
import { Album } from "./album.ts";
import { bandsOf } from "./backdrop.ts";
import { enlarge, wordsOf } from "./bitmap.ts";
import { Canvas } from "./canvas.ts";
import { type Box, checkSize, framing } from "./framing.ts";
import { lighting } from "./lighting.ts";
import { backToFront } from "./order.ts";
import { type Bitmap, MAX_PIXELS } from "./png.ts";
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
    const bitmap = drawRaster(raster, scene, box);
    canvas.draw({ ...bitmap, words: wordsOf(bitmap), corner: undefined }, box.x, box.y);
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
    bandsOf(picture, content).map(({ row, x, y, cel }) => ({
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
    const picture = album.picture(sprite, piece, seconds);
    if (picture?.corner) {
      const [left, top] = picture.corner;
      canvas.draw(picture, Math.round(x + left), Math.round(y + top), opacity);
    } else if (picture) {
      const left = Math.round(x + Math.floor((width - picture.width) / 2));
      canvas.draw(picture, left, Math.round(y + height - picture.height), opacity);
    } else {
      canvas.plainShape(sprite, { x: Math.round(x), y: Math.round(y), width, height }, opacity);
    }
  }, bands);
  for (const key of Object.keys(overlays).sort()) {
    // A plain shape over the whole view would hide the game.
    const picture = album.picture(overlays[key], { x: 0, y: 0 }, seconds);
    if (picture) canvas.cover(picture);
  }
  if (stage.light && scene.lamps) {
    canvas.multiplyEach(lighting(box, tile, stage.light, Object.values(scene.lamps)));
  } else if (stage.light) canvas.multiply(stage.light);
  return enlarge(canvas.bitmap, scale, aspect);
}
