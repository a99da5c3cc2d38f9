/** How a chamber is written: steps that draw it at random, and a legend for one given as text. */
import { type ContentOf, DIRECTION, type Flaw, t } from "tickwright";

export const MAX_SIDE = 128;
export const SIDE = t.integer({ minimum: 3, maximum: MAX_SIDE });

const NUMBER = t.union([t.integer(), t.expression()], {
  description: "`event` has the chamber's `size`, and each number drawn so far.",
});

const AREA = {
  x: NUMBER,
  y: NUMBER,
  width: { ...NUMBER, default: 1 },
  height: { ...NUMBER, default: 1 },
};

const STEP = t.union([
  t.object({ type: t.enum(["draw"]), name: t.string(), from: NUMBER, to: NUMBER }, {
    description: "Draws a whole number, both ends included.",
  }),
  t.object({ type: t.enum(["fill"]), tile: t.ref("tile"), ...AREA }),
  t.object({
    type: t.enum(["scatter"]),
    tile: t.optional(t.ref("tile")),
    entity: t.optional(t.ref("entity")),
    actor: t.optional(t.string({ description: "Its avatar, facing any way." })),
    count: { ...NUMBER, default: 1 },
    ...AREA,
  }, { description: "Puts a tile, an entity or an avatar on bare floor, anywhere in the area." }),
]);

export const CHAMBER = t.object({
  map: t.ref("map", { description: "The chamber is built on this map." }),
  size: { ...SIDE, description: "The side of the square, with its walls." },
  minSize: { ...SIDE, default: 3 },
  floor: t.ref("tile"),
  wall: t.ref("tile"),
  steps: t.list(STEP),
  legend: t.record(
    t.object({
      tile: t.optional(t.ref("tile", { description: "Defaults to the floor." })),
      entity: t.optional(t.ref("entity")),
      actor: t.optional(t.string()),
      facing: t.optional(DIRECTION),
    }),
    { default: {}, description: "What each character of the `layout` option stands for." },
  ),
});

export function checkChamber({ steps, legend, size, minSize }: ContentOf<"chamber">): Flaw[] {
  const flaws: Flaw[] = Object.keys(legend).filter((key) => key.length !== 1)
    .map((key) => ({ path: ["legend", key], message: "expected a single character" }));
  if (size < minSize) {
    flaws.push({ path: ["size"], message: `expected at least ${minSize}, found ${size}` });
  }
  steps.forEach((step, i) => {
    if (step.type !== "scatter") return;
    if ([step.tile, step.entity, step.actor].filter(Boolean).length === 1) return;
    flaws.push({ path: ["steps", i], message: "expected exactly one of tile, entity and actor" });
  });
  return flaws;
}
