/** What happens when feet come into a zone, a door or an edge. */
import type { Direction } from "tickwright";
import { arrivalOf } from "./arrivals.ts";
import { place, whereIs } from "./figures.ts";
import type { Area, Ground } from "./ground.ts";
import { holds, type Point, type RoomContext } from "./schema.ts";

export const NO_WAY = "You cannot get there from here.";
const SHUT = "That way is shut.";

/** A diagonal keeps the facing if that is half of it, so that a walk does not flicker. */
export function facingOf(from: Point, to: Point, facing: Direction): Direction {
  const across = to.x < from.x ? "left" : to.x > from.x ? "right" : undefined;
  const down = to.y < from.y ? "up" : to.y > from.y ? "down" : undefined;
  return facing === down ? facing : across ?? down ?? facing;
}

export function entered(ground: Ground, from: Point, to: Point): Area[] {
  return ground.areas.filter(({ covers }) => covers(to) && !covers(from));
}

export function mustBeOpen(ctx: RoomContext, room: string, name: string): void {
  const exit = ctx.content("room", room)!.exits[name];
  if (!holds(ctx, exit, room, "exits", name)) ctx.refuse(exit.otherwise ?? SHUT);
}

/** Whether an effect has moved a hero or ended the game, so that its walk is over. */
function disturbs(ctx: RoomContext, entity: number, act: () => void): boolean {
  const before = whereIs(ctx, entity);
  act();
  const { room, x, y } = whereIs(ctx, entity);
  return room !== before.room || x !== before.x || y !== before.y ||
    ctx.call("game.outcome") !== null;
}

/** Tells whether the walk may go on. */
export function touch(ctx: RoomContext, entity: number, zone: string): boolean {
  const { room } = whereIs(ctx, entity);
  const event = { room, zone };
  ctx.emit("roomTouch", event);
  if (!ctx.content("room", room)!.zones[zone]?.do) return true;
  const rule = { kind: "room", id: room, path: ["zones", zone], event };
  return !disturbs(ctx, entity, () => ctx.call("rule.fire", rule));
}

export function takeExit(ctx: RoomContext, entity: number, name: string): void {
  const at = whereIs(ctx, entity);
  const exit = ctx.content("room", at.room)!.exits[name];
  mustBeOpen(ctx, at.room, name);
  const event = { room: at.room, exit: name };
  const fire = (): unknown =>
    ctx.call("rule.fire", { kind: "room", id: at.room, path: ["exits", name], event }) ||
    ctx.refuse(exit.otherwise ?? SHUT);
  if (exit.do && ctx.get(entity, "figure")!.hero && disturbs(ctx, entity, fire)) return;
  place(ctx, entity, arrivalOf(ctx, at, name));
}
