import { t } from "tickwright";
import { type CombatContext, isStanding } from "./fighters.ts";

export const FACTION = t.object({
  hostile: t.list(t.ref("faction"), {
    default: [],
    description: "It goes both ways. Toward any other it is friendly, and cannot hurt it.",
  }),
});

const pairOf = (a: string, b: string): string => a < b ? `${a} ${b}` : `${b} ${a}`;

function asWritten(ctx: CombatContext, a: string, b: string): boolean {
  const lists = (one: string, other: string): boolean =>
    ctx.content("faction", one)?.hostile.includes(other) ?? false;
  return lists(a, b) || lists(b, a);
}

export function areHostile(ctx: CombatContext, a: string, b: string): boolean {
  return ctx.state.relations[pairOf(a, b)] ?? asWritten(ctx, a, b);
}

export function relate(ctx: CombatContext, a: string, b: string, hostile: boolean): void {
  if (hostile === areHostile(ctx, a, b)) return;
  if (hostile === asWritten(ctx, a, b)) delete ctx.state.relations[pairOf(a, b)];
  else ctx.state.relations[pairOf(a, b)] = hostile;
  ctx.emit("factionChange", { faction: a, toward: b, hostile });
}

/** Whether `other` is there to be hurt by one of `faction`. */
export function isPrey(ctx: CombatContext, faction: string, other: number): boolean {
  return isStanding(ctx, other) && areHostile(ctx, faction, ctx.get(other, "health")!.faction);
}

export function isFoe(ctx: CombatContext, entity: number, other: number): boolean {
  const faction = ctx.get(entity, "health")?.faction;
  return faction !== undefined && other !== entity && isPrey(ctx, faction, other);
}

/** The nearest first. */
export function foesNear(ctx: CombatContext, entity: number, radius: number): number[] {
  const { map, x, y } = ctx.call("motion.where", { entity });
  return ctx.call("motion.near", { map, x, y, radius }).filter((id) => isFoe(ctx, entity, id));
}
