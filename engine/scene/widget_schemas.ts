/** What a mod's widgets are held to. */
import { type Schema, t } from "../plugin/schema.ts";
import { DASHBOARD_LEAVES, framesOf, tableOf } from "./dashboard_schemas.ts";
import { CALL, FLAG, MAX_WIDGETS, SPRITE, SYMBOL, TEXT, TONE } from "./widget_fields.ts";

const { optional } = t;
const MAX_WIDGET_NESTING = 5;

const LEAVES = [
  t.object({
    type: t.enum(["text"]),
    text: TEXT,
    icon: optional(SPRITE),
    tone: TONE,
    note: optional(TEXT),
    sort: optional(t.number()),
  }),
  t.object({
    type: t.enum(["bar"]),
    label: TEXT,
    value: t.number(),
    max: t.number(),
    tone: TONE,
    detail: optional(TEXT),
  }),
  t.object({
    type: t.enum(["button"]),
    label: TEXT,
    icon: optional(SPRITE),
    detail: optional(TEXT),
    note: optional(TEXT),
    summary: optional(TEXT),
    selected: optional(t.boolean()),
    disabled: optional(t.boolean()),
    primary: FLAG,
    symbol: SYMBOL,
    key: optional(t.string({ maxLength: 200 })),
    call: t.object(CALL),
  }, {
    description: "`summary` is its label in `world.actions`. `key` keeps the focus on it if " +
      "its call changes.",
  }),
  t.object({
    type: t.enum(["slot"]),
    label: TEXT,
    icon: optional(SPRITE),
    hint: optional(TEXT),
    badge: optional(TEXT),
    dim: optional(t.boolean()),
    selected: optional(t.boolean()),
    call: optional(t.object(CALL)),
  }, { description: "A square with an icon, as in a hotbar." }),
  t.object({
    type: t.enum(["input"]),
    label: TEXT,
    maxLength: optional(t.integer({ minimum: 1 })),
    call: t.object(CALL),
    param: t.string(),
  }, { description: "A line to type in. Enter sends `call`, with the text as `param`." }),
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
  }, { description: "Lines that scroll. In a `bottom` panel it replaces message toasts." }),
  ...DASHBOARD_LEAVES,
];

const TABS = t.list(
  t.object({ label: TEXT, selected: optional(t.boolean()), call: t.object(CALL) }),
  { minItems: 1, maxItems: 32 },
);

const TABLE = tableOf(t.union([
  ...LEAVES,
  t.object({
    type: t.enum(["row", "column"]),
    children: t.list(t.union(LEAVES), { maxItems: 16 }),
  }),
]));

function widgets(nesting: number): Schema {
  if (nesting === 0) return t.list(t.union([...LEAVES, TABLE]), { maxItems: MAX_WIDGETS });
  const children = widgets(nesting - 1);
  return t.list(
    t.union([
      ...LEAVES,
      TABLE,
      ...framesOf(children),
      t.object({ type: t.enum(["row", "column"]), children }),
      t.object({ type: t.enum(["list"]), label: TEXT, children }),
      t.object({ type: t.enum(["tabs"]), label: TEXT, tabs: TABS, children }),
    ]),
    { maxItems: MAX_WIDGETS },
  );
}

export const WIDGETS = widgets(MAX_WIDGET_NESTING);
