/** A tilled tile is an entity with `soil`; what grows there is a second one, with `plant`. */
import { type ComponentOf, type Context, type Shape, t } from "tickwright";
import type { Spot } from "../map/geometry.ts";

export const SETTINGS = {
  tillable: t.string({
    default: "arable",
    description: "The tag of the tiles that can be tilled.",
  }),
  hoe: t.optional(t.ref("item", { description: "If given, tilling needs this item." })),
  can: t.optional(t.ref("item", { description: "If given, watering needs this item." })),
};

export type CropContext = Context<object, Shape<typeof SETTINGS>>;

export function entityAt(ctx: CropContext, spot: Spot, part: "soil" | "plant"): number | undefined {
  return ctx.find("position", spot).find((id) => ctx.get(id, part));
}

export function isWet(ctx: CropContext, spot: Spot): boolean {
  return ctx.get(entityAt(ctx, spot, "soil") ?? 0, "soil")?.wet ?? false;
}

export function spotOf(ctx: CropContext, entity: number): Spot | undefined {
  const position = ctx.get(entity, "position");
  return position && { map: position.map, x: position.x, y: position.y };
}

/** `stage` counts from 0, and equals the number of the crop's `stages` when it is ripe. */
export function growthOf(
  ctx: CropContext,
  { crop, age, withered }: ComponentOf<"plant">,
): { stage: number; ripe: boolean; daysLeft: number } {
  const { stages } = ctx.content("crop", crop)!;
  let [stage, days] = [0, 0];
  for (const length of stages) if (age >= (days += length)) stage += 1;
  return { stage, ripe: !withered && age >= days, daysLeft: Math.max(days - age, 0) };
}

export function inSeason(ctx: CropContext, crop: string): boolean {
  return ctx.content("crop", crop)!.seasons.includes(ctx.call("time.now").season);
}
