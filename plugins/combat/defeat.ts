/** Falling, and coming back. */
import { refusalOf, runEffects, t, ticksIn } from "tickwright";
import { type ContentFlaw, noGround, placed } from "../map/footing.ts";
import { SPOT, type Spot } from "../map/geometry.ts";
import { avatarOf, type CombatContext, healthOf, who } from "./fighters.ts";
import { FADE_TIME } from "./show.ts";

/** Seconds that an avatar lies there, unless its health says otherwise. */
const AVATAR_WAIT = 2;
/** Seconds after coming back in which an avatar cannot be hurt. */
const FRESH_START = 2;

export const DOWN = t.object({
  since: t.integer(),
  until: t.integer({ description: "The tick at which it next fades or gets up." }),
}, { description: "It has been defeated." });

export const ORIGIN = t.object(SPOT, { description: "Where one who comes back began." });

export function noteOrigin(ctx: CombatContext, entity: number): void {
  const [health, at] = [ctx.get(entity, "health"), ctx.get(entity, "position")];
  const comesBack = health && (health.respawn !== undefined || ctx.get(entity, "avatar"));
  if (!at || !comesBack || ctx.get(entity, "origin")) return;
  ctx.set(entity, "origin", { map: at.map, x: at.x, y: at.y });
}

function lie(ctx: CombatContext, entity: number, since: number, time: number): void {
  const wait = ticksIn(ctx, time);
  ctx.set(entity, "down", { since, until: ctx.tick + wait });
  ctx.after(wait, "rise", entity);
}

export function defeat(ctx: CombatContext, entity: number, by: number | undefined): void {
  const { experience, faction, drops, respawn, do: effects } = healthOf(ctx, entity);
  const { map, x, y } = ctx.get(entity, "position")!;
  const subject = who(ctx, entity);
  const { template, player } = subject;
  ctx.remove(entity, "fight");
  if (ctx.get(entity, "body")) ctx.call("motion.halt", { entity });
  lie(ctx, entity, ctx.tick, player ? respawn ?? AVATAR_WAIT : FADE_TIME);
  if (template) ctx.state.defeats[template] = defeatsOf(ctx, template) + 1;
  const event = { ...subject, by, faction, experience, map, x, y };
  ctx.emit("defeat", event);
  if (player) {
    ctx.call("message.show", { text: "You have fallen." }, ctx.get(entity, "avatar")!.actor);
  }
  if (drops) ctx.call("loot.drop", { table: drops, map, x, y });
  if (!player && respawn === undefined && ctx.get(entity, "loot")) {
    ctx.call("loot.spill", { entity });
  }
  const actor = ctx.get(player ? entity : by ?? 0, "avatar")?.actor;
  for (const effect of effects) {
    const seen = { ...event, by: by ?? null, template: template ?? null };
    refusalOf(() => runEffects(ctx, [effect], seen, actor));
  }
}

export function defeatsOf({ state: { defeats } }: CombatContext, template: string): number {
  return Object.hasOwn(defeats, template) ? defeats[template] : 0;
}

/** An edit may have taken the map away, or walled the place up. */
function isGround(ctx: CombatContext, spot: Spot | undefined): boolean {
  if (!spot || !ctx.content("map", spot.map)) return false;
  const { tile } = ctx.call("map.at", { ...spot });
  return tile !== null && !ctx.content("tile", tile)!.solid;
}

function getUp(ctx: CombatContext, entity: number): void {
  const actor = ctx.get(entity, "avatar")?.actor;
  const places = actor === undefined ? [] : [ctx.state.checkpoints[actor], ctx.settings.respawn];
  const place = [...places, ctx.get(entity, "origin")].find((spot) => isGround(ctx, spot));
  ctx.remove(entity, "down");
  ctx.remove(entity, "show");
  ctx.remove(entity, "wounds");
  if (actor !== undefined) {
    const guarded = ctx.tick + ticksIn(ctx, FRESH_START);
    ctx.set(entity, "wounds", { health: 0, shield: 0, since: ctx.tick, guarded });
    if (place) ctx.call("player.warp", { ...place }, actor);
  } else if (place) ctx.call("map.place", { entity, ...place });
  else return void ctx.call("entity.remove", { entity });
  ctx.emit("respawn", who(ctx, entity));
}

/** What is not an avatar first fades from its map, and only later comes back. */
export function rise(ctx: CombatContext, entity: number): void {
  const down = ctx.get(entity, "down");
  if (!down || ctx.tick < down.until) return;
  if (ctx.get(entity, "avatar") || !ctx.get(entity, "position")) return getUp(ctx, entity);
  const respawn = ctx.get(entity, "health")?.respawn;
  if (respawn === undefined) return void ctx.call("entity.remove", { entity });
  noteOrigin(ctx, entity);
  ctx.call("map.lift", { entity });
  lie(ctx, entity, down.since, respawn);
}

export function mustStand(ctx: CombatContext): void {
  if (ctx.get(avatarOf(ctx), "down")) ctx.refuse("You cannot do that while you are down.");
}

/** What is written that could never work. */
export function flaws(ctx: CombatContext): ContentFlaw[] {
  const { respawn } = ctx.settings;
  const why = respawn && noGround(ctx, respawn);
  const message = `${why}. Come back on a walkable tile.`;
  return [
    ...why ? [{ kind: "plugin", id: "combat", path: ["respawn"], message }] : [],
    ...placed(ctx, "attack").filter(({ components }) => !components.health)
      .map(({ entity, flaw }) =>
        flaw(`"${entity}" has an attack, so it needs health, which gives it a faction.`)
      ),
  ];
}
