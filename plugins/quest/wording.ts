/** Objectives and rewards in words. */
import type { Effect, Widget } from "tickwright";
import { iconOf, worded } from "../item/wording.ts";
import { nameOf, phaseOf, plans, progressOf, type QuestContext } from "./ledger.ts";
import type { Task } from "./written.ts";

function textOf(ctx: QuestContext, task: Task): string {
  if (task.text) return task.text;
  if (task.have) return `Get ${ctx.content("item", task.have)!.name}`;
  if (task.bring) return `Bring ${ctx.content("item", task.bring)!.name}`;
  if (task.defeat) return `Defeat ${nameOf(ctx, task.defeat)}`;
  if (task.talk) return `Talk to ${nameOf(ctx, task.talk)}`;
  return phaseOf(ctx, task.quest).text ?? plans(ctx).get(task.quest)!.title;
}

export type Step = { text: string; value: number; count: number; met: boolean };

export function stepsOf(ctx: QuestContext, quest: string): Step[] {
  return phaseOf(ctx, quest).tasks.map((task) => {
    const [text, value, { count, progress }] = [textOf(ctx, task), progressOf(ctx, task), task];
    const met = value === count;
    if (!progress) return { text, value, count, met };
    const now = met ? progress.max : ctx.call("rule.eval", { expression: progress.value });
    return { text, value: Math.min(Number(now) || 0, progress.max), count: progress.max, met };
  });
}

export function stepWidget({ text, value, count, met }: Step): Widget {
  if (met) return { type: "text", text: `✓ ${text}`, tone: "good" };
  return count > 1 ? { type: "bar", label: text, value, max: count } : { type: "text", text };
}

/** Only what is plain from the effect as written: a worked-out amount stays a surprise. */
function prizeOf(ctx: QuestContext, effect: Effect): Widget[] {
  const gift = effect["item.give"] as { item: string; count?: unknown } | undefined;
  const { count = 1 } = gift ?? {};
  if (gift && ctx.content("item", gift.item) && typeof count === "number") {
    const { item } = gift;
    return [{ type: "text", text: worded(ctx, { item, count }), icon: iconOf(ctx, item) }];
  }
  const { experience } = (effect["growth.gain"] ?? {}) as { experience?: unknown };
  return typeof experience === "number" ? [{ type: "text", text: `${experience} experience` }] : [];
}

export function rewardOf(ctx: QuestContext, quest: string): Widget[] {
  const prizes = plans(ctx).get(quest)!.do.flatMap((effect) => prizeOf(ctx, effect));
  const head: Widget = { type: "text", text: "Reward:", tone: "muted" };
  return prizes.length > 0 ? [{ type: "row", children: [head, ...prizes] }] : [];
}
