/** The commands that set a figure walking, and the tick that moves them all. */
import { refusalOf } from "tickwright";
import { located } from "./arrivals.ts";
import { mustBeOpen, NO_WAY } from "./crossing.ts";
import { type Errand, exitToward, pursue } from "./errands.ts";
import { amend, entityOf, halt, isPresent, place, thingOf, whereIs } from "./figures.ts";
import { edgeOf, Ground } from "./ground.ts";
import { keepHabits } from "./habits.ts";
import { named, type Place, type Point, type RoomContext } from "./schema.ts";
import { stride } from "./steering.ts";

/** A click this many pixels from an edge with an exit means that exit. */
const MARGIN = 5;

type Destination = Place & { thing?: string; room?: string };

function setOut(ctx: RoomContext, goal: Omit<Errand, "room">, walk: boolean): void {
  if (ctx.call("game.outcome") !== null) ctx.refuse("The game is over.");
  const entity = entityOf(ctx);
  halt(ctx, entity);
  ctx.set(entity, "errand", { ...goal, room: whereIs(ctx, entity).room });
  pursue(ctx, entity, walk || !ctx.settings.haste ? 0 : Infinity);
}

export function groundUnder(ctx: RoomContext): Ground {
  return Ground.of(ctx, whereIs(ctx, entityOf(ctx)).room);
}

export function leave(ctx: RoomContext, { exit, walk }: { exit: string; walk: boolean }): void {
  if (!named(groundUnder(ctx).room.exits, exit)) ctx.refuse("You cannot go that way.");
  mustBeOpen(ctx, ctx.call("room.current"), exit);
  setOut(ctx, { exit }, walk);
}

export function approach(
  ctx: RoomContext,
  { thing, zone, walk }: { thing?: string; zone?: string; walk: boolean },
): void {
  if ((thing === undefined) === (zone === undefined)) ctx.refuse("Give a thing or a zone.");
  const isHere = thing === undefined
    ? groundUnder(ctx).areas.some(({ kind, name }) => kind === "zone" && name === zone)
    : ctx.call("room.things", {}).includes(thing);
  if (!isHere) ctx.refuse("That is not here.");
  setOut(ctx, { thing, zone }, walk);
}

export function walkTo(ctx: RoomContext, to: Point): void {
  const ground = groundUnder(ctx);
  const { width, height, aspect, room: { exits, horizon } } = ground;
  if (!ground.has(to)) ctx.refuse("That is outside the room.");
  const door = ground.areas.find(({ kind, covers }) => kind === "door" && covers(to));
  if (door) return setOut(ctx, { exit: door.name }, true);
  for (const exit of Object.keys(exits)) {
    const edge = edgeOf(exit, exits[exit]);
    const end = edge && {
      north: { ...to, y: horizon },
      south: { ...to, y: height - 1 },
      west: { ...to, x: 0 },
      east: { ...to, x: width - 1 },
    }[edge];
    const isBeyond = edge === "north" && to.y < horizon;
    if (end && (isBeyond || ground.gap(to, end) <= MARGIN * MARGIN * aspect)) {
      return setOut(ctx, { to: end, exit }, true);
    }
  }
  setOut(ctx, { to }, true);
}

/** Takes a figure off whatever it was doing. */
export function stop(ctx: RoomContext, entity: number): void {
  halt(ctx, entity);
  const { wander, patrol } = thingOf(ctx, entity) ?? {};
  amend(ctx, entity, { follows: undefined, halted: wander ?? patrol ? true : undefined });
}

export function put(ctx: RoomContext, { thing, room, ...spot }: Destination): void {
  const entity = entityOf(ctx, thing);
  const { hero } = ctx.get(entity, "figure")!;
  stop(ctx, entity);
  if (room === undefined) {
    return hero ? ctx.refuse("A hero must be in some room.") : place(ctx, entity, undefined);
  }
  const [ground, to] = [Ground.of(ctx, room), located(ctx, room, spot)];
  const { facing = "down" } = { ...ctx.get(entity, "whereabouts"), ...to };
  // A thing may hang on a wall, but a hero there could never move again.
  place(ctx, entity, { room, ...(hero ? ground.nearest(to) : undefined) ?? to, facing });
}

export function send(ctx: RoomContext, { thing, room, ...spot }: Destination): void {
  const entity = entityOf(ctx, thing);
  const at = whereIs(ctx, entity);
  room ??= at.room;
  if (room !== at.room && exitToward(ctx, at.room, room) === undefined) ctx.refuse(NO_WAY);
  const { x, y } = located(ctx, room, spot);
  stop(ctx, entity);
  ctx.set(entity, "errand", { room, to: { x, y } });
}

/** One tick of a figure's walk. A hero is told why it stops, if something stops it. */
export function advance(ctx: RoomContext, { thing }: { thing?: string }): void {
  const entity = entityOf(ctx, thing);
  const { hero } = ctx.get(entity, "figure")!;
  if (hero && ctx.call("game.outcome") !== null) return halt(ctx, entity);
  if (!ctx.get(entity, "errand")) return stride(ctx, entity);
  const speed = hero ? ctx.settings.speed : thingOf(ctx, entity)?.speed ?? 1;
  const refusal = refusalOf(() => pursue(ctx, entity, speed));
  if (!refusal) return;
  halt(ctx, entity);
  if (hero) ctx.call("message.show", { text: refusal.reason });
}

export function tick(ctx: RoomContext): void {
  keepHabits(ctx);
  for (const entity of new Set([...ctx.find("heading"), ...ctx.find("errand")])) {
    const figure = ctx.get(entity, "figure");
    if (!figure || !isPresent(ctx, entity)) continue;
    // As its own actor, since conditions, effects and events are about whoever walks.
    if (figure.hero) ctx.call("room.advance", {}, figure.id);
    else advance(ctx, { thing: figure.id });
  }
}
