/** The computer in the other actors' seats, for one who plays alone. */
import { type Action, type Context, type Shape, t } from "tickwright";
import { type Point, toward } from "../map/geometry.ts";

export const SETTINGS = {
  race: t.optional(t.integer({
    minimum: 1,
    description: "If given, one who plays alone may race the computer, at this many ticks a step.",
  })),
};

export type CollectState = {
  points: Record<string, number>;
  /** Where the computer left each avatar that it plays, and the tick of its next step. */
  race?: { left: Record<string, Point>; due: number };
};

export type CollectContext = Context<CollectState, Shape<typeof SETTINGS>>;

export const RACE: Action = { method: "collect.race", params: {}, label: "Race the computer" };

export const rivalsOf = (ctx: CollectContext): string[] =>
  ctx.call("game.actors").filter((actor) => actor !== ctx.actor);

/** It is too late once anyone has scored, and in a match the seats are other people's. */
export function mayRace(ctx: CollectContext): boolean {
  return ctx.settings.race !== undefined && !ctx.state.race &&
    Object.keys(ctx.state.points).length === 0 && ctx.call("party.members").length === 0;
}

export function race(ctx: CollectContext): void {
  if (!mayRace(ctx)) ctx.refuse("No race can begin now.");
  wait(ctx, rivalsOf(ctx));
}

function wait(ctx: CollectContext, actors: string[]): void {
  const pace = ctx.settings.race;
  if (pace === undefined || actors.length === 0) return void delete ctx.state.race;
  const left = actors.map((actor) => {
    const { x, y } = ctx.call("player.where", {}, actor);
    return [actor, { x, y }];
  });
  ctx.state.race = { left: Object.fromEntries(left), due: ctx.tick + pace };
  ctx.after(pace, "stride");
}

/** An avatar that has moved meanwhile has a player after all, and is left to them. */
export function stride(ctx: CollectContext): void {
  const { race } = ctx.state;
  if (!race || race.due > ctx.tick) return;
  const actors = ctx.call("game.actors").filter((actor) => {
    if (!Object.hasOwn(race.left, actor) || ctx.call("game.outcome") !== null) return false;
    const { x, y } = ctx.call("player.where", {}, actor);
    return x === race.left[actor].x && y === race.left[actor].y;
  });
  for (const actor of actors) stepToPrize(ctx, actor);
  wait(ctx, actors);
}

function stepToPrize(ctx: CollectContext, actor: string): void {
  const { map, x, y } = ctx.call("player.where", {}, actor);
  const [nearest] = ctx.find("prize").flatMap((prize) => {
    const at = ctx.get(prize, "position");
    if (at?.map !== map) return [];
    const way = { map, from: { x, y }, to: { x: at.x, y: at.y }, diagonal: false };
    const { path } = ctx.call("map.path", way);
    return path && path.length > 1 ? [path] : [];
  }).sort((a, b) => a.length - b.length);
  if (nearest) ctx.call("player.move", { direction: toward({ x, y }, nearest[1]) }, actor);
}
