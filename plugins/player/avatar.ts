import { type Context, type Direction, type ResultOf, type Shape, t } from "tickwright";
import { ahead, DIRECTIONS, SPOT } from "../map/geometry.ts";

export const SETTINGS = {
  entity: t.ref("entity", { description: "The template of each actor's avatar." }),
  start: t.object(SPOT),
  pace: t.integer({ default: 3, minimum: 1, description: "Ticks a step, when walking to a tile." }),
  reach: t.boolean({
    default: true,
    description: "Whether the avatar faces a tile and uses what is there. If so, a blocked move " +
      "turns it.",
  }),
};

/** Where an actor is walking to. Only the timer that carries its `serial` may follow it. */
export type Route = {
  x: number;
  y: number;
  /** Followed if it moves. */
  entity?: number;
  use: boolean;
  stepsLeft?: number;
  serial: number;
};

export type PlayerState = { routes: Record<string, Route>; serial: number };
export type PlayerContext = Context<PlayerState, Shape<typeof SETTINGS>>;

export function where(ctx: PlayerContext): ResultOf<"player.where"> {
  const [entity] = ctx.find("avatar", { actor: ctx.actor });
  const position = ctx.get(entity, "position") ?? ctx.refuse(`"${ctx.actor}" has no avatar.`);
  return { ahead: ahead(position, position.facing), entity, ...position };
}

/** Whether a change to a map has left an avatar off it, or inside something with no way out. */
function stranded(ctx: PlayerContext, entity: number): boolean {
  const { map, x, y } = ctx.get(entity, "position")!;
  const { tile, entities } = ctx.call("map.at", { map, x, y });
  const buried = tile === null || ctx.content("tile", tile)!.solid ||
    entities.some((id) => id !== entity && ctx.get(id, "solid"));
  return buried &&
    DIRECTIONS.every((direction) =>
      ctx.call("map.at", { map, ...ahead({ x, y }, direction) }).blocked
    );
}

/** Leaves each actor exactly one avatar. One may have left, or come back, with a mod's map. */
export function embody(ctx: PlayerContext): void {
  for (const actor of ctx.call("game.actors")) {
    const avatars = ctx.find("avatar", { actor });
    for (const entity of avatars.slice(0, -1)) ctx.call("entity.remove", { entity });
    const { entity: from, start: position } = ctx.settings;
    const entity = avatars.at(-1) ??
      ctx.call("entity.spawn", { from, components: { avatar: { actor }, position } }).entity;
    if (stranded(ctx, entity)) ctx.call("map.place", { entity, ...position });
  }
}

export function move(ctx: PlayerContext, direction: Direction): { moved: boolean } {
  const { entity, map, x, y, facing } = where(ctx);
  delete ctx.state.routes[ctx.actor];
  const to = { map, ...ahead({ x, y }, direction) };
  if (ctx.settings.reach && facing !== direction && ctx.call("map.at", to).blocked) {
    ctx.call("map.face", { entity, direction });
    return { moved: false };
  }
  ctx.call("map.step", { entity, direction });
  ctx.emit("playerMove", { ...to, from: { map, x, y } });
  return { moved: true };
}
