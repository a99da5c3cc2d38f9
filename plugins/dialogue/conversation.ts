/** Going from node to node. Each actor is in at most one conversation. */
import { type Context, type Effect, type Flaw, runEffects, type Shape, t } from "tickwright";
import { FIRST, linesOf, type Node, type Say } from "./script.ts";

export const SETTINGS = {
  popup: t.boolean({
    default: true,
    description: "Whether `dialogue.start` opens a popup. If not, another plugin shows the talk.",
  }),
};

export type Line = { text: string; speaker?: string };

/** Who is being talked to, and by which dialogue. */
export type Partner = {
  dialogue: string;
  entity?: number;
  speaker?: string;
  /** The entity in whose popup it is shown. */
  host?: number;
};

export type Talk = Partner & { node: string; lines: Line[] };

export type DialogueState = {
  talks: Record<string, Talk>;
  /** By actor, the `once` choices that are spent. */
  spent: Record<string, Record<string, true>>;
};
export type DialogueContext = Context<DialogueState, Shape<typeof SETTINGS>>;

/** What can be said next. One with no `index` is not written: it goes on, or takes leave. */
export type Reply = { text: string; index?: number };

type Path = Flaw["path"];

function nodeOf(ctx: DialogueContext, dialogue: string, name: string): Node | undefined {
  const script = ctx.content("dialogue", dialogue);
  return script && Object.hasOwn(script, name) ? script[name] : undefined;
}

/** The actor's conversation, unless an edit has taken its node away. */
export function talkOf(ctx: DialogueContext): Talk | undefined {
  const talk = ctx.state.talks[ctx.actor];
  return talk && nodeOf(ctx, talk.dialogue, talk.node) && talk;
}

const eventOf = ({ dialogue, entity }: Partner): { dialogue: string; entity: number | null } => (
  { dialogue, entity: entity ?? null }
);

function holds(ctx: DialogueContext, to: Partner, path: Path): boolean {
  return ctx.call("rule.holds", { kind: "dialogue", id: to.dialogue, path, event: eventOf(to) });
}

/** Runs effects, and tells whether they have begun another conversation. */
function perform(ctx: DialogueContext, to: Partner, effects: readonly Effect[]): boolean {
  if (effects.length === 0) return false;
  runEffects(ctx, effects, eventOf(to));
  return ctx.actor in ctx.state.talks;
}

function speak(ctx: DialogueContext, to: Partner, say: Say, path: Path): Line[] {
  return linesOf(say).flatMap((written, i) => {
    const { text: form, value, when, speaker = to.speaker } = typeof written === "string"
      ? { text: written }
      : written;
    if (when && !holds(ctx, to, [...path, "say", i])) return [];
    const text = value === undefined ? form : form.split("{value}")
      .join(String(ctx.call("rule.eval", { expression: value, event: eventOf(to) })));
    ctx.emit("dialogueSay", { text, speaker });
    return speaker === undefined ? { text } : { text, speaker };
  });
}

/** By its words, so that adding a choice above it does not bring it back. */
const keyOf = ({ dialogue, node }: Talk, text: string): string => `${dialogue}/${node}/${text}`;

function offered(ctx: DialogueContext, talk: Talk): Reply[] {
  const spent = ctx.state.spent[ctx.actor];
  return nodeOf(ctx, talk.dialogue, talk.node)!.choices.flatMap(({ text, when, once }, index) => {
    if (once && spent?.[keyOf(talk, text)]) return [];
    return when && !holds(ctx, talk, [talk.node, "choices", index]) ? [] : { text, index };
  });
}

export function replies(ctx: DialogueContext, talk: Talk): Reply[] {
  const written = offered(ctx, talk);
  if (written.length > 0) return written;
  return [{ text: nodeOf(ctx, talk.dialogue, talk.node)!.goto ? "Go on" : "Goodbye" }];
}

/** Waits for the player's reply. With no popup to hold the last words, there is no need to. */
function wait(ctx: DialogueContext, talk: Talk): void {
  const isOver = !ctx.settings.popup && !nodeOf(ctx, talk.dialogue, talk.node)!.goto &&
    offered(ctx, talk).length === 0;
  if (isOver) ctx.emit("dialogueEnd", { dialogue: talk.dialogue, entity: talk.entity });
  else ctx.state.talks[ctx.actor] = talk;
}

function enter(ctx: DialogueContext, to: Partner, name: string, said: Line[]): void {
  for (;;) {
    const node = nodeOf(ctx, to.dialogue, name)!;
    const turn = node.branch.find((_, i) => holds(ctx, to, [name, "branch", i]));
    if (turn) {
      name = turn.goto;
      continue;
    }
    // The lines come first, so that they can be gated on a flag that this node sets.
    const lines = speak(ctx, to, node.say, [name]);
    if (perform(ctx, to, node.do)) return;
    const talk = { ...to, node: name, lines: [...said, ...lines] };
    if (lines.length > 0 || !node.goto || offered(ctx, talk).length > 0) return wait(ctx, talk);
    name = node.goto;
  }
}

export function end(ctx: DialogueContext): void {
  const talk = ctx.state.talks[ctx.actor];
  if (!talk) return;
  const { dialogue, entity } = talk;
  if (ctx.content("dialogue", dialogue)) ctx.emit("dialogueEnd", { dialogue, entity });
  delete ctx.state.talks[ctx.actor];
}

export function begin(ctx: DialogueContext, to: Partner): void {
  end(ctx);
  ctx.emit("dialogueStart", { dialogue: to.dialogue, entity: to.entity });
  enter(ctx, to, FIRST, []);
}

/** `number` counts from 1 among the replies on offer. */
export function choose(ctx: DialogueContext, number: number): void {
  const talk = { ...talkOf(ctx) ?? ctx.refuse("You are not talking to anyone.") };
  const all = replies(ctx, talk);
  const { index } = all[number - 1] ??
    ctx.refuse(all.length > 1 ? `Pick a reply from 1 to ${all.length}.` : "There is only reply 1.");
  const { node: name, lines: _, ...to } = talk;
  const node = nodeOf(ctx, to.dialogue, name)!;
  const choice = index === undefined ? undefined : node.choices[index];
  delete ctx.state.talks[ctx.actor];
  let lines: Line[] = [];
  if (choice) {
    if (choice.once) (ctx.state.spent[ctx.actor] ??= {})[keyOf(talk, choice.text)] = true;
    ctx.emit("dialogueChoice", { dialogue: to.dialogue, node: name, text: choice.text });
    lines = speak(ctx, to, choice.say, [name, "choices", index!]);
    if (perform(ctx, to, choice.do)) return;
  }
  const { goto } = choice ?? node;
  if (goto !== undefined) enter(ctx, to, goto, lines);
  else if (lines.length > 0) wait(ctx, { ...talk, lines });
  else ctx.emit("dialogueEnd", { dialogue: to.dialogue, entity: to.entity });
}
