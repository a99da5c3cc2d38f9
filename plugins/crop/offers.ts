/** How farming shows itself: what a tool or a seed does, what a plant offers, and the drawing. */
import type { Action, CheckedOf, Drawing, Region, SceneSprite, Stage } from "tickwright";
import { STANDING } from "../map/drawing.ts";
import type { Spot } from "../map/geometry.ts";
import { type CropContext, entityAt, growthOf } from "./plots.ts";

export function usage(
  ctx: CropContext,
  known: Action | null,
  { item, x, y }: CheckedOf<"item.usage">,
): Action | null {
  if (known || x === undefined || y === undefined) return known;
  if (item === ctx.settings.hoe) return { method: "crop.till", params: { x, y }, label: "Till" };
  if (item === ctx.settings.can) return { method: "crop.water", params: { x, y }, label: "Water" };
  const [crop, about] = Object.entries(ctx.content("crop")).find(([, { seed }]) => seed === item) ??
    [];
  if (crop === undefined) return null;
  return { method: "crop.plant", params: { crop, x, y }, label: `Plant ${about!.name}` };
}

export function choices(
  ctx: CropContext,
  others: readonly Action[],
  spot: Spot,
): readonly Action[] {
  const plant = ctx.get(entityAt(ctx, spot, "plant") ?? 0, "plant");
  if (!plant) return others;
  const { name } = ctx.content("crop", plant.crop)!;
  const label = plant.withered ? `Clear withered ${name}` : `Harvest ${name}`;
  return [{ method: "crop.harvest", params: { x: spot.x, y: spot.y }, label }, ...others];
}

export function drawPlots(ctx: CropContext, { place }: Stage, region: Region): Drawing | undefined {
  if (!ctx.content("map", place)) return undefined;
  const sprites: Record<string, SceneSprite> = {};
  for (const id of ctx.call("map.within", { map: place, ...region })) {
    const { x, y } = ctx.get(id, "position")!;
    const [soil, plant] = [ctx.get(id, "soil"), ctx.get(id, "plant")];
    if (soil) sprites[id] = { animation: soil.wet ? "wet" : "dry", layer: 1, sprite: "soil", x, y };
    if (!plant) continue;
    const { stage } = growthOf(ctx, plant);
    sprites[id] = {
      animation: plant.withered ? "withered" : `stage-${stage}`,
      // Seeds lie flat, under anyone who stands on them.
      layer: stage === 0 ? 1.2 : STANDING,
      sprite: ctx.content("crop", plant.crop)!.sprite,
      x,
      y,
    };
  }
  return { sprites };
}
