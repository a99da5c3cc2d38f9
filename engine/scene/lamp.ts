import { t } from "../plugin/schema.ts";

/** A pool of light. It brightens the stage's `light` toward its colour, and never darkens it. */
export interface Lamp {
  /** As a sprite's: it shines from the middle of that tile. */
  x: number;
  y: number;
  /** In tiles. */
  radius: number;
  /** `#rrggbb`. */
  color: string;
  /** Key of a sprite, with which it glides. */
  follow?: string;
}

/** A scene drops any more. */
export const MAX_LAMPS = 256;

export const LAMPS = t.record(t.object({
  x: t.number(),
  y: t.number(),
  radius: t.number({ minimum: 0, maximum: 16 }),
  color: t.color(),
  follow: t.optional(t.string()),
}));
