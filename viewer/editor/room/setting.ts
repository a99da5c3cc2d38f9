/** One room as the editor has read it, and how it is drawn. */
import type { Picture, Stroke } from "../../../engine/picture/schema.ts";
import type { Band } from "../../../engine/pixels/bands.ts";
import type { Palette } from "../../../engine/scene/art.ts";
import type { JsonObject } from "../../../engine/world/json.ts";
import type { Room } from "../../../plugins/room/schema.ts";
import { bandsOf, bytesOf, type Drawn, wholeOf } from "../../art/backdrop.ts";
import type { Gallery } from "../../art/gallery.ts";
import type { Bitmap } from "../../../engine/pixels/bitmap.ts";
import { imageOf, type Sheet, standing } from "../sheet.ts";
import type { Workshop } from "../workshop.ts";

const EGA_NAMES = ("black blue green cyan red magenta brown light-gray dark-gray light-blue " +
  "light-green light-cyan light-red light-magenta yellow white").split(" ");

export interface Setting {
  id: string;
  room: Room;
  pictureId: string;
  picture: Picture;
  /** What strokes call the palette's colours, in `render.picture`'s order. */
  names: string[];
}

export interface Canvas {
  pictureId: string;
  colors: string[];
  look: Uint8Array;
  bands: Band[];
  meaning?: Bitmap;
}

export async function readSetting(workshop: Workshop, id: string): Promise<Setting> {
  const room = await workshop.get<Room>("room", id);
  const pictureId = room.picture ?? id;
  const picture = await workshop.get<Picture>("picture", pictureId);
  const palette = picture.palette && await workshop.get<Palette>("palette", picture.palette);
  return { id, room, pictureId, picture, names: palette ? Object.keys(palette).sort() : EGA_NAMES };
}

/** The engine draws it, so a preview is exactly what a stroke will be. */
export async function readCanvas(
  { request }: Workshop,
  pictureId: string,
  strokes: readonly Stroke[],
  withMeaning: boolean,
): Promise<Canvas> {
  const ask = (layer: string): Promise<Drawn> =>
    request("render.picture", { picture: pictureId, layer, strokes } as JsonObject);
  const [drawn, meaning] = await Promise.all([ask("look"), withMeaning && ask("meaning")]);
  const { colors, look } = drawn;
  const bands = bandsOf(drawn);
  return {
    pictureId,
    colors,
    look: bytesOf(look),
    bands,
    meaning: meaning ? wholeOf(meaning) : undefined,
  };
}

export function figureOf(
  id: string,
  { sprite, x, y, animation, facing = "down" }: Room["things"][string],
  gallery: Gallery,
): ReturnType<typeof standing> {
  const look = sprite === undefined ? "none" : gallery.look(sprite);
  return standing(
    sprite ?? id,
    look,
    { x: x - 3, y: y - 7, width: 8, height: 8 },
    animation,
    facing,
  );
}

/** With its things among the bands, and its meaning over it as strongly as `veil` says. */
export function drawRoom(
  { context }: Sheet,
  { bands, meaning }: Canvas,
  things: Room["things"],
  gallery: Gallery,
  veil: number,
): void {
  const figures = Object.entries(things).filter(([, { sprite }]) => sprite !== undefined)
    .map(([id, thing]) => ({
      ...figureOf(id, thing, gallery),
      row: (thing.depth ?? thing.y) + 0.5,
    }));
  for (const { picture, x, y } of [...bands, ...figures].sort((a, b) => a.row - b.row)) {
    context.drawImage(imageOf(picture), x, y);
  }
  if (!meaning || veil === 0) return;
  context.globalAlpha = veil * 0.7;
  context.fillStyle = "#000";
  context.fillRect(0, 0, meaning.width, meaning.height);
  context.globalAlpha = veil;
  context.drawImage(imageOf(meaning), 0, 0);
}
