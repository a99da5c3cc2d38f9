/** The Missions tab, the notice board and the journal. */
import { type Call, type CheckedOf, holds, type ResultOf, t, type Widget } from "tickwright";
import {
  canAbandon,
  canTake,
  foremost,
  inHand,
  isMet,
  nameOf,
  phaseOf,
  plans,
  type QuestContext,
  timesDone,
} from "./ledger.ts";
import { rewardOf, stepsOf, stepWidget } from "./wording.ts";

export const BOARD = t.object({
  notices: t.list(
    t.union([t.string(), t.object({ text: t.string(), when: t.optional(t.expression()) })]),
    { default: [], maxItems: 32, description: "Pinned below the quests that it gives." },
  ),
}, { description: "A notice board. Name its template as a quest's giver." });

const muted = (text: string): Widget => ({ type: "text", text, tone: "muted" });

/** What those made from a template offer, wait for, and have sent the actor on. */
export function dealings(
  ctx: QuestContext,
  template: string | undefined,
): Record<"offers" | "awaited" | "given", string[]> {
  if (template === undefined) return { offers: [], awaited: [], given: [] };
  const own = [...plans(ctx)].filter(([, { giver }]) => giver === template).map(([id]) => id);
  const held = inHand(ctx);
  const awaited = held.filter((id) => phaseOf(ctx, id).taker === template);
  return {
    offers: own.filter((id) => canTake(ctx, id)),
    awaited,
    given: own.filter((id) => held.includes(id) && !awaited.includes(id)),
  };
}

type Tabs = ResultOf<"popup.tabs">;

export function tabs(ctx: QuestContext, others: Tabs, entity: number | undefined): Tabs {
  if (entity === undefined) {
    return [...others, { id: "journal", label: "Journal", order: 30, key: "KeyJ" }];
  }
  if (ctx.get(entity, "board")) {
    return [...others, { id: "notices", label: "Notices", order: 20, verb: "Read" }];
  }
  // The tab stays once it has been of use, or handing in would make the popup jump.
  const template = ctx.get(entity, "template")?.id;
  const hasDealt = template !== undefined &&
    (Object.values(dealings(ctx, template)).some((list) => list.length > 0) ||
      [...plans(ctx)].some(([id, { phases }]) =>
        phases.at(-1)!.taker === template && timesDone(ctx, id) > 0
      ));
  const tab = { id: "missions", label: "Missions", order: 20, verb: "Talk to" };
  return hasDealt ? [...others, tab] : others;
}

/** What is left to do, or who is waiting. */
export function standingOf(ctx: QuestContext, quest: string, here?: string): Widget[] {
  const { taker } = phaseOf(ctx, quest);
  const steps = stepsOf(ctx, quest);
  const isDue = taker && taker !== here && steps.every(({ met }) => met);
  const errand: Widget[] = isDue
    ? [{ type: "text", text: `Go to ${nameOf(ctx, taker)}`, tone: "good" }]
    : [];
  return [...steps.map(stepWidget), ...errand];
}

function card(ctx: QuestContext, quest: string, here?: string, deed?: [string, Call]): Widget {
  const { title, description } = plans(ctx).get(quest)!;
  const children: Widget[] = [{ type: "text", text: title, tone: "strong" }];
  if (description) children.push(muted(description));
  const { text } = phaseOf(ctx, quest);
  const steps = standingOf(ctx, quest, here).filter((it) =>
    it.type !== "text" || it.text !== title
  );
  const isSaid = stepsOf(ctx, quest).some((step) => step.text === text);
  if (text && !isSaid) children.push({ type: "text", text });
  children.push(...steps, ...rewardOf(ctx, quest));
  if (deed) {
    const [label, call] = deed;
    const note = ctx.whyNot(call.method, call.params);
    const summary = `${label}: ${title}`;
    children.push({ type: "button", label, summary, note, disabled: note !== undefined, call });
  }
  return { type: "column", children };
}

function missions(ctx: QuestContext, entity: number): Widget[] {
  const here = ctx.get(entity, "template")?.id;
  const { offers, awaited, given } = dealings(ctx, here);
  const deal = (label: string, method: string) => (quest: string): Widget =>
    card(ctx, quest, here, [label, { method, params: { quest, entity } }]);
  return [
    ...awaited.map(deal("Hand in", "quest.deliver")),
    ...offers.map(deal("Accept", "quest.accept")),
    ...given.map((quest) => card(ctx, quest)),
  ];
}

function notices(ctx: QuestContext, entity: number): Widget[] {
  return (ctx.get(entity, "board")?.notices ?? []).flatMap((notice): Widget[] => {
    const { text, when } = typeof notice === "string" ? { text: notice } : notice;
    return holds(ctx, when, { entity }) ? [{ type: "text", text }] : [];
  });
}

function journal(ctx: QuestContext): Widget[] {
  const [followed] = foremost(ctx);
  const titles = inHand(ctx).map((quest): Widget => {
    const { title: label } = plans(ctx).get(quest)!;
    const call = { method: "quest.follow", params: { quest } };
    const detail = isMet(ctx, quest) ? "Ready" : undefined;
    const selected = quest === followed;
    return { type: "button", label, summary: `Follow ${label}`, detail, selected, call };
  });
  const done = [...plans(ctx)].filter(([id]) => timesDone(ctx, id) > 0)
    .map(([, { title }]) => muted(`✓ ${title}`));
  const index = section("Quests", [...titles, ...done]);
  if (followed === undefined) return index;
  // Such a phase ends by itself unless an effect is refused, and the button says why.
  const isStuck = !phaseOf(ctx, followed).taker && isMet(ctx, followed);
  const call = { method: "quest.deliver", params: { quest: followed } };
  const page = card(ctx, followed, undefined, isStuck ? ["Finish", call] : undefined);
  return abreast([...index, ...section("Details", [page, ...wayOut(ctx, followed)])]);
}

function wayOut(ctx: QuestContext, quest: string): Widget[] {
  if (!canAbandon(ctx, quest)) return [];
  const { title, giver } = plans(ctx).get(quest)!;
  return [{
    type: "button",
    label: "Abandon",
    summary: `Abandon: ${title}`,
    note: `Go to ${nameOf(ctx, giver!)} to take it up again.`,
    call: { method: "quest.abandon", params: { quest } },
  }];
}

const abreast = (children: Widget[]): Widget[] =>
  children.length > 1 ? [{ type: "row", children }] : children;

const section = (label: string, children: Widget[]): Widget[] =>
  children.length > 0 ? [{ type: "list", label, children }] : [];

export function content(
  ctx: QuestContext,
  others: readonly Widget[],
  { entity, tab }: CheckedOf<"popup.content">,
): readonly Widget[] {
  const page = (widgets: Widget[], blank: string): Widget[] => [
    ...widgets.length > 0 ? widgets : [muted(blank)],
    ...others,
  ];
  if (entity === undefined) {
    return tab === "journal" ? page(journal(ctx), "You have no quests yet.") : others;
  }
  if (tab === "missions") {
    return page(section("Quests", missions(ctx, entity)), "Nothing more for now.");
  }
  if (tab !== "notices") return others;
  return page(
    abreast([
      ...section("Jobs", missions(ctx, entity)),
      ...section("Notices", notices(ctx, entity)),
    ]),
    "Nothing is pinned here.",
  );
}
