/** Walking to a goal, pixel by pixel, whether over ticks or at once. */
import { type ComponentOf, t } from "tickwright";
import { entered, facingOf, NO_WAY, takeExit, touch } from "./crossing.ts";
import { footingOf, halt, isNear, terrainFor, whereIs } from "./figures.ts";
import { Terrain, type Way } from "./paths.ts";
import { holds, POINT, type Point, type RoomContext } from "./schema.ts";

export const ERRAND = t.object({
  room: t.string(),
  to: t.optional(t.object(POINT)),
  exit: t.optional(t.string({ description: "With `to`, it is taken only if that is on it." })),
  zone: t.optional(t.string()),
  thing: t.optional(t.string()),
  quiet: t.optional(t.boolean({ description: "No event tells of its end." })),
}, { description: "Where a figure is walking to." });

export type Errand = ComponentOf<"errand">;

/** What a search is charged as, whether or not its result had been kept. */
const SEARCH_STEPS = 4000;
/** Triggers and rooms that one stretch of walking may go through. */
const MAX_LEGS = 256;

/** The first of the fewest open exits that lead from one room to another. */
export function exitToward(ctx: RoomContext, from: string, to: string): string | undefined {
  const firsts = new Map<string, string | undefined>([[from, undefined]]);
  for (const [room, first] of firsts) {
    for (const [name, exit] of Object.entries(ctx.content("room", room)!.exits)) {
      if (!firsts.has(exit.to) && holds(ctx, exit, room, "exits", name)) {
        firsts.set(exit.to, first ?? name);
      }
    }
    if (firsts.has(to)) break;
  }
  return firsts.get(to);
}

function wayOf(terrain: Terrain, from: Point, { to, exit, zone, thing }: Errand): Way {
  const { ground } = terrain;
  if (to) return terrain.toPoint(from, to, thing !== undefined);
  const [kind, name] = exit === undefined ? ["zone", zone] : ["door", exit];
  const area = ground.areas.find((it) => it.kind === kind && it.name === name);
  const test = area?.covers ?? ground.threshold(exit!);
  return terrain.toAny(`${kind} ${name}`, test, kind === "door" ? area : undefined);
}

/** The words of the first gate that is in the way, if it is a gate that is. */
function whyNoWay(terrain: Terrain, from: Point, errand: Errand): string {
  const { ground, shut } = terrain;
  const gates = shut.filter(({ kind }) => kind === "zone");
  const doors = shut.filter(({ kind }) => kind === "door");
  const way = wayOf(new Terrain(ground, doors, []), from, errand);
  for (let at = way.next(from); at; at = way.next(at)) {
    const gate = gates.find(({ covers }) => covers(at!));
    if (gate) return ground.room.zones[gate.name].otherwise ?? NO_WAY;
  }
  return NO_WAY;
}

/** The part of an errand that lies in the figure's own room, and the ground of the thing sought. */
function legOf(ctx: RoomContext, entity: number, errand: Errand): [Errand, number[]?] {
  const { room } = whereIs(ctx, entity);
  if (errand.room !== room) {
    return [{ room, exit: exitToward(ctx, room, errand.room) ?? ctx.refuse(NO_WAY) }];
  }
  if (errand.thing === undefined) return [errand];
  const [other] = ctx.find("figure", { id: errand.thing });
  const to = ctx.get(other, "whereabouts");
  if (to?.room !== room) return ctx.refuse("It has gone.");
  return [{ ...errand, to: { x: to.x, y: to.y } }, footingOf(ctx, other)];
}

/** Goes up to so many pixels on a figure's errand. It is refused if there is no way. */
export function pursue(ctx: RoomContext, entity: number, pixels: number): void {
  const { hero } = ctx.get(entity, "figure")!;
  for (let legs = 0; legs < MAX_LEGS; legs++) {
    const errand = ctx.get(entity, "errand");
    if (!errand) return;
    const [leg, footing] = legOf(ctx, entity, errand);
    const terrain = terrainFor(ctx, entity);
    const { ground } = terrain;
    let at = whereIs(ctx, entity);
    ctx.spend(SEARCH_STEPS);
    const way = wayOf(terrain, at, leg);
    if (!way.leadsFrom(at)) ctx.refuse(whyNoWay(terrain, at, leg));
    const onward = (): Point | undefined =>
      footing && isNear(ground, at, footing, 0.7 * ctx.settings.reach) ? undefined : way.next(at);
    let [next, zones] = [onward(), [] as string[]];
    const wasThere = !next;
    for (; next && pixels > 0 && zones.length === 0; pixels--, next = onward()) {
      const areas = entered(ground, at, next);
      // Feet stop short of a door, so that they are never left inside one that is shut.
      if (areas.some(({ kind }) => kind === "door")) {
        next = undefined;
        break;
      }
      if (hero) zones = areas.map(({ name }) => name);
      at = { room: at.room, ...next, facing: facingOf(at, next, at.facing) };
    }
    ctx.set(entity, "whereabouts", at);
    if (hero && wasThere && leg.zone !== undefined) zones = [leg.zone];
    if (!zones.every((zone) => touch(ctx, entity, zone))) return halt(ctx, entity);
    if (!ctx.get(entity, "errand") || next && pixels <= 0) return;
    if (next) continue;
    const isLast = errand.room === at.room;
    if (isLast) halt(ctx, entity);
    if (leg.exit !== undefined && (!leg.to || ground.threshold(leg.exit)(at))) {
      takeExit(ctx, entity, leg.exit);
    }
    if (isLast) return arrive(ctx, entity, leg);
  }
}

function arrive(ctx: RoomContext, entity: number, { thing, to, quiet }: Errand): void {
  const at = whereIs(ctx, entity);
  if (thing !== undefined) {
    const isLevel = 2 * Math.abs(to!.x - at.x) >= Math.abs(to!.y - at.y);
    const facing = facingOf(at, isLevel ? { ...at, x: to!.x } : { ...at, y: to!.y }, at.facing);
    ctx.set(entity, "whereabouts", { ...at, facing });
  }
  const { id, hero } = ctx.get(entity, "figure")!;
  if (quiet) return;
  ctx.emit("roomArrive", { room: at.room, thing: hero ? undefined : id, near: thing });
}
