import { t } from "../plugin/schema.ts";
import type { Tone } from "./panel.ts";

/** Shown above a sprite, and moving with it. */
export interface Mark {
  text?: string;
  /** A small bar, filled from 0 to 1. */
  bar?: number;
  tone?: Tone;
  /** It floats up and fades from the moment that its key first appears. */
  rise?: boolean;
}

export const MARKS = t.record(t.object({
  text: t.optional(t.string({ maxLength: 100 })),
  bar: t.optional(t.number({ minimum: 0, maximum: 1 })),
  tone: t.optional(t.enum(["plain", "muted", "strong", "good", "bad"])),
  rise: t.optional(t.boolean()),
}));
