import {
  type CheckedOf,
  type ComponentOf,
  type Context,
  type Direction,
  Refusal,
  type Region,
} from "tickwright";
import { ahead, type Spot } from "./geometry.ts";
import { gridOf, type MapContext, Terrain, terrainUnder } from "./terrain.ts";

const IN_THE_WAY = new Refusal("Something is in the way.");

export function positionOf(
  ctx: Pick<Context, "get" | "refuse">,
  entity: number,
): ComponentOf<"position"> {
  return ctx.get(entity, "position") ?? ctx.refuse(`Entity ${entity} is not on a map.`);
}

/** The entities that stand on a tile or cover it with their footprint. */
export function thingsAt(ctx: MapContext, { map, x, y }: Spot): readonly number[] {
  const standing = ctx.find("position", { map, x, y });
  const covering = ctx.grid(gridOf("cover", map)).get(x, y);
  // The grid is not tidied when an entity goes. Ids are never used twice, so a look-up tells.
  const covered = covering > 0 && !standing.includes(covering) && ctx.get(covering, "footprint");
  return covered ? [...standing, covering] : standing;
}

function blocked(ctx: MapContext, spot: Spot): boolean {
  return new Terrain(ctx, spot.map).solidAt(spot.x, spot.y) ||
    thingsAt(ctx, spot).some((id) => ctx.get(id, "solid"));
}

/** The entities whose position is in a rectangle, row by row. */
export function thingsWithin(ctx: MapContext, map: string, region: Region): number[] {
  const { width, height } = new Terrain(ctx, map);
  const [left, top] = [Math.max(region.x, 0), Math.max(region.y, 0)];
  const right = Math.min(region.x + region.width, width);
  const bottom = Math.min(region.y + region.height, height);
  const found: { id: number; y: number }[] = [];
  for (let row = top >> 4; row * 16 < bottom; row++) {
    for (let column = left >> 4; column * 16 < right; column++) {
      for (const id of ctx.find<string>("position", { map, "x/16": column, "y/16": row })) {
        const { x, y } = ctx.get(id, "position")!;
        if (x >= left && x < right && y >= top && y < bottom) found.push({ id, y });
      }
    }
  }
  return found.sort((a, b) => a.y - b.y || a.id - b.id).map(({ id }) => id);
}

/** Whether an entity moves freely between tiles, which takes the plugin `motion`. */
export function hasBody(ctx: Pick<Context, "call" | "get">, entity: number): boolean {
  return ctx.call("game.uses", { plugin: "motion" }) && ctx.get(entity, "body") !== undefined;
}

/** Every tile that an entity takes up. */
export function tilesOf(ctx: Pick<Context, "get" | "refuse">, entity: number): Spot[] {
  const { map, x, y } = positionOf(ctx, entity);
  const { width, height } = ctx.get(entity, "footprint") ?? { width: 1, height: 1 };
  return Array.from(
    { length: width * height },
    (_, i) => ({ map, x: x + i % width, y: y + Math.floor(i / width) }),
  );
}

/** Checks where an entity has come to stand, and marks the tiles under its footprint. */
export function settle(ctx: MapContext, entity: number): void {
  if (!ctx.get(entity, "footprint")) return void terrainUnder(ctx, positionOf(ctx, entity));
  for (const spot of tilesOf(ctx, entity)) {
    terrainUnder(ctx, spot);
    if (thingsAt(ctx, spot).some((id) => id !== entity && ctx.get(id, "footprint"))) {
      ctx.refuse(`Two footprints overlap at ${spot.x}, ${spot.y} on the map "${spot.map}".`);
    }
    ctx.grid(gridOf("cover", spot.map)).set(spot.x, spot.y, entity);
  }
}

/** Marks every footprint afresh, after content has moved, resized or brought back any of them. */
export function recover(ctx: MapContext): void {
  for (const map of Object.keys(ctx.content("map"))) ctx.grid(gridOf("cover", map)).clear();
  for (const entity of ctx.find("footprint").filter((id) => ctx.get(id, "position"))) {
    for (const { map, x, y } of tilesOf(ctx, entity)) {
      ctx.grid(gridOf("cover", map)).set(x, y, entity);
    }
  }
}

function uncover(ctx: MapContext, entity: number): void {
  if (!ctx.get(entity, "footprint")) return;
  for (const { map, x, y } of tilesOf(ctx, entity)) ctx.grid(gridOf("cover", map)).set(x, y, 0);
}

export function lift(ctx: MapContext, entity: number): void {
  const { facing } = positionOf(ctx, entity);
  uncover(ctx, entity);
  ctx.remove(entity, "position");
  ctx.set(entity, "lifted", { facing });
}

export function place(ctx: MapContext, entity: number, to: Spot): void {
  const lifted = ctx.get(entity, "lifted");
  const { facing } = lifted ?? positionOf(ctx, entity);
  if (lifted) ctx.remove(entity, "lifted");
  else uncover(ctx, entity);
  ctx.set(entity, "position", { ...to, facing });
  settle(ctx, entity);
}

export function step(ctx: MapContext, entity: number, facing: Direction): Refusal | void {
  const from = positionOf(ctx, entity);
  const { x, y } = ahead(from, facing);
  const to = { facing, map: from.map, x, y };
  if (ctx.get(entity, "footprint")) ctx.refuse("That is too large to move.");
  if (blocked(ctx, to)) return IN_THE_WAY;
  ctx.set(entity, "position", to);
}

export function shift(ctx: MapContext, moves: CheckedOf<"map.shift">["moves"]): void {
  let terrain: Terrain | undefined;
  for (const { entity, facing, x, y } of moves) {
    const { map, facing: before } = positionOf(ctx, entity);
    if (terrain?.map !== map || !terrain.contains(x, y)) terrain = terrainUnder(ctx, { map, x, y });
    if (ctx.get(entity, "footprint")) ctx.refuse("That is too large to move.");
    ctx.set(entity, "position", { facing: facing ?? before, map, x, y });
  }
}
