/** Avatars in a match, whose players come and go. */
import type { ResultOf } from "tickwright";
import { ahead } from "../map/geometry.ts";
import { hasBody } from "../map/things.ts";
import { embody, type PlayerContext, where } from "./avatar.ts";
import { stop } from "./walking.ts";

/** How many tiles are tried for a place to stand. */
const SEARCH = 64;
/** Beside another comes before in front of them. */
const WAYS = ["right", "left", "down", "up"] as const;

export function arrive(ctx: PlayerContext, { isNew }: { isNew: boolean }): void {
  if (isNew) embody(ctx);
  const { entity } = where(ctx);
  const { away, ...avatar } = ctx.get(entity, "avatar")!;
  if (!isNew && !away) return;
  ctx.set(entity, "avatar", avatar);
  stepAside(ctx);
  if (away?.wasSolid) ctx.call("map.setSolid", { entity, solid: true });
}

/** The avatar stays where it is, and stands in nobody's way. */
export function depart(ctx: PlayerContext): void {
  const { entity } = where(ctx);
  const wasSolid = ctx.get(entity, "solid") !== undefined;
  stop(ctx);
  if (hasBody(ctx, entity)) ctx.call("motion.halt", { entity });
  if (wasSolid) ctx.call("map.setSolid", { entity, solid: false });
  ctx.set(entity, "avatar", { actor: ctx.actor, away: { wasSolid } });
}

/** If its tile is taken, moves the avatar to the nearest empty one that it could walk to. */
function stepAside(ctx: PlayerContext): void {
  const { entity, map, x, y } = where(ctx);
  const isTaken = ctx.call("map.at", { map, x, y }).entities
    .some((id) => id !== entity && (ctx.get(id, "solid") || ctx.get(id, "avatar")));
  if (!isTaken) return;
  const tiles = [{ x, y }];
  for (let i = 0; i < Math.min(tiles.length, SEARCH); i++) {
    for (const next of WAYS.map((direction) => ahead(tiles[i], direction))) {
      if (tiles.some((it) => it.x === next.x && it.y === next.y)) continue;
      const { blocked, entities } = ctx.call("map.at", { map, ...next });
      if (entities.length === 0 && !blocked) {
        return void ctx.call("map.place", { entity, map, ...next });
      }
      if (!blocked || entities.some((id) => ctx.get(id, "avatar"))) tiles.push(next);
    }
  }
}

/** Names the other players' avatars, and fades those whose players are away. */
export function nameOthers(
  ctx: PlayerContext,
  sprites: ResultOf<"map.sprites">,
): ResultOf<"map.sprites"> {
  const others = ctx.call("party.members").filter(({ actor }) => actor !== ctx.actor);
  if (others.length === 0) return sprites;
  const named = { ...sprites };
  for (const { actor, name, present } of others) {
    const [entity] = ctx.find("avatar", { actor });
    if (!named[entity]) continue;
    named[entity] = { ...named[entity], label: name, ...!present && { opacity: 0.4 } };
  }
  return named;
}
