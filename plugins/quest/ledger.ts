/** Where each actor stands with each quest. */
import { type Context, type Shape, t } from "tickwright";
import { type Phase, type Plan, plansOf, type Task } from "./written.ts";

export const SETTINGS = {
  tracker: t.integer({
    default: 1,
    minimum: 0,
    description: "How many quests are shown on screen.",
  }),
  announce: t.boolean({ default: true, description: "Whether a message tells of each step." }),
};

export type Ledger = {
  /** The quests in hand, in the order that they were taken. */
  active: { quest: string; phase: number }[];
  /** The phase at which each was abandoned. Taken again, it goes on from there. */
  abandoned?: Record<string, number>;
  /** The one picked in the journal, until another is taken. */
  followed?: string;
  /** How often each has been finished. */
  done: Record<string, number>;
  /** By a task's key. None goes past its task's count. */
  tallies: Record<string, number>;
};

export type QuestState = { ledgers: Record<string, Ledger> };
export type QuestContext = Context<QuestState, Shape<typeof SETTINGS>>;

export const STATUSES = ["locked", "open", "active", "ready", "done"] as const;

const BLANK: Ledger = { active: [], done: {}, tallies: {} };

const ledgerOf = (ctx: QuestContext): Readonly<Ledger> => ctx.state.ledgers[ctx.actor] ?? BLANK;

export function toWrite(ctx: QuestContext): Ledger {
  ctx.state.ledgers[ctx.actor] ??= { active: [], done: {}, tallies: {} };
  return ctx.state.ledgers[ctx.actor];
}

export const plans = (ctx: QuestContext): Map<string, Plan> => plansOf(ctx.content("quest")).byId;

export function timesDone(ctx: QuestContext, quest: string): number {
  const { done } = ledgerOf(ctx);
  return Object.hasOwn(done, quest) ? done[quest] : 0;
}

/** The phase of each quest in hand. One whose mod is away waits for it to come back. */
export function phasesInHand(ctx: QuestContext): Map<string, Phase> {
  const [all, held] = [plans(ctx), new Map<string, Phase>()];
  for (const { quest, phase } of ledgerOf(ctx).active) {
    const phases = all.get(quest)?.phases;
    if (phases) held.set(quest, phases[Math.min(phase, phases.length - 1)]);
  }
  return held;
}

export const inHand = (ctx: QuestContext): string[] => [...phasesInHand(ctx).keys()];

/** The quests in hand: the one that is followed, then the latest first. */
export function foremost(ctx: QuestContext): string[] {
  const { followed } = ledgerOf(ctx);
  return inHand(ctx).reverse().sort((a, b) => +(b === followed) - +(a === followed));
}

/** From 0; `undefined` if the quest is not in hand. An edit may have left it fewer phases. */
export function phaseIndex(ctx: QuestContext, quest: string): number | undefined {
  const run = ledgerOf(ctx).active.find((it) => it.quest === quest);
  return run && Math.min(run.phase, plans(ctx).get(quest)!.phases.length - 1);
}

export function phaseOf(ctx: QuestContext, quest: string): Phase {
  const { phases } = plans(ctx).get(quest)!;
  return phases[
    phaseIndex(ctx, quest) ?? Math.min(abandonedAt(ctx, quest) ?? 0, phases.length - 1)
  ];
}

export const tallyOf = (ctx: QuestContext, { key }: Task): number =>
  ledgerOf(ctx).tallies[key] ?? 0;

export function nameOf(ctx: QuestContext, template: string): string {
  return (ctx.content("entity", template) as { name?: string }).name ?? template;
}

export function holds(ctx: QuestContext, { quest, path }: Task, event = {}): boolean {
  return ctx.call("rule.holds", { kind: "quest", id: quest, path, event });
}

/** What the world shows of a task at this moment, whatever has been tallied. */
export function standing(ctx: QuestContext, task: Task): number {
  const item = task.have ?? task.bring;
  if (item) return ctx.call("item.count", { item });
  if (task.kind === "when") return +holds(ctx, task);
  if (task.reach && task.count === 1) return +inside(task.reach, ctx.call("player.where"));
  // This covers even what was beaten before a mod brought the quest.
  const isLifelong = task.defeat && task.early && !plans(ctx).get(task.quest)!.repeatable;
  return isLifelong ? ctx.call("combat.defeats", { template: task.defeat! }) : 0;
}

export function inside(
  area: NonNullable<Task["reach"]>,
  { map, x, y }: { map: string; x: number; y: number },
): boolean {
  return area.map === map && x >= area.x && y >= area.y && x < area.x + area.width &&
    y < area.y + area.height;
}

export function progressOf(ctx: QuestContext, task: Task): number {
  const tally = task.bring ? 0 : tallyOf(ctx, task);
  return Math.min(task.count, tally >= task.count ? tally : Math.max(tally, standing(ctx, task)));
}

export function isMet(ctx: QuestContext, quest: string): boolean {
  return phaseOf(ctx, quest).tasks.every((task) => progressOf(ctx, task) === task.count);
}

export function statusOf(ctx: QuestContext, id: string): typeof STATUSES[number] {
  if (phaseIndex(ctx, id) !== undefined) return isMet(ctx, id) ? "ready" : "active";
  return canTake(ctx, id) ? "open" : timesDone(ctx, id) > 0 ? "done" : "locked";
}

export function abandonedAt(ctx: QuestContext, quest: string): number | undefined {
  const { abandoned } = ledgerOf(ctx);
  return abandoned && Object.hasOwn(abandoned, quest) ? abandoned[quest] : undefined;
}

/** Only what somebody offers can be had again. */
export function canAbandon(ctx: QuestContext, id: string): boolean {
  const { giver, auto } = plans(ctx).get(id)!;
  return giver !== undefined && !auto;
}

export function canTake(ctx: QuestContext, id: string): boolean {
  return phaseIndex(ctx, id) === undefined && isUnlocked(ctx, id);
}

/** Whether a quest that is not in hand can be taken. */
export function isUnlocked(ctx: QuestContext, id: string): boolean {
  if (abandonedAt(ctx, id) !== undefined) return true;
  const { repeatable, after, when } = plans(ctx).get(id)!;
  return (repeatable || timesDone(ctx, id) === 0) &&
    after.every((other) => timesDone(ctx, other) > 0) &&
    (!when || ctx.call("rule.holds", { kind: "quest", id }));
}
