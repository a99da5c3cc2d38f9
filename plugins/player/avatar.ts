import { type Context, type Direction, type ResultOf, type Shape, t } from "tickwright";
import { ahead, SPOT } from "../map/geometry.ts";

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

/** Leaves each actor exactly one avatar. One may have left, or come back, with a mod's map. */
export function embody(ctx: PlayerContext): void {
  for (const actor of ctx.call("game.actors")) {
    const avatars = ctx.find("avatar", { actor });
    for (const entity of avatars.slice(0, -1)) ctx.call("entity.remove", { entity });
    if (avatars.length > 0) continue;
    const { entity: from, start: position } = ctx.settings;
    ctx.call("entity.spawn", { from, components: { avatar: { actor }, position } });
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
