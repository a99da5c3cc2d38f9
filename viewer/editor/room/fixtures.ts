/** What is placed in a room: things, spawns, exits and zones. */
import type { Room } from "../../../plugins/room/schema.ts";
import type { Gallery } from "../../art/gallery.ts";
import type { Box } from "../../stage/compose.ts";
import { withMember } from "../workshop.ts";
import { figureOf, type Setting } from "./setting.ts";

export type Part = "zones" | "exits" | "things" | "spawns";

export interface Fixture {
  part: Part;
  name: string;
}

export const OPPOSITES: Readonly<Record<string, string>> = {
  north: "south",
  south: "north",
  west: "east",
  east: "west",
};

export const COLORS: Record<Part, string> = {
  zones: "#7dff8a",
  exits: "#ff9df0",
  things: "#8fd6ff",
  spawns: "#ffb45e",
};

/** Back to front. One that is painted as a mark has no box. */
export function fixturesOf(
  { room, picture: { width, height } }: Pick<Setting, "room" | "picture">,
  gallery: Gallery,
): (Fixture & { box?: Box; label: string })[] {
  const boxOf = (area?: readonly number[]): Box | undefined =>
    area && { x: area[0], y: area[1], width: area[2], height: area[3] };
  const { horizon } = room;
  const middle = horizon + height - 20 >> 1;
  const edges: Record<string, number[]> = {
    north: [width - 20 >> 1, horizon, 20, 3],
    south: [width - 20 >> 1, height - 3, 20, 3],
    west: [0, middle, 2, 20],
    east: [width - 2, middle, 2, 20],
  };
  const each = <P extends Part>(
    part: P,
    show: (it: Room[P][string], name: string) => [Box | undefined, string?],
  ) =>
    Object.entries(room[part]).map(([name, it]) => {
      const [box, label = name] = show(it, name);
      return { part, name, box, label };
    });
  return [
    ...each("zones", ({ area }) => [boxOf(area)]),
    ...each("exits", ({ area, edge, mark, to }, name) => [
      boxOf(area ?? (mark ? undefined : edges[edge ?? name])),
      `${name} → ${to}`,
    ]),
    ...each("things", (thing, name) => [figureOf(name, thing, gallery)]),
    ...each("spawns", ({ x, y }) => [{ x: x - 1, y: y - 2, width: 3, height: 5 }]),
  ];
}

/** Without `fields`, it is taken out. */
export function amended(room: Room, { part, name }: Fixture, fields?: object): Room {
  const members: Readonly<Record<string, object>> = room[part];
  return { ...room, [part]: withMember(members, name, fields && { ...members[name], ...fields }) };
}

export function moved(room: Room, fixture: Fixture, dx: number, dy: number): Room {
  const it = room[fixture.part][fixture.name] as
    | { x?: number; y?: number; area?: number[] }
    | undefined;
  const shift = (at: number, by: number): number => Math.max(at + by, 0);
  if (it?.area) {
    const [x, y, ...size] = it.area;
    return amended(room, fixture, { area: [shift(x, dx), shift(y, dy), ...size] });
  }
  return it?.x === undefined
    ? room
    : amended(room, fixture, { x: shift(it.x, dx), y: shift(it.y!, dy) });
}

export function renamed(room: Room, fixture: Fixture, name: string): Room {
  if (Object.hasOwn(room[fixture.part], name)) throw new Error(`"${name}" is taken.`);
  const value = room[fixture.part][fixture.name];
  // What its name has told so far must now be said.
  const isEdge = fixture.part === "exits" && !["edge", "area", "mark"].some((it) => it in value);
  return amended(amended(room, fixture), { ...fixture, name }, {
    ...value,
    ...isEdge && { edge: fixture.name },
  });
}
