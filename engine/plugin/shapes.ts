/** The schemas of the engine's own types that plugins' methods take and give. */
import type { Direction } from "../scene/scene.ts";
import { t } from "./schema.ts";

export const DIRECTIONS: readonly Direction[] = ["up", "down", "left", "right"];
export const DIRECTION = t.enum(DIRECTIONS);

/** One of `world.actions`. */
export const ACTION = t.object({
  method: t.string(),
  params: t.record(t.json()),
  label: t.string(),
});
