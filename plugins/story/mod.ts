import { definePlugin, t } from "tickwright";
import { checkStory, checkVerb } from "./check.ts";
import { describeRoom } from "./describing.ts";
import { asMove, award, beginMove, end, undo } from "./fate.ts";
import { lexiconOf } from "./lexicon.ts";
import { offers } from "./offers.ts";
import { NAMED, QUERIES } from "./queries.ts";
import { isTalking, perform, respond } from "./ruling.ts";
import {
  AWARD,
  DEED,
  LINE,
  NOUN,
  PLACE,
  PLACE_ID,
  RESPONSE,
  type StoryState,
  VERB,
} from "./schema.ts";
import * as where from "./whereabouts.ts";
import { labelOf, phrase, say } from "./wording.ts";

const REQUEST = {
  wish: t.enum(["save", "restore", "restart", "quit"]),
  slot: t.optional(t.string({ maxLength: 200 })),
};

export default definePlugin({
  id: "story",
  description: "Verbs, nouns and the responses to them, with a score, endings and undo. Of the " +
    "responses that fit, one that names a `noun` goes before one that names only a `second`, " +
    "then one with `when`, then one with `room`, and then they go by id. A change of content " +
    "forgets the moves that could be undone.",
  requires: ["room", "item", "transcript"],
  optional: ["dialogue"],
  settings: {
    intro: t.optional({ ...LINE, description: "Told before the first room." }),
    chime: t.optional(t.ref("sound", { description: "Played with each award." })),
  },
  ids: ["state.places.{item|noun}.{room|noun}", "state.flipped.*.{noun}", "state.awards.*.{award}"],
  state: {
    places: {},
    flipped: [],
    awards: [],
    acting: false,
    movedAt: -1,
    strayed: false,
    ending: null,
  } as StoryState,
  content: {
    verb: { schema: VERB, check: checkVerb },
    noun: { schema: NOUN },
    response: { schema: RESPONSE },
    place: { schema: PLACE },
    award: { schema: AWARD },
    phrase: { schema: { ...LINE, description: "A standard reply, with blanks such as `{noun}`." } },
  },
  events: {
    storyDeed: DEED,
    storyAward: { id: t.ref("award"), points: t.integer() },
    playerRequest: REQUEST,
  },
  hooks: {
    onRoomEnter(ctx): void {
      const { intro } = ctx.settings;
      if (intro && ctx.call("transcript.read").lines.length === 0) say(ctx, intro, "aside");
      if (isTalking(ctx)) ctx.call("dialogue.end");
      describeRoom(ctx);
    },
    onThingMove(ctx, { thing, room, from }): void {
      const noun = lexiconOf(ctx).nouns.get(thing);
      if (noun && room) where.announce(ctx, noun, from ?? null, room);
    },
    onDialogueSay: (ctx, line) => void ctx.call("transcript.add", line),
    beforeDialogueChoose(ctx, { choice }): void {
      beginMove(ctx, ctx.call("dialogue.now")?.choices[choice - 1]?.text ?? "");
    },
    onDialogueChoice: (ctx, { text }) => say(ctx, phrase(ctx, "you-say", { words: text })),
    onItemAcquire(ctx, { item }): void {
      const noun = where.nounNamed(ctx, item);
      if (where.isCarried(ctx, noun)) where.settle(ctx, noun, null);
    },
  },
  commands: {
    do: {
      description: "Does a verb, to the nouns that it takes.",
      role: "player",
      params: DEED,
      run: (ctx, deed) => perform(ctx, deed, true),
    },
    observe: {
      description: "As `story.do`, but refused if it would do more than tell the player something.",
      role: "player",
      params: DEED,
      run: (ctx, deed) => perform(ctx, deed, false),
    },
    undo: { description: "Takes back the last move, even a fatal one.", role: "player", run: undo },
    request: {
      description: "Asks whatever hosts the game to save, restore, restart or quit.",
      params: REQUEST,
      run: (ctx, request) => ctx.emit("playerRequest", request),
    },
    respond: {
      description: "Gives a response as one move, whatever is present.",
      params: { response: t.ref("response"), ...DEED },
      run(ctx, { response: id, ...deed }): void {
        const response = { ...ctx.content("response", id)!, id };
        asMove(ctx, labelOf(ctx, deed), () => respond(ctx, response, deed));
      },
    },
    move: {
      description: "Moves a noun to a room, a container or `carried`; without `to`, out of play.",
      params: { ...NAMED, to: t.optional(PLACE_ID) },
      run: (ctx, { noun, to }) => where.move(ctx, where.nounNamed(ctx, noun), to ?? null),
    },
    setOpen: {
      description: "Opens or closes a container.",
      params: { ...NAMED, open: t.boolean({ default: true }) },
      run: (ctx, { noun, open }) => where.setOpen(ctx, where.nounNamed(ctx, noun), open),
    },
    award: {
      description: "Gives an award's points, unless it has been given.",
      params: { id: t.ref("award") },
      run: (ctx, { id }) => award(ctx, id),
    },
    die: {
      description: "Loses the game, until the player undoes it.",
      params: { text: LINE },
      run: (ctx, { text }) => end(ctx, "lost", text),
    },
    win: {
      description: "Wins the game.",
      params: { text: LINE },
      run: (ctx, { text }) => end(ctx, "won", text),
    },
  },
  queries: QUERIES,
  adjust: {
    "game.flaws": (ctx, flaws) => [...flaws, ...checkStory(ctx)],
    "theme.ending": (ctx, ending) =>
      ending && {
        ...ending,
        text: ctx.state.ending ?? ending.text,
        choices: ending.outcome === "won" ? ending.choices : [
          { method: "story.undo", params: {}, label: phrase(ctx, "undo") },
          ...ending.choices,
        ],
      },
  },
  actions: offers,
});
