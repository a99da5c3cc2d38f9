/** Counting what happens toward objectives. */
import type { GameEvent, JsonObject } from "tickwright";
import {
  holds,
  inside,
  phaseIndex,
  type QuestContext,
  standing,
  tallyOf,
  timesDone,
  toWrite,
} from "./ledger.ts";
import { plansOf, type Task } from "./written.ts";

type Spot = Parameters<typeof inside>[1];

function worth(ctx: QuestContext, task: Task, event: JsonObject): number {
  if (task.defeat) return +(event.template === task.defeat);
  if (task.talk) {
    return +(typeof event.entity === "number" &&
      ctx.get(event.entity, "template")?.id === task.talk);
  }
  if (task.reach) {
    return +(inside(task.reach, event as Spot) && !inside(task.reach, event.from as Spot));
  }
  if (!holds(ctx, task, event)) return 0;
  const amount = task.amount === undefined ? 1 : event[task.amount];
  return typeof amount === "number" ? amount : 0;
}

/** Raises a tally, and tells whether that changed it. */
export function raise(ctx: QuestContext, task: Task, to: number): boolean {
  const value = Math.min(to, task.count);
  if (value <= tallyOf(ctx, task)) return false;
  toWrite(ctx).tallies[task.key] = value;
  if (phaseIndex(ctx, task.quest) === task.phase) {
    ctx.emit("questProgress", { quest: task.quest, value, count: task.count });
  }
  return true;
}

/** Tallies an event for the actor, and tells whether a quest in hand may have moved on. */
export function hear(ctx: QuestContext, type: string, event: JsonObject): boolean {
  const { listeners, byId } = plansOf(ctx.content("quest"));
  let moved = false;
  for (const task of listeners.get(type) ?? []) {
    const phase = phaseIndex(ctx, task.quest);
    const isSpent = phase === undefined
      ? timesDone(ctx, task.quest) > 0 && !byId.get(task.quest)!.repeatable
      : phase > task.phase;
    const isNow = phase === task.phase;
    const tally = tallyOf(ctx, task);
    if (task.bring || isSpent || !(isNow || task.early) || tally >= task.count) continue;
    const value = task.have ? standing(ctx, task) : tally + worth(ctx, task, event);
    if (raise(ctx, task, value) && isNow) moved = true;
  }
  return moved;
}

export function onEvent(ctx: QuestContext, { type, data }: GameEvent): void {
  if (!plansOf(ctx.content("quest")).listeners.has(type)) return;
  // There is one boss for everyone, whoever strikes the last blow.
  for (const actor of type === "defeat" ? ctx.call("game.actors") : [ctx.actor]) {
    ctx.call("quest.review", { event: type, data }, actor);
  }
}
