import { ACTION, definePlugin, t, type Widget } from "tickwright";
import { missingPhrases } from "../story/check.ts";
import { roomName } from "../story/describing.ts";
import { DEED } from "../story/schema.ts";
import { choicesOf } from "./conversation.ts";
import { leeway } from "./leeway.ts";
import { MAX_LINE, type ParserState, PHRASES, reply, SETTINGS } from "./schema.ts";
import { mean, play, preview } from "./turn.ts";

const LINE = { text: t.string({ description: `Up to ${MAX_LINE} characters.` }) };
const UNDERSTOOD = t.boolean({ description: "Whether its first command could be placed." });

export default definePlugin({
  id: "parser",
  description: "Turns typed lines into a story's deeds, and shows the transcript. Any word of a " +
    "noun's names and adjectives names it. Where several fit, a whole name beats the last word " +
    "of one, which beats any other word; then the verb decides, and then the player is asked.",
  requires: ["story", "room", "item", "transcript"],
  optional: ["dialogue"],
  settings: SETTINGS,
  ids: [
    "state.actors.*.it.{item|noun}",
    "state.actors.*.him.{item|noun}",
    "state.actors.*.last.*.verb.{verb}",
    "state.actors.*.last.*.noun.{item|noun}",
    "state.actors.*.last.*.second.{item|noun}",
  ],
  state: { actors: {} } as ParserState,
  hooks: {
    // What was asked may be about nouns that are gone.
    onContentChange(ctx): void {
      ctx.state.actors = {};
    },
  },
  commands: {
    say: {
      description: "Does what a typed line says. The replies are lines of the transcript.",
      role: "player",
      params: LINE,
      result: t.object({ understood: UNDERSTOOD }),
      run: (ctx, { text }) => play(ctx, text),
    },
    do: {
      description: "As `story.do`, and the deed becomes what `it` and `again` stand for.",
      role: "player",
      params: DEED,
      run: mean,
    },
  },
  queries: {
    read: {
      description: "What the parser makes of a line, without doing it.",
      params: LINE,
      result: t.object({
        understood: UNDERSTOOD,
        reply: t.string({ description: "The parser's own question or complaint, if it has one." }),
      }),
      run: (ctx, { text }) => preview(ctx, text),
    },
    leeway: {
      description: "Which actions a line may be taken to mean without giving a puzzle away.",
      params: {
        ...LINE,
        actions: t.list(
          ACTION,
          { maxItems: 256 },
        ),
      },
      result: t.list(t.integer({ description: "An index into `actions`." })),
      run: (ctx, { text, actions }) => leeway(ctx, text, actions),
    },
    choices: {
      description: "The replies that a typed number picks among, from 1.",
      result: t.list(t.string()),
      run: choicesOf,
    },
  },
  adjust: { "game.flaws": (ctx, flaws) => [...flaws, ...missingPhrases(ctx, "parser", PHRASES)] },
  panels: {
    console(ctx) {
      const score = ctx.call("story.score");
      const status = [
        roomName(ctx, ctx.call("room.current")),
        ...score.max > 0 ? [reply(ctx, "status", score)] : [],
      ];
      const choices = choicesOf(ctx).map((label, i): Widget => ({
        type: "button",
        label,
        detail: String(i + 1),
        call: { method: "dialogue.choose", params: { choice: i + 1 } },
      }));
      return {
        place: "bottom",
        children: [
          { type: "row", children: status.map((text) => ({ type: "text", text })) },
          { type: "log", label: "Transcript", ...ctx.call("transcript.read") },
          ...choices.length > 0 ? [{ type: "row" as const, children: choices }] : [],
          {
            type: "input",
            label: reply(ctx, "prompt"),
            maxLength: MAX_LINE,
            call: { method: "parser.say", params: {} },
            param: "text",
          },
        ],
      };
    },
  },
});
