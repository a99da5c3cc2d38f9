/** Rooms as they are written. Places are in the picture's pixels, and are those of the feet. */
import { type Context, DIRECTION, DIRECTIONS, type Infer, type Shape, t } from "tickwright";

const { optional } = t;

export const EDGES = ["north", "south", "east", "west"] as const;

const PIXEL = t.integer({ minimum: 0, maximum: 1023 });
const WORDS = { maxLength: 1000 };
const SPEED = { minimum: 1, maximum: 16, description: "Pixels a tick." };

export const POINT = { x: PIXEL, y: PIXEL };
export const FACING = t.enum(DIRECTIONS, { default: "down" });

/** Somewhere in a room. With none of these, its first spawn by name. */
export const PLACE = {
  spawn: optional(t.string({ description: "One of the room's spawns, in place of `x` and `y`." })),
  x: optional(PIXEL),
  y: optional(PIXEL),
};

const AREA = optional(t.list(t.integer({ minimum: 0, maximum: 1024 }), {
  minItems: 4,
  maxItems: 4,
  description: "x, y, width and height.",
}));

const EXIT = t.object({
  to: t.ref("room"),
  edge: optional(t.enum(EDGES, { description: "Defaults to the exit's name, if that is one." })),
  area: AREA,
  mark: optional(t.string({ description: "A door: the picture's pixels with this mark." })),
  spawn: optional(t.string({ description: "Where in the other room it leads." })),
  when: optional(t.expression({ description: "It is shut unless this holds." })),
  otherwise: optional(t.string({ ...WORDS, description: "What is said while it is shut." })),
  do: optional(t.effects({ description: "On going through. If one is refused, it is shut." })),
});

const ZONE = t.object({
  name: optional(t.string({ maxLength: 100 })),
  area: AREA,
  open: optional(t.expression({ description: "It is a wall unless this holds." })),
  otherwise: optional(t.string({ ...WORDS, description: "What is said while it is a wall." })),
  when: optional(t.expression({ description: "`do` happens only if this holds." })),
  do: optional(t.effects({ description: "When a hero steps in." })),
});

const THING = t.object({
  sprite: optional(t.looseRef("sprite")),
  ...POINT,
  name: optional(t.string({ maxLength: 100, description: "With one, it can be walked to." })),
  facing: optional(DIRECTION),
  animation: optional(t.string()),
  when: optional(t.expression({ description: "It is there only while this holds." })),
  depth: optional(
    t.integer({ description: "The row that it counts as standing on, as on a table." }),
  ),
  solid: optional(t.list(t.integer({ minimum: 1, maximum: 1024 }), {
    minItems: 2,
    maxItems: 2,
    description: "The width and height of the ground that it takes up.",
  })),
  speed: optional(t.integer(SPEED)),
  wander: optional(t.integer({ minimum: 1, maximum: 1024, description: "How far, in pixels." })),
  patrol: optional(t.list(
    t.object({
      room: optional(t.ref("room", { description: "Defaults to its own." })),
      ...POINT,
      wait: t.integer({ default: 0, minimum: 0, description: "Ticks to stay." }),
    }),
    { minItems: 1, maxItems: 64, description: "Places that it walks round, for ever." },
  )),
  entity: optional(t.ref("entity", { description: "A template for its other components." })),
  components: optional(t.components()),
});

export const ROOM = t.object({
  name: optional(t.string({ maxLength: 100 })),
  picture: optional(t.ref("picture", { description: "Defaults to the room's own id." })),
  music: optional(t.ref("music")),
  horizon: t.integer({ ...PIXEL, default: 0, description: "The highest row that can be walked." }),
  spawns: t.record(t.object({ ...POINT, facing: optional(DIRECTION) }), { default: {} }),
  exits: t.record(EXIT, { default: {}, description: "Each has an edge, an area or a mark." }),
  zones: t.record(ZONE, {
    default: {},
    description: "Triggers and gates, each an area or else the pixels marked with its id.",
  }),
  overlays: t.list(
    t.object({
      picture: t.ref("picture"),
      x: t.integer({ default: 0, minimum: -1024, maximum: 1024 }),
      y: t.integer({ default: 0, minimum: -1024, maximum: 1024 }),
      when: optional(t.expression()),
    }),
    { default: [], maxItems: 32, description: "Stamped on the picture. Their marks do not count." },
  ),
  things: t.record(THING, { default: {}, description: "By ids that no other room uses." }),
});

export const SETTINGS = {
  start: t.object({ room: t.ref("room"), ...PLACE }),
  sprite: t.looseRef("sprite", { default: "walker", description: "Each actor's hero." }),
  speed: t.integer({ ...SPEED, default: 2 }),
  reach: t.integer({ default: 20, minimum: 1, description: "How close is near, in rows." }),
  haste: t.boolean({
    default: true,
    description: "Whether a player may make a walk at once, without its ticks.",
  }),
  offer: t.boolean({ default: true, description: "Whether `world.actions` lists the walks." }),
  view: optional(t.object({
    width: t.integer({ minimum: 8, maximum: 1024 }),
    height: t.integer({ minimum: 8, maximum: 1024 }),
  }, { description: "In pixels. A larger room scrolls. Without this the whole room shows." })),
};

export type Room = Infer<typeof ROOM>;
export type Exit = Infer<typeof EXIT>;
export type Thing = Infer<typeof THING>;
export type Edge = typeof EDGES[number];
export type Point = Shape<typeof POINT>;
export type Place = Shape<typeof PLACE>;
export type RoomContext = Context<unknown, Shape<typeof SETTINGS>>;

/** A record's own member: a player's word may be `constructor`. */
export function named<T>(record: Readonly<Record<string, T>>, name: string): T | undefined {
  return Object.hasOwn(record, name) ? record[name] : undefined;
}

/** Whether the `when` of a part of a room holds. `path` leads to that part. */
export function holds(
  ctx: RoomContext,
  { when }: { when?: string },
  room: string,
  ...path: (string | number)[]
): boolean {
  return when === undefined || !!ctx.call("rule.holds", { kind: "room", id: room, path });
}
