import { t } from "../plugin/schema.ts";
import { DIRECTION } from "../plugin/shapes.ts";
import { MARKS } from "./marks.ts";

const { optional } = t;

/** A `SceneSprite`, for a query that hands them to mods. */
export const SCENE_SPRITE = t.object({
  sprite: t.looseRef("sprite"),
  layer: t.number(),
  x: t.number(),
  y: t.number(),
  width: optional(t.number({ minimum: 0 })),
  height: optional(t.number({ minimum: 0 })),
  animation: optional(t.string()),
  depth: optional(t.number()),
  marks: optional(MARKS),
  facing: optional(DIRECTION),
  glide: optional(t.number({ minimum: 0 })),
  opacity: optional(t.number({ minimum: 0, maximum: 1 })),
  label: optional(t.string({ maxLength: 100 })),
});
