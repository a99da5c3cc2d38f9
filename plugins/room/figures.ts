/** Heroes and things. Each is an entity, known by its actor's id or the id that a room gives it. */
import { type ComponentOf, t } from "tickwright";
import { Ground, within } from "./ground.ts";
import { Terrain } from "./paths.ts";
import { FACING, holds, POINT, type Point, type RoomContext, type Thing } from "./schema.ts";

export const FIGURE = t.object({
  id: t.string(),
  hero: t.optional(t.boolean()),
  sprite: t.optional(t.looseRef("sprite")),
  animation: t.optional(t.string()),
  follows: t.optional(t.string({ description: "An actor." })),
  halted: t.optional(t.boolean({ description: "It neither wanders nor patrols." })),
  home: t.optional(t.string({ description: "Where it was written, to tell when that changes." })),
  made: t.optional(t.string({ description: "Likewise, its template and components." })),
}, { description: "A hero, or one of a room's things." });

export const WHEREABOUTS = t.object({ room: t.string(), ...POINT, facing: FACING });

export type Whereabouts = ComponentOf<"whereabouts">;
export type Written = Thing & { room: string };

const listings = new WeakMap<object, Map<string, Written>>();

/** Every room's things, by id. */
export function writtenThings(ctx: RoomContext): ReadonlyMap<string, Written> {
  const rooms = ctx.content("room");
  if (!listings.has(rooms)) {
    const all = Object.entries(rooms).flatMap(([room, { things }]) =>
      Object.entries(things).map(([id, thing]): [string, Written] => [id, { ...thing, room }])
    );
    listings.set(rooms, new Map(all));
  }
  return listings.get(rooms)!;
}

/** `undefined` for a hero. */
export function thingOf(ctx: RoomContext, entity: number): Written | undefined {
  return writtenThings(ctx).get(ctx.get(entity, "figure")?.id ?? "");
}

export function entityOf(ctx: RoomContext, id = ctx.actor): number {
  return ctx.find("figure", { id })[0] ?? ctx.refuse(`No room has a thing "${id}".`);
}

export function whereIs(ctx: RoomContext, entity: number): Whereabouts {
  return ctx.get(entity, "whereabouts") ??
    ctx.refuse(`"${ctx.get(entity, "figure")?.id}" is in no room.`);
}

export function amend(
  ctx: RoomContext,
  entity: number,
  change: Partial<ComponentOf<"figure">>,
): void {
  ctx.set(entity, "figure", { ...ctx.get(entity, "figure")!, ...change });
}

export function isPresent(ctx: RoomContext, entity: number): boolean {
  if (!ctx.get(entity, "whereabouts")) return false;
  const thing = thingOf(ctx, entity);
  return !thing || holds(ctx, thing, thing.room, "things", ctx.get(entity, "figure")!.id);
}

export function figuresIn(ctx: RoomContext, room: string): number[] {
  return ctx.find("whereabouts", { room })
    .filter((entity) => ctx.get(entity, "figure") && isPresent(ctx, entity));
}

/** The ground that a figure takes up: x, y, width and height. */
export function footingOf(ctx: RoomContext, entity: number): number[] {
  const [{ x, y }, [width, height]] = [whereIs(ctx, entity), thingOf(ctx, entity)?.solid ?? [1, 1]];
  return [x - (width - 1 >> 1), y - height + 1, width, height];
}

export function isNear(ground: Ground, from: Point, footing: number[], reach: number): boolean {
  const [left, top, width, height] = footing;
  const x = Math.min(Math.max(from.x, left), left + width - 1);
  const y = Math.min(Math.max(from.y, top), top + height - 1);
  return ground.gap(from, { x, y }) <= reach * reach;
}

/** The room as a figure finds it now. Whatever has closed on it does not hold it fast. */
export function terrainFor(ctx: RoomContext, entity: number): Terrain {
  const at = whereIs(ctx, entity);
  const ground = Ground.of(ctx, at.room);
  const shut = ground.areas.filter(({ kind, name, covers }) => {
    if (covers(at)) return false;
    const gate = { kind: "room", id: at.room, path: ["zones", name], field: "open" };
    return kind === "door" || ground.room.zones[name]?.open && !ctx.call("rule.holds", gate);
  });
  const solids = ctx.find("whereabouts", { room: at.room })
    .filter((other) => other !== entity && thingOf(ctx, other)?.solid && isPresent(ctx, other))
    .map((other) => footingOf(ctx, other)).filter((box) => !within(box, at));
  return new Terrain(ground, shut, solids);
}

export function halt(ctx: RoomContext, entity: number): void {
  for (const way of ["errand", "heading"] as const) {
    if (ctx.get(entity, way)) ctx.remove(entity, way);
  }
}

/** Puts a figure anywhere or, without `to`, out of the game. A hero's followers come along. */
export function place(ctx: RoomContext, entity: number, to: Whereabouts | undefined): void {
  const { id, hero } = ctx.get(entity, "figure")!;
  const from = ctx.get(entity, "whereabouts")?.room;
  if (to) ctx.set(entity, "whereabouts", to);
  else if (from !== undefined) ctx.remove(entity, "whereabouts");
  if (to?.room === from) return;
  if (!hero) return ctx.emit("thingMove", { thing: id, room: to?.room, from });
  // By way of a command, so that the event is this hero's actor's.
  ctx.call("room.announce", { from }, id);
  for (const other of from === undefined ? [] : ctx.find("whereabouts", { room: from })) {
    if (ctx.get(other, "figure")?.follows !== id) continue;
    halt(ctx, other);
    place(ctx, other, to);
  }
}
