/** A quest's course: taking it, ending its phases, and the reward. */
import {
  abandonedAt,
  canAbandon,
  canTake,
  isMet,
  isUnlocked,
  nameOf,
  phaseIndex,
  phaseOf,
  phasesInHand,
  plans,
  type QuestContext,
  standing,
  tallyOf,
  timesDone,
  toWrite,
} from "./ledger.ts";
import { raise } from "./tally.ts";

function announce(ctx: QuestContext, text: string): void {
  if (ctx.settings.announce) ctx.call("message.show", { text });
}

function open(ctx: QuestContext, quest: string): void {
  const ledger = toWrite(ctx);
  ledger.active.push({ quest, phase: abandonedAt(ctx, quest) ?? 0 });
  delete ledger.abandoned?.[quest];
  delete ledger.followed;
  ctx.emit("questStart", { quest });
  announce(ctx, `New quest: ${plans(ctx).get(quest)!.title}`);
}

/** Starting what is in hand or done does nothing, so a dialogue that offers it never jams. */
export function start(ctx: QuestContext, quest: string): void {
  const isSpent = timesDone(ctx, quest) > 0 && !plans(ctx).get(quest)!.repeatable;
  if (isSpent || phaseIndex(ctx, quest) !== undefined) return;
  if (!canTake(ctx, quest)) ctx.refuse("You are not ready for that quest.");
  open(ctx, quest);
  review(ctx);
}

/** Ends a phase that is met. A refused effect refuses it all, with the reason. */
export function advance(ctx: QuestContext, quest: string): void {
  const index = phaseIndex(ctx, quest) ?? ctx.refuse("You are not on that quest.");
  if (!isMet(ctx, quest)) ctx.refuse("There is more to do first.");
  const plan = plans(ctx).get(quest)!;
  const phase = plan.phases[index];
  const isLast = index === plan.phases.length - 1;
  // The ledger is written first, so that the effects see the quest as having moved on.
  const ledger = toWrite(ctx);
  const at = ledger.active.findIndex((it) => it.quest === quest);
  for (const { key } of phase.tasks) delete ledger.tallies[key];
  if (isLast) {
    ledger.active.splice(at, 1);
    ledger.done[quest] = timesDone(ctx, quest) + 1;
    ctx.emit("questFinish", { quest });
  } else {
    ledger.active[at].phase = index + 1;
    ctx.emit("questPhase", { quest, phase: index + 2 });
  }
  announce(ctx, isLast ? `Quest done: ${plan.title}` : `Quest updated: ${plan.title}`);
  for (const { bring: item, count } of phase.tasks) {
    if (item) ctx.call("item.take", { item, count });
  }
  for (const effect of [...phase.do, ...isLast ? plan.do : []]) {
    const call = { method: "rule.run", params: { effects: [effect], event: { quest } } };
    // Healing is refused at full health, and being well must not hold a quest up.
    if ("combat.heal" in effect && ctx.whyNot("rule.perform", call) !== undefined) continue;
    ctx.call("rule.perform", call);
  }
}

export function follow(ctx: QuestContext, quest: string): void {
  if (phaseIndex(ctx, quest) === undefined) ctx.refuse("You are not on that quest.");
  toWrite(ctx).followed = quest;
}

/** Its progress is kept: starting afresh would pay its phases twice, or ask again for what is gone. */
export function abandon(ctx: QuestContext, quest: string): void {
  const phase = phaseIndex(ctx, quest) ?? ctx.refuse("You are not on that quest.");
  if (!canAbandon(ctx, quest)) ctx.refuse("That quest cannot be abandoned.");
  const ledger = toWrite(ctx);
  ledger.active.splice(ledger.active.findIndex((it) => it.quest === quest), 1);
  ledger.abandoned = { ...ledger.abandoned, [quest]: phase };
  ctx.emit("questAbandon", { quest });
  announce(ctx, `Quest abandoned: ${plans(ctx).get(quest)!.title}`);
}

function withinReach(ctx: QuestContext, id: string): number | undefined {
  return ctx.find("template", { id }).find((entity) => ctx.call("popup.reaches", { entity }));
}

function mustBeWith(ctx: QuestContext, entity: number | undefined, template: string): void {
  const isThere = entity !== undefined && ctx.get(entity, "template")?.id === template &&
    ctx.call("popup.reaches", { entity });
  if (!isThere) ctx.refuse(`Go to ${nameOf(ctx, template)} for that.`);
}

export function accept(ctx: QuestContext, quest: string, entity: number): void {
  const { giver } = plans(ctx).get(quest)!;
  if (!giver || !canTake(ctx, quest)) return ctx.refuse("That quest is not on offer.");
  mustBeWith(ctx, entity, giver);
  start(ctx, quest);
}

export function deliver(ctx: QuestContext, quest: string, entity: number | undefined): void {
  const { taker } = phaseOf(ctx, quest);
  if (taker) mustBeWith(ctx, entity ?? withinReach(ctx, taker), taker);
  const before = ctx.call("game.outcome");
  ctx.call("quest.advance", { quest });
  review(ctx);
  // The ending waits for popups, and this one has nothing left to say.
  const isSpent = ["missions", "notices"].includes(ctx.call("popup.current")?.tab ?? "");
  if (isSpent && ctx.call("game.outcome") !== before) ctx.call("popup.shut");
}

/** Starts and ends whatever does so by itself. An ending that is refused is tried again later. */
export function review(ctx: QuestContext): void {
  for (let moved = true; moved;) {
    moved = false;
    let held = phasesInHand(ctx);
    for (const [quest, { auto }] of plans(ctx)) {
      if (!auto || held.has(quest) || !isUnlocked(ctx, quest)) continue;
      open(ctx, quest);
      held.set(quest, phaseOf(ctx, quest));
    }
    for (const quest of [...held.keys()]) {
      if (!held.has(quest)) continue;
      const { tasks, taker } = held.get(quest)!;
      const unmet = tasks.filter((task) => {
        const isOpen = !task.bring && tallyOf(ctx, task) < task.count;
        if (isOpen) raise(ctx, task, standing(ctx, task));
        return tallyOf(ctx, task) < task.count;
      });
      if (taker || unmet.length > 0) continue;
      const ending = { kind: "quest", id: quest, method: "quest.advance", params: { quest } };
      if (ctx.call("rule.attempt", ending)) [moved, held] = [true, phasesInHand(ctx)];
    }
  }
}
