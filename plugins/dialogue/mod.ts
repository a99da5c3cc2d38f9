import { definePlugin, t } from "tickwright";
import { type DialogueState, replies, SETTINGS, talkOf } from "./conversation.ts";
import { checkScript, SCRIPT, SPEAKER } from "./script.ts";
import { content, greet, leave, onPopupClose, onPopupTab, reply, start, tabs } from "./tab.ts";

const PARTNER = { dialogue: t.ref("dialogue"), entity: t.optional(t.integer()) };
const LINE = { text: t.string(), speaker: t.optional(SPEAKER) };

export default definePlugin({
  id: "dialogue",
  description: "Branching conversations, gated on conditions and with effects. It needs no map. " +
    "For a line in passing, use `behavior`. A talk begins at the node `start`. On entering a " +
    "node, the first `branch` that holds leads elsewhere; otherwise its lines are said, its " +
    "effects run and its choices are offered. A choice with `say` alone answers and offers them " +
    "again, and one with neither that nor `goto` ends the talk. A choice whose effects would be " +
    "refused is greyed out.",
  requires: ["flag", "popup"],
  settings: SETTINGS,
  ids: ["state.talks.*.dialogue.{dialogue}", "state.spent.*.{dialogue}"],
  state: { talks: {}, spent: {} } as DialogueState,
  content: { dialogue: { schema: SCRIPT, check: (_, script) => checkScript(script) } },
  components: { dialogue: { schema: t.ref("dialogue", { description: "Gives it a Talk tab." }) } },
  events: {
    dialogueStart: PARTNER,
    dialogueSay: LINE,
    dialogueChoice: { dialogue: t.ref("dialogue"), node: t.string(), text: t.string() },
    dialogueEnd: PARTNER,
  },
  hooks: { onPopupTab, onPopupClose },
  commands: {
    start: {
      description: "Begins a conversation, in place of any other. Its rules see `event.entity`.",
      params: { ...PARTNER, speaker: t.optional(SPEAKER) },
      run: start,
    },
    greet: {
      description: "Begins a conversation with someone within reach.",
      role: "player",
      params: { entity: t.integer() },
      run: (ctx, { entity }) => greet(ctx, entity),
    },
    choose: {
      description: "Gives one of the replies on offer, counted from 1.",
      role: "player",
      params: { choice: t.integer({ minimum: 1 }) },
      run: (ctx, { choice }) => reply(ctx, choice),
    },
    end: { description: "Breaks off the conversation, if any.", role: "player", run: leave },
  },
  queries: {
    now: {
      description: "The actor's conversation: what has just been said, and the replies on offer.",
      result: t.union([
        t.object({
          ...PARTNER,
          node: t.string(),
          lines: t.list(t.object(LINE)),
          choices: t.list(t.object({ number: t.integer(), text: t.string() })),
        }),
        t.null(),
      ]),
      run(ctx): unknown {
        const talk = talkOf(ctx);
        if (!talk) return null;
        const { dialogue, entity, node, lines } = talk;
        const choices = replies(ctx, talk).map(({ text }, i) => ({ number: i + 1, text }));
        return { dialogue, entity, node, lines: lines.map((line) => ({ ...line })), choices };
      },
    },
  },
  adjust: {
    "popup.tabs": (ctx, others, { entity }) => tabs(ctx, others, entity),
    "popup.content": content,
  },
  // A popup offers its own buttons.
  actions(ctx) {
    const talk = ctx.settings.popup ? undefined : talkOf(ctx);
    if (!talk) return [];
    return [
      ...replies(ctx, talk).map(({ text }, i) => (
        { method: "dialogue.choose", params: { choice: i + 1 }, label: text }
      )),
      { method: "dialogue.end", params: {}, label: "Stop talking" },
    ];
  },
});
