import type { ComponentOf } from "tickwright";
import { type CropContext, growthOf, isWet, spotOf } from "./plots.ts";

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

/** Ages a crop that counts ticks by the time that it has stood wet, and keeps its timer set. */
export function keepGrowing(ctx: CropContext, entity: number): void {
  const [plant, spot] = [ctx.get(entity, "plant"), spotOf(ctx, entity)];
  const ticks = plant && ctx.content("crop", plant.crop)!.ticks;
  if (!ticks || !spot) return;
  const now = ctx.call("game.clock");
  const timing = ctx.get(entity, "growing");
  const { since = now } = timing ?? {};
  const days = Math.max(Math.floor((now - since) / ticks), 0);
  if (days > 0) grow(ctx, entity, days);
  const grown = ctx.get(entity, "plant")!;
  if (!isWet(ctx, spot) || grown.withered || growthOf(ctx, grown).ripe) {
    return ctx.remove(entity, "growing");
  }
  const isSet = timing !== undefined && timing.due > ctx.tick;
  const wait = since + (days + 1) * ticks - now;
  const due = isSet ? timing.due : ctx.tick + wait;
  ctx.set(entity, "growing", { since: since + days * ticks, due });
  if (!isSet) ctx.after(wait, "keepGrowing", entity);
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
    else if (isWet(ctx, spot) && !ctx.content("crop", crop)!.ticks) grow(ctx, entity, 1);
  }
  dry(ctx);
}

export function dry(ctx: CropContext): void {
  for (const soil of ctx.find("soil", { wet: true })) ctx.set(soil, "soil", { wet: false });
  for (const entity of ctx.find("growing")) keepGrowing(ctx, entity);
}
