import type { CheckedOf } from "tickwright";
import { distance, type Point, type Spot } from "../map/geometry.ts";
import { keepGrowing } from "./growth.ts";
import { type CropContext, entityAt, growthOf, spotOf } from "./plots.ts";

function mustHave(ctx: CropContext, item: string | undefined): void {
  if (item === undefined || ctx.call("item.count", { item }) > 0) return;
  ctx.refuse(`You have no ${ctx.content("item", item)!.name}.`);
}

function soilAt(ctx: CropContext, spot: Spot): number {
  return entityAt(ctx, spot, "soil") ?? ctx.refuse("The ground here is not tilled.");
}

type Target = CheckedOf<"crop.water">;

function tileOf(ctx: CropContext, { entity, ...point }: Target): Spot {
  if (entity === undefined) return ctx.call("player.target", point);
  const spot = ctx.get(entity, "plot") && spotOf(ctx, entity);
  if (!ctx.call("popup.reaches", { entity })) ctx.refuse("That is out of reach.");
  return spot ?? ctx.refuse("That is not a plot.");
}

function soak(ctx: CropContext, soil: number): void {
  ctx.set(soil, "soil", { wet: true });
  keepGrowing(ctx, entityAt(ctx, spotOf(ctx, soil)!, "plant") ?? 0);
}

export function till(ctx: CropContext, point: Partial<Point>): void {
  const spot = ctx.call("player.target", point);
  const { tags, entities } = ctx.call("map.at", spot);
  mustHave(ctx, ctx.settings.hoe);
  if (!tags.includes(ctx.settings.tillable)) ctx.refuse("This ground cannot be tilled.");
  if (entityAt(ctx, spot, "soil") !== undefined) ctx.refuse("This is tilled already.");
  if (entities.some((id) => ctx.get(id, "solid") && !ctx.get(id, "avatar"))) {
    ctx.refuse("Something is in the way.");
  }
  ctx.call("entity.spawn", { components: { position: spot, soil: {} } });
  ctx.emit("soilTill", spot);
}

export function plant(ctx: CropContext, { crop, ...point }: CheckedOf<"crop.plant">): void {
  const spot = tileOf(ctx, point);
  const { name, seed, seasons } = ctx.content("crop", crop)!;
  const soil = soilAt(ctx, spot);
  const suited = ctx.get(soil, "plot")?.crops;
  if (suited && !suited.includes(crop)) ctx.refuse(`${name} does not grow here.`);
  if (entityAt(ctx, spot, "plant") !== undefined) ctx.refuse("Something grows here already.");
  if (!ctx.call("crop.inSeason", { crop })) {
    const names = seasons.map((season) => ctx.content("season", season)!.name);
    ctx.refuse(`${name} grows only in ${names.join(" and ")}.`);
  }
  ctx.call("item.take", { item: seed });
  const lasts = ctx.get(soil, "lasting") && { lasting: {} };
  const components = { position: spot, plant: { crop }, ...lasts };
  const { entity } = ctx.call("entity.spawn", { components });
  keepGrowing(ctx, entity);
  ctx.emit("cropPlant", { entity, crop, ...spot });
}

export function water(ctx: CropContext, point: Target): void {
  const spot = tileOf(ctx, point);
  mustHave(ctx, ctx.settings.can);
  const soil = soilAt(ctx, spot);
  if (ctx.get(soil, "soil")!.wet) ctx.refuse("This is wet already.");
  soak(ctx, soil);
  ctx.emit("soilWater", spot);
}

export function irrigate(
  ctx: CropContext,
  params: CheckedOf<"crop.irrigate">,
): { watered: number } {
  const { map, x, y, radius } = params;
  if ((x === undefined) !== (y === undefined)) ctx.refuse("Give both x and y, or neither.");
  const dry = ctx.find("soil", { wet: false }).filter((id) => {
    const spot = spotOf(ctx, id);
    if (!spot || (map !== undefined && spot.map !== map)) return false;
    return x === undefined || distance(spot, { x, y: y! }) <= radius;
  });
  for (const id of dry) soak(ctx, id);
  return { watered: dry.length };
}

export function harvest(ctx: CropContext, point: Target): void {
  const spot = tileOf(ctx, point);
  const entity = entityAt(ctx, spot, "plant") ?? ctx.refuse("Nothing grows here.");
  const grown = ctx.get(entity, "plant")!;
  const { crop } = grown;
  if (grown.withered) return void ctx.call("entity.remove", { entity });
  const { name, yields: item, count, regrow, stages } = ctx.content("crop", crop)!;
  const { daysLeft } = growthOf(ctx, grown);
  if (daysLeft > 0) {
    ctx.refuse(`${name} needs ${daysLeft} more watered ${daysLeft === 1 ? "day" : "days"}.`);
  }
  ctx.call("item.stow", { item, count });
  if (regrow === undefined) ctx.call("entity.remove", { entity });
  else {
    const age = Math.max(stages.reduce((sum, days) => sum + days) - regrow, 0);
    ctx.set(entity, "plant", { crop, age });
    keepGrowing(ctx, entity);
  }
  ctx.emit("cropHarvest", { entity, crop, item, count, ...spot });
}

/** A plant that comes back with its mod may find its tile sown again. It gives way, and is paid for. */
export function thin(ctx: CropContext): void {
  const sown = new Set<string>();
  for (const entity of ctx.find("plant").toReversed()) {
    const spot = spotOf(ctx, entity);
    const tile = spot && `${spot.map} ${spot.x} ${spot.y}`;
    if (tile !== undefined && sown.has(tile)) uproot(ctx, entity);
    else if (tile !== undefined) sown.add(tile);
  }
}

function uproot(ctx: CropContext, entity: number): void {
  const grown = ctx.get(entity, "plant")!;
  const { name, seed, yields, count, regrow } = ctx.content("crop", grown.crop)!;
  const { ripe } = growthOf(ctx, grown);
  ctx.call("entity.remove", { entity });
  if (grown.withered) return;
  if (ripe) ctx.call("item.give", { item: yields, count });
  if (!ripe || regrow !== undefined) ctx.call("item.give", { item: seed });
  ctx.call("message.show", { text: `${name} had no room to come back, and is in your bag.` });
}
