/** The fields that several widgets' schemas share. */
import { t } from "../plugin/schema.ts";
import { SYMBOLS } from "./symbols.ts";

const { optional } = t;

export const MAX_WIDGETS = 500;
export const TEXT = t.string({ maxLength: 2000 });
export const SPRITE = t.looseRef("sprite");
export const CALL = { method: t.method(), params: t.record(t.json(), { default: {} }) };
export const TONE = optional(t.enum(["plain", "muted", "strong", "good", "bad"]));
export const FLAG = optional(t.boolean());
export const SYMBOL = optional(t.enum(SYMBOLS));
export const UNIT = {
  prefix: optional(t.string({ maxLength: 20, description: "Before a number, such as $." })),
  suffix: optional(t.string({ maxLength: 20, description: "After a number, such as %." })),
};

export const NAV = t.list(
  t.object({ label: TEXT, symbol: SYMBOL, selected: FLAG, fresh: FLAG, call: t.object(CALL) }),
  { maxItems: 64 },
);
