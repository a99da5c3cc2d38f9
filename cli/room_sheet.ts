/** For `render --room`. */
import { unknown } from "../engine/content/names.ts";
import type { Stroke } from "../engine/picture/schema.ts";
import { type Bitmap, enlarge, fromLook, MAX_PIXELS } from "../engine/pixels/bitmap.ts";
import { pictureOf } from "../engine/render/backdrop.ts";
import { checkSize } from "../engine/render/framing.ts";
import { meaningOf } from "../engine/render/meaning.ts";
import type { World } from "../engine/sim/world.ts";
import type { Room } from "../plugins/room/schema.ts";
import { Failure } from "./failure.ts";

function roomIn({ content }: World, id: string): Room {
  const rooms = content.entries.get("room");
  if (!rooms) throw new Failure('This game has no rooms: it does not use the plugin "room".');
  const room = content.get("room", id, content.outside.speaker);
  if (!room) throw new Failure(`--room: ${unknown("room", id, rooms)}`);
  return room as unknown as Room;
}

export function enterRoom(world: World, room: string): void {
  roomIn(world, room);
  world.call("room.go", { room });
}

/** The meaning of the room on show, with its horizon, and its doors and zones that are areas. */
export function roomMeaning(world: World, scale: number): Bitmap {
  const { stage, pictures = {} } = world.scene();
  const { horizon, exits, zones } = roomIn(world, stage.place);
  const areas = [...Object.entries(zones), ...Object.entries(exits)]
    .flatMap(([mark, { area }]): Stroke[] => area ? [{ rect: area, mark }] : []);
  const sky = horizon > 0 ? [{ line: [0, horizon - 1, 1024, horizon - 1], mark: "wall" }] : [];
  const picture = pictureOf(pictures["room.scene.picture"], world.content, [...areas, ...sky]);
  const { width, height, aspect } = picture;
  checkSize(width * aspect * scale, height * scale, MAX_PIXELS, "pixels");
  const { look, colors } = meaningOf(picture, world.content);
  const onBlack = { width, height, look: look.map((color) => color + 1) };
  return enlarge(fromLook(onBlack, ["#000000", ...colors]), scale, aspect);
}
