/** What a mod's `actions`, `stage`, `layers`, `panels` and `controls` may return. */
import { type Schema, t } from "../plugin/schema.ts";
import { LAMPS } from "./lamp.ts";
import { SCENE_SPRITE } from "./sprite.ts";

const { optional } = t;
const TEXT = t.string({ maxLength: 2000 });
const SPRITE = t.looseRef("sprite");
const CALL = { method: t.string(), params: t.record(t.json(), { default: {} }) };
const KEYS = t.list(t.string(), { default: [], maxItems: 16 });
const VIEW_SIDE = t.number({ minimum: 1, maximum: 128 });
const TONE = optional(t.enum(["plain", "muted", "strong", "good", "bad"]));
const MAX_WIDGETS = 500;
const MAX_WIDGET_NESTING = 5;

export const ACTIONS = t.list(t.object({ ...CALL, label: TEXT }), { maxItems: 256 });

export const STAGE = t.object({
  place: optional(t.string()),
  width: optional(t.number({ minimum: 1 })),
  height: optional(t.number({ minimum: 1 })),
  focus: optional(t.object({ x: t.number(), y: t.number() })),
  follow: optional(t.string()),
  light: optional(t.color()),
  variant: optional(t.string()),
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
  keys: KEYS,
  stick: optional(t.object({ up: KEYS, down: KEYS, left: KEYS, right: KEYS })),
  button: optional(t.enum(["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "L3", "R3"])),
  repeat: optional(t.number({ minimum: 0.02 })),
  click: optional(t.boolean()),
  pixels: optional(t.boolean()),
}));

const LEAVES = [
  t.object({
    type: t.enum(["text"]),
    text: TEXT,
    icon: optional(SPRITE),
    tone: TONE,
  }),
  t.object({ type: t.enum(["bar"]), label: TEXT, value: t.number(), max: t.number(), tone: TONE }),
  t.object({
    type: t.enum(["button"]),
    label: TEXT,
    icon: optional(SPRITE),
    detail: optional(TEXT),
    note: optional(TEXT),
    summary: optional(TEXT),
    selected: optional(t.boolean()),
    disabled: optional(t.boolean()),
    call: t.object(CALL),
  }),
  t.object({
    type: t.enum(["slot"]),
    label: TEXT,
    icon: optional(SPRITE),
    hint: optional(TEXT),
    badge: optional(TEXT),
    selected: optional(t.boolean()),
    call: optional(t.object(CALL)),
  }),
  t.object({
    type: t.enum(["input"]),
    label: TEXT,
    maxLength: optional(t.integer({ minimum: 1 })),
    call: t.object(CALL),
    param: t.string(),
  }),
  t.object({
    type: t.enum(["log"]),
    label: TEXT,
    first: t.integer({ default: 0, minimum: 0 }),
    lines: t.list(
      t.object({
        text: TEXT,
        tone: optional(t.enum(["plain", "muted", "strong", "good", "bad", "typed", "aside"])),
        speaker: optional(TEXT),
      }),
      { maxItems: MAX_WIDGETS },
    ),
  }),
  t.object({
    type: t.enum(["chart"]),
    label: TEXT,
    series: t.list(t.object({ label: TEXT, values: t.list(t.number(), { maxItems: 2000 }) }), {
      maxItems: 16,
    }),
  }),
];

const TABS = t.list(
  t.object({ label: TEXT, selected: optional(t.boolean()), call: t.object(CALL) }),
  { minItems: 1, maxItems: 32 },
);

function widgets(nesting: number): Schema {
  if (nesting === 0) return t.list(t.union(LEAVES), { maxItems: MAX_WIDGETS });
  const children = widgets(nesting - 1);
  return t.list(
    t.union([
      ...LEAVES,
      t.object({ type: t.enum(["row", "column"]), children }),
      t.object({ type: t.enum(["list"]), label: TEXT, children }),
      t.object({ type: t.enum(["tabs"]), label: TEXT, tabs: TABS, children }),
    ]),
    { maxItems: MAX_WIDGETS },
  );
}

export const WIDGETS = widgets(MAX_WIDGET_NESTING);

export const PANEL = t.object({
  place: t.enum(["top-left", "top", "top-right", "bottom", "bottom-right", "dialog"]),
  title: optional(TEXT),
  children: WIDGETS,
  close: optional(t.object(CALL)),
});
