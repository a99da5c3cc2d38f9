/** What a mod's `actions`, `stage`, `layers`, `panels` and `controls` may return. */
import { t } from "../plugin/schema.ts";
import { LAMPS } from "./lamp.ts";
import { RASTER_FIELDS, ROAM } from "./raster.ts";
import { SCENE_SPRITE } from "./sprite.ts";
import { CALL, NAV, SPRITE, TEXT } from "./widget_fields.ts";
import { WIDGETS } from "./widget_schemas.ts";

const { optional } = t;
const KEYS = t.list(t.string(), { default: [], maxItems: 16 });
const VIEW_SIDE = t.number({ minimum: 1, maximum: 128 });

export const ACTIONS = t.list(t.object({ ...CALL, label: TEXT }), { maxItems: 256 });

export const STAGE = t.object({
  place: optional(t.string()),
  width: optional(t.number({ minimum: 1 })),
  height: optional(t.number({ minimum: 1 })),
  focus: optional(t.object({ x: t.number(), y: t.number() })),
  follow: optional(t.string({ description: "The sprite that the camera keeps in view." })),
  light: optional(t.color({ description: "The ambient light." })),
  variant: optional(t.string({ description: "With `winter`, `tree-winter` is drawn for `tree`." })),
  roam: optional({ ...ROAM, description: "Lets the player zoom and pan." }),
  lens: optional(t.object({
    tileSize: t.integer({ minimum: 1, maximum: 1024 }),
    aspect: t.integer({ minimum: 1, maximum: 4 }),
    view: t.object({ width: VIEW_SIDE, height: VIEW_SIDE }),
  })),
  music: optional(t.ref("music")),
});

export const STAMPS = t.list(
  t.object({ picture: t.ref("picture"), x: t.integer(), y: t.integer() }),
  { maxItems: 32 },
);

export const DRAWING = t.object({
  tiles: optional(t.record(t.object({
    layer: t.number(),
    x: t.integer(),
    y: t.integer(),
    width: t.integer({ minimum: 1 }),
    palette: t.list(SPRITE),
    cells: t.list(t.integer({ minimum: -1 }), { maxItems: 4096 }),
    trim: optional(t.boolean()),
  }))),
  sprites: optional(t.record(SCENE_SPRITE)),
  lamps: optional(LAMPS),
  ...RASTER_FIELDS,
  pictures: optional(t.record(t.object({
    picture: t.ref("picture"),
    layer: t.number(),
    stamps: optional(STAMPS),
  }))),
  overlays: optional(t.record(SPRITE)),
});

export const CONTROLS = t.record(t.object({
  ...CALL,
  label: t.string({ maxLength: 100 }),
  keys: { ...KEYS, description: "Codes such as KeyW, ArrowUp, Digit1 or Space." },
  stick: optional(t.object({ up: KEYS, down: KEYS, left: KEYS, right: KEYS }, {
    description: "Makes it analogue: these keys and the sticks add up to `x` and `y` in the " +
      "params. It is sent when they change, and with zeros on release, which it must not " +
      "refuse.",
  })),
  button: optional(t.enum(["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "L3", "R3"])),
  repeat: optional(t.number({ minimum: 0.02, description: "Seconds between repeats while held." })),
  click: optional(t.boolean({ description: "Also sent on a click, with the tile's `x` and `y`." })),
  pixels: optional(t.boolean({ description: "A click gives the pixel instead of the tile." })),
}));

export const PANEL = t.object({
  place: t.enum(["top-left", "top", "top-right", "bottom", "bottom-right", "dialog", "page"]),
  title: optional(TEXT),
  children: WIDGETS,
  close: optional(
    t.object(CALL, { description: "Sent by a dialog's close button and by Escape." }),
  ),
  note: optional(TEXT),
  nav: optional(NAV),
  header: optional(WIDGETS),
  tools: optional(WIDGETS),
});
