import { type CropContext, entityAt, growthOf, spotOf } from "./plots.ts";

/** Overnight, a plant in wet soil grows a day, one out of season withers, and all soil dries. */
export function passNight(ctx: CropContext): void {
  const thriving = new Map<string, boolean>();
  for (const entity of ctx.find("plant", { withered: false })) {
    const plant = ctx.get(entity, "plant")!;
    const { crop } = plant;
    const spot = spotOf(ctx, entity);
    if (!spot) continue;
    if (!thriving.has(crop)) thriving.set(crop, ctx.call("crop.inSeason", { crop }));
    if (!thriving.get(crop)) {
      ctx.set(entity, "plant", { ...plant, withered: true });
      ctx.emit("cropWither", { entity, crop, ...spot });
    } else if (
      !growthOf(ctx, plant).ripe && ctx.get(entityAt(ctx, spot, "soil") ?? 0, "soil")?.wet
    ) {
      const older = { ...plant, age: plant.age + 1 };
      const { stage, ripe } = growthOf(ctx, older);
      ctx.set(entity, "plant", older);
      ctx.emit("cropGrow", { entity, crop, stage, ripe, ...spot });
    }
  }
  for (const soil of ctx.find("soil", { wet: true })) ctx.set(soil, "soil", { wet: false });
}
