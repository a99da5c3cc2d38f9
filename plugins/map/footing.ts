/** Whether there is ground to stand on: in maps as they are written, and in a running world. */
import type { ContentOf, Context, JsonObject, ResultOf } from "tickwright";
import type { Spot } from "./geometry.ts";
import { type MapContext, Terrain } from "./terrain.ts";

export type ContentFlaw = ResultOf<"game.flaws">[number];
type Thing = ContentOf<"map">["things"][number];
type Reader = Pick<Context, "content">;

/** A written thing, with all that it will be made of. */
export interface Placed extends Spot {
  entity: string;
  components: JsonObject;
  flaw(message: string): ContentFlaw;
}

export function componentsOf(ctx: Reader, { entity, components }: Thing): JsonObject {
  return { ...ctx.content("entity", entity) as JsonObject, ...components as JsonObject };
}

/** The things that maps place which have a component. */
export function placed(ctx: Reader, component: string): Placed[] {
  return Object.entries(ctx.content("map")).flatMap(([map, { things }]) =>
    things.flatMap((thing, i) => {
      const { entity, x, y } = thing;
      const components = componentsOf(ctx, thing);
      const flaw = (message: string): ContentFlaw => (
        { kind: "map", id: map, path: ["things", i], message }
      );
      return component in components ? { map, x, y, entity, components, flaw } : [];
    })
  );
}

/** Why a tile of a written map is no ground; `undefined` if it is. */
export function noGround(ctx: Reader, { map, x, y }: Spot): string | undefined {
  const { legend, rows } = ctx.content("map", map)!;
  const tile = legend[rows[y]?.[x]];
  if (tile === undefined) {
    return `${x}, ${y} is off the map "${map}", which is ${rows[0].length} by ${rows.length}`;
  }
  if (ctx.content("tile", tile)!.solid) {
    return `${x}, ${y} on the map "${map}" is the solid tile "${tile}"`;
  }
}

/** As {@link noGround}, but a solid thing that is written there is in the way too. */
export function noRoom(ctx: Reader, spot: Spot): string | undefined {
  const { map, x, y } = spot;
  const blocker = ctx.content("map", map)!.things.find((thing) => {
    const { solid, footprint } = componentsOf(ctx, thing);
    const { width = 1, height = 1 } = (footprint ?? {}) as { width?: number; height?: number };
    return solid && x >= thing.x && x < thing.x + width && y >= thing.y && y < thing.y + height;
  });
  return noGround(ctx, spot) ??
    (blocker && `${x}, ${y} on the map "${map}" is taken by the solid "${blocker.entity}"`);
}

/** The things with a component that stand in a solid tile. A building may stand over one. */
export function walledIn(
  ctx: Reader,
  component: string,
  matters: (thing: Placed) => boolean = () => true,
): ContentFlaw[] {
  return placed(ctx, component).filter(matters).flatMap((thing) => {
    const why = thing.components.footprint ? undefined : noGround(ctx, thing);
    return why
      ? thing.flaw(`"${thing.entity}" needs walkable ground, but ${why}. Move it, or change that.`)
      : [];
  });
}

export function misfits(ctx: MapContext): string[] {
  return ctx.find("position").flatMap((id) => {
    const { map, x, y } = ctx.get(id, "position")!;
    const terrain = new Terrain(ctx, map);
    const needsGround = ctx.get(id, "solid") && !ctx.get(id, "footprint");
    if (terrain.contains(x, y) && !(needsGround && terrain.solidAt(x, y))) return [];
    const from = ctx.get(id, "template")?.id;
    return `Entity ${id}${from ? ` ("${from}")` : ""} would be left ` +
      `${terrain.contains(x, y) ? "inside a solid tile of" : "off"} the map "${map}", at ${x}, ` +
      `${y}. Move it first with map.place, or keep that tile open.`;
  });
}
