import type { ComponentOf } from "tickwright";
import { type CropContext, entityAt, growthOf, spotOf } from "./plots.ts";

/** Ages a plant by some watered days, unless it is ripe or withered. */
export function grow(ctx: CropContext, entity: number, days: number): void {
  const plant = plantOf(ctx, entity);
  const { daysLeft } = growthOf(ctx, plant);
  if (plant.withered || daysLeft === 0) return;
  const older = { ...plant, age: plant.age + Math.min(days, daysLeft) };
  const { stage, ripe } = growthOf(ctx, older);
  ctx.set(entity, "plant", older);
  ctx.emit("cropGrow", { entity, crop: plant.crop, stage, ripe, ...spotOf(ctx, entity)! });
}

export function wither(ctx: CropContext, entity: number): void {
  const plant = plantOf(ctx, entity);
  if (plant.withered) return;
  ctx.set(entity, "plant", { ...plant, withered: true });
  ctx.emit("cropWither", { entity, crop: plant.crop, ...spotOf(ctx, entity)! });
}

function plantOf(ctx: CropContext, entity: number): ComponentOf<"plant"> {
  const plant = ctx.get(entity, "position") && ctx.get(entity, "plant");
  return plant ?? ctx.refuse(`Entity ${entity} is not a plant on a map.`);
}

/** Overnight, a plant in wet soil grows a day, one out of season withers, and all soil dries. */
export function passNight(ctx: CropContext): void {
  const thriving = new Map<string, boolean>();
  for (const entity of ctx.find("plant", { withered: false })) {
    const { crop } = ctx.get(entity, "plant")!;
    const spot = spotOf(ctx, entity);
    if (!spot) continue;
    if (!thriving.has(crop)) thriving.set(crop, ctx.call("crop.inSeason", { crop }));
    if (!thriving.get(crop)) wither(ctx, entity);
    else if (ctx.get(entityAt(ctx, spot, "soil") ?? 0, "soil")?.wet) grow(ctx, entity, 1);
  }
  dry(ctx);
}

export function dry(ctx: CropContext): void {
  for (const soil of ctx.find("soil", { wet: true })) ctx.set(soil, "soil", { wet: false });
}
