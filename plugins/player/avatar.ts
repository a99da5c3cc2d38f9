import { type Context, type Direction, DIRECTIONS, type ResultOf, type Shape, t } from "tickwright";
import { type ContentFlaw, noRoom } from "../map/footing.ts";
import { ahead, type Point, SPOT } from "../map/geometry.ts";

export const SETTINGS = {
  entity: t.ref("entity", { description: "The template of each actor's avatar." }),
  entities: t.record(t.ref("entity"), {
    default: {},
    description: "By actor, for those with a template of their own.",
  }),
  start: t.object(SPOT),
  steer: t.boolean({
    default: false,
    description: "Whether the avatar only goes forward, and must turn to go another way.",
  }),
  pace: t.integer({ default: 3, minimum: 1, description: "Ticks a step, when walking to a tile." }),
  reach: t.boolean({
    default: true,
    description: "Whether the avatar faces a tile and uses what is there. If so, a blocked move " +
      "turns it.",
  }),
  range: t.number({
    default: 1.5,
    minimum: 1,
    maximum: 8,
    description: "How far an avatar with a body reaches: in tiles, from middle to middle.",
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
  /** For an avatar with a body: whether `motion` has been told to take it to `x` and `y`. */
  underway?: boolean;
  serial: number;
};

export type PlayerState = { routes: Record<string, Route>; serial: number };
export type PlayerContext = Context<PlayerState, Shape<typeof SETTINGS>>;

export function where(ctx: PlayerContext): ResultOf<"player.where"> {
  const entity = ctx.find("avatar", { actor: ctx.actor })[0];
  const position = ctx.get(entity, "position") ?? ctx.refuse(`"${ctx.actor}" has no avatar.`);
  const { facing, map, x, y } = position;
  return { ahead: ahead(position, facing), entity, facing, map, x, y };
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
    const { entities, start: position } = ctx.settings;
    const from = Object.hasOwn(entities, actor) ? entities[actor] : ctx.settings.entity;
    const entity = avatars.at(-1) ??
      ctx.call("entity.spawn", { from, components: { avatar: { actor }, position } }).entity;
    if (stranded(ctx, entity)) ctx.call("map.place", { entity, ...position });
  }
}

export function checkStart(ctx: PlayerContext): ContentFlaw[] {
  const why = noRoom(ctx, ctx.settings.start);
  const message = `${why}. Start on a walkable tile, or clear that one.`;
  return why ? [{ kind: "plugin", id: "player", path: ["start"], message }] : [];
}

/** The map answers for whatever is solid. */
export function walledAvatars(ctx: PlayerContext): string[] {
  return ctx.find("avatar").flatMap((entity) => {
    const { map, x, y } = ctx.get(entity, "position") ?? {};
    if (map === undefined) return [];
    const { tile, entities } = ctx.call("map.at", { map, x: x!, y: y! });
    const isInWall = !ctx.get(entity, "solid") && tile && ctx.content("tile", tile)!.solid;
    const isInThing = entities.some((id) => ctx.get(id, "solid") && !ctx.get(id, "avatar"));
    if (!isInWall && !isInThing) return [];
    return `"${ctx.get(entity, "avatar")!.actor}" would be left inside something solid at ${x}, ` +
      `${y} on the map "${map}". Move away first with player.warp, or keep that tile open.`;
  });
}

export function step(
  ctx: PlayerContext,
  { entity, map, x, y, facing }: ResultOf<"player.where">,
  direction: Direction,
): { moved: boolean } {
  if (ctx.peek().routes[ctx.actor]) delete ctx.state.routes[ctx.actor];
  const next = ahead({ x, y }, direction);
  const to = { map, x: next.x, y: next.y };
  if (ctx.settings.reach && facing !== direction && ctx.call("map.at", to).blocked) {
    ctx.call("map.face", { entity, direction });
    return { moved: false };
  }
  ctx.call("map.step", { entity, direction });
  ctx.emit("playerMove", { from: { map, x, y }, map, x: to.x, y: to.y });
  return { moved: true };
}

export function cross(ctx: PlayerContext, trail: readonly Point[]): void {
  const { entity, map, x, y } = where(ctx);
  trail.forEach((to, i) => {
    ctx.emit("playerMove", { from: { map, ...trail[i - 1] ?? { x, y } }, map, ...to });
  });
  ctx.call("map.shift", { moves: [{ entity, ...trail.at(-1)! }] });
}
