/** Losing health and getting it back. */
import { refusalOf, ticksIn } from "tickwright";
import type { Point } from "../map/geometry.ts";
import { defeat } from "./defeat.ts";
import {
  type CombatContext,
  healthOf,
  isStanding,
  type Vitals,
  vitalsOf,
  who,
} from "./fighters.ts";
import { float, pose } from "./show.ts";

function record(ctx: CombatContext, entity: number, now: Vitals, since: number): void {
  const [health, shield] = [now.maxHealth - now.health, now.maxShield - now.shield];
  ctx.set(entity, "wounds", { ...ctx.get(entity, "wounds"), health, shield, since });
}

export function damage(ctx: CombatContext, entity: number, given: number, by?: number): void {
  healthOf(ctx, entity);
  if (!isStanding(ctx, entity) || given <= 0) return;
  const before = vitalsOf(ctx, entity);
  const force = Math.max(Math.round(given - ctx.call("combat.stats", { entity }).armor), 1);
  const absorbed = Math.min(force, before.shield);
  const amount = Math.min(force - absorbed, before.health);
  const now = { ...before, health: before.health - amount, shield: before.shield - absorbed };
  record(ctx, entity, now, ctx.tick + ticksIn(ctx, ctx.settings.calm, 0));
  const subject = who(ctx, entity);
  float(ctx, entity, String(force), amount === 0 ? "muted" : subject.player ? "bad" : "plain");
  pose(ctx, entity, "hurt", 0.2);
  ctx.emit("hurt", { ...subject, by, amount, absorbed });
  if (absorbed > 0 && now.shield === 0) ctx.emit("shieldBreak", subject);
  if (now.health === 0) defeat(ctx, entity, by);
}

export interface Blow {
  by: number;
  from: Point;
  damage: number;
  knockback: number;
}

/** A swing or a shot lands. Tells whether it hurt. */
export function land(ctx: CombatContext, entity: number, blow: Blow): boolean {
  if (ctx.tick < (ctx.get(entity, "wounds")?.guarded ?? 0)) return false;
  const { by, from: { x, y }, damage: amount, knockback: distance } = blow;
  // Through the command, so that a mod can change or refuse any blow.
  if (refusalOf(() => ctx.call("combat.damage", { entity, amount, by }))) return false;
  if (!isStanding(ctx, entity)) return true;
  const wounds = ctx.get(entity, "wounds");
  if (wounds && ctx.get(entity, "avatar")) {
    ctx.set(entity, "wounds", {
      ...wounds,
      guarded: ctx.tick + ticksIn(ctx, ctx.settings.grace, 0),
    });
  }
  if (distance > 0 && ctx.get(entity, "body") && !healthOf(ctx, entity).steady) {
    ctx.call("motion.knock", { entity, from: { x, y }, distance });
  }
  return true;
}

export function heal(ctx: CombatContext, entity: number, given: number): void {
  const before = vitalsOf(ctx, entity);
  if (ctx.get(entity, "down")) ctx.refuse("It is too late for that.");
  if (before.health === before.maxHealth) ctx.refuse("There is no hurt to heal.");
  const amount = Math.min(Math.round(given), before.maxHealth - before.health);
  const since = Math.max(ctx.get(entity, "wounds")!.since, ctx.tick);
  record(ctx, entity, { ...before, health: before.health + amount }, since);
  float(ctx, entity, `+${amount}`, "good");
  ctx.emit("heal", { ...who(ctx, entity), amount });
}

export function restore(ctx: CombatContext, entity: number): void {
  const { health, maxHealth } = vitalsOf(ctx, entity);
  if (health > 0 && health < maxHealth) heal(ctx, entity, maxHealth);
  ctx.remove(entity, "wounds");
}
