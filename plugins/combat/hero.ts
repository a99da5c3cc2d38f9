/** The player's side of a fight. */
import { type Action, type CheckedOf, type Control, ticksIn } from "tickwright";
import { ahead, type Point } from "../map/geometry.ts";
import { mustStand } from "./defeat.ts";
import { foesNear, isFoe } from "./factions.ts";
import { disengage, engage } from "./fight.ts";
import { avatarOf, type CombatContext, EARSHOT, isStanding } from "./fighters.ts";
import { inSight, isReady, SLACK, span, strike } from "./strike.ts";

/** A press that comes this many seconds too soon is held over, not lost. */
const BUFFER = 0.2;
const MAX_OFFERED = 6;

const isArmed = (ctx: CombatContext, entity: number): boolean =>
  isStanding(ctx, entity) && ctx.get(entity, "attack") !== undefined;

function fighter(ctx: CombatContext): number {
  mustStand(ctx);
  const entity = avatarOf(ctx);
  return isArmed(ctx, entity) ? entity : ctx.refuse("You cannot fight.");
}

/** The nearest foe in range, one in front before one behind; or else straight ahead. */
function aimOf(ctx: CombatContext, entity: number): Point {
  const at = ctx.call("motion.where", { entity });
  const front = ahead(at, at.facing);
  const marks = foesNear(ctx, entity, ctx.call("combat.stats", { entity }).range + SLACK)
    .map((foe) => ctx.call("motion.where", { entity: foe }))
    .filter((there) => inSight(ctx, at.map, at, there));
  return marks.sort((a, b) => span(front, a) - span(front, b))[0] ?? front;
}

export function attack(ctx: CombatContext): { hit: number[] } {
  const entity = fighter(ctx);
  if (isReady(ctx, entity)) return { hit: strike(ctx, entity, aimOf(ctx, entity)) };
  const { until, queued } = ctx.get(entity, "cooldown")!;
  if (!queued && until - ctx.tick <= ticksIn(ctx, BUFFER)) {
    ctx.set(entity, "cooldown", { until, queued: true });
    ctx.after(until - ctx.tick, "swing");
  }
  return { hit: [] };
}

export function swing(ctx: CombatContext): void {
  const entity = avatarOf(ctx);
  if (isArmed(ctx, entity) && isReady(ctx, entity)) strike(ctx, entity, aimOf(ctx, entity));
}

export function pursue(ctx: CombatContext, target: number): void {
  const entity = fighter(ctx);
  if (!foesNear(ctx, entity, EARSHOT).includes(target)) ctx.refuse("That is no foe near you.");
  ctx.call("popup.shut");
  engage(ctx, entity, target);
}

/** Any move of the player's own ends `combat.engage`. */
export function takeOver(ctx: CombatContext): void {
  mustStand(ctx);
  disengage(ctx, avatarOf(ctx));
}

export function steer(ctx: CombatContext, { x, y }: Point): Point | undefined {
  if (ctx.get(avatarOf(ctx), "down")) return { x: 0, y: 0 };
  if (x !== 0 || y !== 0) disengage(ctx, avatarOf(ctx));
}

function offer(ctx: CombatContext, target: number): Action {
  const name = ctx.get(target, "name") ?? ctx.get(target, "template")?.id ?? "foe";
  return { method: "combat.engage", params: { target }, label: `Fight ${name}` };
}

export function choices(
  ctx: CombatContext,
  others: readonly Action[],
  { map, x, y }: CheckedOf<"player.choices">,
): Action[] {
  const entity = avatarOf(ctx);
  const foes = ctx.call("map.at", { map, x, y }).entities.filter((id) => isFoe(ctx, entity, id));
  return [...others, ...foes.map((foe) => offer(ctx, foe))];
}

export function actions(ctx: CombatContext): Action[] {
  const entity = avatarOf(ctx);
  if (!isArmed(ctx, entity)) return [];
  const blow = { method: "combat.attack", params: {}, label: "Attack" };
  const foes = foesNear(ctx, entity, EARSHOT).slice(0, MAX_OFFERED);
  return [...isReady(ctx, entity) ? [blow] : [], ...foes.map((foe) => offer(ctx, foe))];
}

export function controls(ctx: CombatContext): Record<string, Control> {
  const entity = avatarOf(ctx);
  if (!ctx.get(entity, "attack") || !ctx.get(entity, "health")) return {};
  const repeat = ctx.call("combat.stats", { entity }).cooldown;
  const call = { method: "combat.attack", params: {} };
  return { attack: { ...call, label: "Attack", keys: ["Space"], button: "X", repeat } };
}
