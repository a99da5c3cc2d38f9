/** What a mod's dashboard widgets are held to. */
import { type Schema, t } from "../plugin/schema.ts";
import { CALL, FLAG, MAX_WIDGETS, SYMBOL, TEXT, TONE, UNIT } from "./widget_fields.ts";

const { optional } = t;
const NAMED = { label: TEXT, note: optional(TEXT) };
const SETTING = { ...NAMED, disabled: FLAG, call: t.object(CALL), param: t.string() };
const HISTORY = optional(t.ref("history"));
const ID = t.string({ maxLength: 200 });

const SERIES = t.object({
  label: TEXT,
  values: optional(t.list(t.number(), { maxItems: 2000 })),
  history: HISTORY,
});

const NODE = t.object({
  id: ID,
  ...NAMED,
  detail: optional(TEXT),
  status: t.enum(["locked", "open", "active", "done"]),
  progress: optional(t.number()),
  requires: optional(t.list(ID, { maxItems: 16 })),
  call: optional(t.object(CALL)),
});

export const DASHBOARD_LEAVES: Schema[] = [
  t.object({
    type: t.enum(["stat"]),
    ...NAMED,
    text: TEXT,
    trend: optional(t.enum(["up", "down"])),
    tone: TONE,
    history: HISTORY,
  }, { description: "A figure, with a small line if it names a history." }),
  t.object({
    type: t.enum(["chart"]),
    label: TEXT,
    ...UNIT,
    period: optional(t.object({ label: TEXT, seconds: t.number({ minimum: 0.001 }) })),
    series: t.list(SERIES, { maxItems: 16 }),
  }, { description: "A series that names a history costs a mod nothing to draw." }),
  t.object({ type: t.enum(["tree"]), label: TEXT, nodes: t.list(NODE, { maxItems: 200 }) }),
  t.object({ type: t.enum(["scores"]), label: TEXT, ...UNIT }, {
    description: "The best scores that the host keeps.",
  }),
  t.object({ type: t.enum(["ranked"]), boards: optional(t.boolean()) }, {
    description: "With a hub: the controls of ranked runs and, with `boards`, the boards.",
  }),
  t.object({
    type: t.enum(["slider", "number"]),
    ...SETTING,
    ...UNIT,
    value: t.number(),
    min: t.number(),
    max: t.number(),
    step: optional(t.number({ minimum: 1e-9 })),
    submit: optional(TEXT),
  }, { description: "Sends `call` with the value as `param`. A value that is refused goes back." }),
  t.object({ type: t.enum(["toggle"]), ...SETTING, value: t.boolean() }),
  t.object({
    type: t.enum(["field"]),
    ...SETTING,
    value: optional(TEXT),
    maxLength: optional(t.integer({ minimum: 1 })),
    submit: optional(TEXT),
  }),
  t.object({
    type: t.enum(["choice", "select"]),
    ...NAMED,
    options: t.list(
      t.object({ label: TEXT, selected: FLAG, disabled: FLAG, call: t.object(CALL) }),
      { maxItems: 100 },
    ),
  }, { description: "One of several calls, side by side or dropped down." }),
  t.object({ type: t.enum(["badge"]), text: TEXT, tone: TONE }),
  t.object({
    type: t.enum(["callout"]),
    text: TEXT,
    title: optional(TEXT),
    tone: TONE,
    close: optional(t.object(CALL)),
  }),
  t.object({
    type: t.enum(["menu"]),
    label: TEXT,
    opens: t.enum(["pause", "save", "load", "settings"]),
  }, { description: "Opens one of the viewer's own menus." }),
];

export function tableOf(cell: Schema): Schema {
  const row = t.object({
    key: t.union([ID, t.number()]),
    selected: FLAG,
    cells: t.list(t.union([TEXT, cell]), { maxItems: 16 }),
  });
  return t.object({
    type: t.enum(["table"]),
    ...NAMED,
    sort: optional(t.object({ column: t.integer({ minimum: 0 }), descending: FLAG })),
    columns: t.list(t.object({ label: TEXT, align: optional(t.enum(["start", "end"])) }), {
      maxItems: 16,
    }),
    rows: t.list(row, { maxItems: MAX_WIDGETS }),
  }, { description: "The player can sort it. Give each row a lasting `key`." });
}

export function framesOf(children: Schema): Schema[] {
  return [
    t.object({
      type: t.enum(["grid"]),
      size: optional(t.enum(["small", "medium", "large"])),
      children,
    }, { description: "As many columns as fit." }),
    t.object({
      type: t.enum(["card"]),
      title: optional(TEXT),
      note: optional(TEXT),
      symbol: SYMBOL,
      wide: FLAG,
      children,
    }),
  ];
}
