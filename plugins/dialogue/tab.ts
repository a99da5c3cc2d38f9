/** A conversation as the Talk tab of a popup. */
import { type Button, type CheckedOf, refusalOf, type ResultOf, type Widget } from "tickwright";
import {
  begin,
  choose,
  type DialogueContext,
  end,
  replies,
  type Talk,
  talkOf,
} from "./conversation.ts";

const TAB = "talk";

type Tabs = ResultOf<"popup.tabs">;

export function tabs(ctx: DialogueContext, others: Tabs, entity: number | undefined): Tabs {
  if (!ctx.settings.popup) return others;
  const tab = { id: TAB, label: "Talk", order: 10, verb: "Talk to" };
  if (entity !== undefined) return ctx.get(entity, "dialogue") ? [...others, tab] : others;
  const talk = talkOf(ctx);
  const isOwn = talk && talk.host === undefined;
  return isOwn ? [...others, { ...tab, title: talk.speaker, alone: true }] : others;
}

function buttonsOf(ctx: DialogueContext, talk: Talk): Button[] {
  return replies(ctx, talk).map(({ text }, i) => {
    const call = { method: "dialogue.choose", params: { choice: i + 1 } };
    const note = ctx.whyNot(call.method, call.params);
    return { type: "button", label: text, note, disabled: note !== undefined, call };
  });
}

export function content(
  ctx: DialogueContext,
  others: readonly Widget[],
  { entity, tab }: CheckedOf<"popup.content">,
): readonly Widget[] {
  if (tab !== TAB) return others;
  const talk = talkOf(ctx);
  if (!talk || talk.host !== entity) {
    const call = { method: "dialogue.greet", params: { entity: entity ?? 0 } };
    const note = ctx.whyNot(call.method, call.params);
    return [{ type: "button", label: "Talk", note, disabled: note !== undefined, call }, ...others];
  }
  const lines = talk.lines.map(({ text, speaker }): Widget => (
    { type: "text", text: speaker === talk.speaker ? text : `${speaker}: ${text}` }
  ));
  return [...lines, { type: "column", children: buttonsOf(ctx, talk) }, ...others];
}

export function greet(ctx: DialogueContext, entity: number): void {
  const dialogue = ctx.get(entity, "dialogue") ?? ctx.refuse("There is no one to talk to.");
  if (!ctx.call("popup.reaches", { entity })) ctx.refuse("That is out of reach.");
  start(ctx, { dialogue, entity });
}

export function start(ctx: DialogueContext, partner: CheckedOf<"dialogue.start">): void {
  const { entity } = partner;
  const isHosted = entity !== undefined && ctx.get(entity, "dialogue") &&
    ctx.call("popup.reaches", { entity });
  begin(ctx, { ...partner, ...isHosted && { host: entity } });
  const talk = talkOf(ctx);
  if (talk && ctx.settings.popup) ctx.call("popup.open", { entity: talk.host, tab: TAB });
}

/** The last reply closes the popup, unless its effects have turned to another tab. */
export function reply(ctx: DialogueContext, number: number): void {
  const before = ctx.call("popup.current");
  choose(ctx, number);
  if (before?.tab !== TAB || talkOf(ctx)) return;
  const now = ctx.call("popup.current");
  const isLeft = now?.entity === before.entity && (before.entity === undefined || now?.tab === TAB);
  if (isLeft) ctx.call("popup.shut");
}

export function leave(ctx: DialogueContext): void {
  if (ctx.call("popup.current")?.tab === TAB) ctx.call("popup.shut");
  end(ctx);
}

export function onPopupTab(ctx: DialogueContext, { entity, tab }: Place): void {
  if (tab !== TAB || entity === undefined || talkOf(ctx)?.host === entity) return;
  // A toll that cannot be paid must not lock the other tabs. The Talk button shows the reason.
  refusalOf(() => ctx.call("dialogue.greet", { entity }));
}

export function onPopupClose(ctx: DialogueContext): void {
  const talk = ctx.state.talks[ctx.actor];
  if (!talk || !ctx.settings.popup) return;
  const now = ctx.call("popup.current");
  if (!now || now.entity !== talk.host) end(ctx);
}

type Place = { entity?: number; tab: string };
