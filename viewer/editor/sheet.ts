/** Paints an easel's canvas. */
import type { Art } from "../../engine/pixels/art.ts";
import type { Bitmap } from "../../engine/pixels/bitmap.ts";
import { plainShape } from "../../engine/pixels/plain_shape.ts";
import type { Look } from "../art/gallery.ts";
import { imageDataOf } from "../art/image_data.ts";
import type { Box } from "../stage/compose.ts";
import type { Point } from "../stage/glide.ts";

/** A surface to draw on, on which a unit is one pixel of art. */
export interface Sheet {
  context: CanvasRenderingContext2D;
  /** The cells in sight. */
  visible: Box;
  /** Draws a line round some cells, with a name over it. */
  frame(box: Box, color: string, label?: string): void;
}

const images = new WeakMap<Bitmap, OffscreenCanvas>();

export function imageOf(picture: Bitmap): OffscreenCanvas {
  if (!images.has(picture)) {
    const { width, height } = picture;
    const image = new OffscreenCanvas(width, height);
    image.getContext("2d", { willReadFrequently: true })!
      .putImageData(imageDataOf(picture), 0, 0);
    images.set(picture, image);
  }
  return images.get(picture)!;
}

/** A sprite's first frame where the stage would put it in a box, in pixels of art. */
export function standing(
  id: string,
  look: Look,
  box: Box,
  ...pose: Parameters<Art["clip"]>
): Box & { picture: Bitmap } {
  const [u, v] = [Math.floor(box.x / box.width), Math.floor(box.y / box.height)];
  const art = typeof look === "string" ? undefined : look.picture(look.clip(...pose), 0, u, v);
  const picture = art ?? plainShape(id, box.width, box.height);
  const { width, height, corner } = picture;
  const [x, y] = corner ?? [Math.floor((box.width - width) / 2), box.height - height];
  return { picture, x: box.x + x, y: box.y + y, width, height };
}

export function holds({ x, y, width, height }: Box, point: Point): boolean {
  return point.x >= x && point.y >= y && point.x < x + width && point.y < y + height;
}

/** The box that a drag spans. */
export function spanOf(points: readonly Point[]): Box {
  const [from, to] = [points[0], points.at(-1)!];
  return {
    x: Math.min(from.x, to.x),
    y: Math.min(from.y, to.y),
    width: Math.abs(to.x - from.x) + 1,
    height: Math.abs(to.y - from.y) + 1,
  };
}

/** What shows where nothing is painted, so that it is not taken for a grey. */
function chequer(): OffscreenCanvas {
  const context = new OffscreenCanvas(12, 12).getContext("2d", { willReadFrequently: true })!;
  for (const [x, y] of [[0, 0], [6, 0], [0, 6], [6, 6]]) {
    context.fillStyle = x === y ? "#777c88" : "#666a75";
    context.fillRect(x, y, 6, 6);
  }
  return context.canvas;
}

/** `unit` is a cell's size on the screen, and `corner` where the first cell is. */
export function paint(
  context: CanvasRenderingContext2D,
  { width, height, cell = 1, draw }: {
    width: number;
    height: number;
    cell?: number;
    draw(sheet: Sheet): void;
  },
  corner: Point,
  unit: Point,
  size: { width: number; height: number },
  hover: Point | undefined,
): void {
  const onScreen = (box: Box): [number, number, number, number] => [
    corner.x + box.x * unit.x,
    corner.y + box.y * unit.y,
    box.width * unit.x,
    box.height * unit.y,
  ];
  const [x, y] = [
    Math.max(Math.floor(-corner.x / unit.x), 0),
    Math.max(Math.floor(-corner.y / unit.y), 0),
  ];
  const visible = {
    x,
    y,
    width: Math.min(Math.ceil(size.width / unit.x) + 1, width - x),
    height: Math.min(Math.ceil(size.height / unit.y) + 1, height - y),
  };
  const frames: Parameters<Sheet["frame"]>[] = [];
  context.scale(devicePixelRatio, devicePixelRatio);
  context.imageSmoothingEnabled = false;
  context.fillStyle = context.createPattern(chequer(), "repeat")!;
  context.fillRect(...onScreen(visible));
  context.save();
  context.transform(unit.x / cell, 0, 0, unit.y / cell, corner.x, corner.y);
  draw({ context, visible, frame: (...frame) => frames.push(frame) });
  context.restore();

  context.fillStyle = "#0003";
  const [left, top, across, down] = onScreen(visible);
  for (let i = 1; unit.y >= 10 && i < Math.max(visible.width, visible.height); i++) {
    if (i < visible.width) context.fillRect(left + i * unit.x, top, 1, down);
    if (i < visible.height) context.fillRect(left, top + i * unit.y, across, 1);
  }
  if (hover) frames.push([{ ...hover, width: 1, height: 1 }, "#fff"]);
  context.font = "600 12px system-ui, sans-serif";
  for (const [box, color, label] of frames) {
    const [left, top, across, down] = onScreen(box);
    for (const [style, thickness] of [["#000a", 4], [color, 2]] as const) {
      [context.strokeStyle, context.lineWidth] = [style, thickness];
      context.strokeRect(left, top, across, down);
    }
    if (!label) continue;
    const length = context.measureText(label).width + 8;
    const [u, v] = [Math.min(left - 1, size.width - length), Math.max(top - 18, 0)];
    context.fillStyle = color;
    context.fillRect(u, v, length, 16);
    context.fillStyle = "#000";
    context.fillText(label, u + 4, v + 12);
  }
}
