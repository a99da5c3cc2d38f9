/** Where in a room a figure comes to stand. */
import type { Direction } from "tickwright";
import type { Whereabouts } from "./figures.ts";
import { edgeOf, Ground } from "./ground.ts";
import { type Edge, named, type Place, type Point, type RoomContext } from "./schema.ts";

export const OPPOSITE: Record<Edge, Edge> = {
  north: "south",
  south: "north",
  east: "west",
  west: "east",
};

export const OUTWARD: Record<Edge, Direction> = {
  north: "up",
  south: "down",
  east: "right",
  west: "left",
};

/** Why a place is not in its room, if it is not. */
export function placeFlaw(ground: Ground, { spawn, x, y }: Place): string | undefined {
  const { room: { spawns }, width, height } = ground;
  if ((x === undefined) !== (y === undefined) || spawn !== undefined && x !== undefined) {
    return "expected a spawn, or both x and y";
  }
  if (spawn !== undefined && !named(spawns, spawn)) {
    return `expected one of its spawns (${Object.keys(spawns).join(", ")}), found "${spawn}"`;
  }
  if (x === undefined || ground.has({ x, y: y! })) return undefined;
  return `expected a place inside the ${width} by ${height} picture, found ${x}, ${y}`;
}

/** Without a place: the room's first spawn, or else some floor. */
export function pointOf(ground: Ground, { spawn, x, y }: Place): Point & { facing?: Direction } {
  if (x !== undefined) return { x, y: y! };
  const { room: { spawns }, width, height } = ground;
  const middle = { x: width >> 1, y: height - 1 - (height >> 2) };
  const isPlain = (point: Point): boolean => !ground.areas.some((it) => it.covers(point));
  return named(spawns, spawn ?? Object.keys(spawns)[0]) ?? ground.nearest(middle, isPlain) ??
    ground.nearest(middle) ?? middle;
}

export function located(ctx: RoomContext, room: string, place: Place): ReturnType<typeof pointOf> {
  const ground = Ground.of(ctx, room);
  const flaw = placeFlaw(ground, place);
  return flaw ? ctx.refuse(`The room "${room}": ${flaw}.`) : pointOf(ground, place);
}

/** The spawn that an exit leads to: its own, or one that is named after the room that is left. */
export function spawnOf(ctx: RoomContext, room: string, name: string): string | undefined {
  const { to, spawn } = ctx.content("room", room)!.exits[name];
  return spawn ?? (named(ctx.content("room", to)!.spawns, room) && room);
}

/** Where an exit leads someone who takes it from `at`. */
export function arrivalOf(ctx: RoomContext, at: Whereabouts, name: string): Whereabouts {
  const here = Ground.of(ctx, at.room);
  const exit = here.room.exits[name];
  const [there, edge] = [Ground.of(ctx, exit.to), edgeOf(name, exit)];
  const spawn = spawnOf(ctx, at.room, name);
  const facing = edge ? OUTWARD[edge] : at.facing;
  const found = spawn !== undefined
    ? undefined
    : edge
    ? across(here, there, at, OPPOSITE[edge])
    : beforeDoor(there, at.room);
  return { room: exit.to, facing, ...found ?? pointOf(there, { spawn }) };
}

/** As far along the edge as one was, and on plain floor if the edge has any. */
function across(here: Ground, there: Ground, at: Point, edge: Edge): Point | undefined {
  const [axis, side] = edge === "north" || edge === "south"
    ? ["x", "width"] as const
    : ["y", "height"] as const;
  const wanted = Math.floor(at[axis] * there[side] / here[side]);
  const isWet = here.markAt(at) === "water";
  const points = there.keep(`landings ${edge} ${isWet}`, () => {
    const all = there.along(edge);
    const plain = all.filter((point) =>
      there.areas.every((it) => !it.covers(point) || isWet && it.name === "water")
    );
    return plain.length > 0 ? plain : all;
  });
  const gap = (point: Point): number => Math.abs(point[axis] - wanted);
  return points.reduce((best, point) => gap(point) < gap(best) ? point : best, points[0]);
}

/** The floor just outside the way back. */
function beforeDoor(there: Ground, from: string): Point | undefined {
  const back = Object.keys(there.room.exits).find((name) => there.room.exits[name].to === from);
  if (back === undefined) return undefined;
  return there.keep(`before ${back}`, () => {
    const middle = pointOf(there, {});
    const sill = there.nearest(middle, there.threshold(back));
    const isPlain = (point: Point): boolean => !there.areas.some((it) => it.covers(point));
    return [sill && there.nearest(sill, isPlain)];
  })[0];
}
