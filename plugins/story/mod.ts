import { definePlugin, t } from "tickwright";
import { checkStory, checkVerb } from "./check.ts";
import { describeRoom, roomName, roomTexts } from "./describing.ts";
import { asMove, award, beginMove, end, score, undo } from "./fate.ts";
import { lexiconOf } from "./lexicon.ts";
import { offers, responseDeeds } from "./offers.ts";
import { isTalking, perform, respond } from "./ruling.ts";
import { AWARD, DEED, LINE, NOUN, PLACE, RESPONSE, type StoryState, VERB } from "./schema.ts";
import * as where from "./whereabouts.ts";
import { labelOf, phrase, say } from "./wording.ts";

const NAMED = { noun: t.string({ maxLength: 200 }) };
const NAMES = t.list(t.string());
const REQUEST = {
  wish: t.enum(["save", "restore", "restart", "quit"]),
  slot: t.optional(t.string({ maxLength: 200 })),
};

export default definePlugin({
  id: "story",
  description: "Verbs, nouns and the responses to them, with a score, endings and undo.",
  requires: ["room", "item", "transcript"],
  optional: ["dialogue"],
  settings: {
    intro: t.optional({ ...LINE, description: "Told before the first room." }),
    chime: t.optional(t.ref("sound", { description: "Played with each award." })),
  },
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
      params: { ...NAMED, to: t.optional(t.string()) },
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
  queries: {
    where: {
      description: "The room or container that a noun is in, or `carried`.",
      params: NAMED,
      result: t.union([t.string(), t.null()]),
      run: (ctx, { noun }) => where.placeOf(ctx, where.nounNamed(ctx, noun)),
    },
    has: {
      description: "Whether the actor carries an item.",
      params: { item: t.ref("item") },
      result: t.boolean(),
      run: (ctx, { item }) => ctx.call("item.count", { item }) > 0,
    },
    sees: {
      description: "Whether a noun is present.",
      params: NAMED,
      result: t.boolean(),
      run: (ctx, { noun }) => where.isPresent(ctx, where.nounNamed(ctx, noun)),
    },
    isOpen: {
      description: "Whether a container is open.",
      params: NAMED,
      result: t.boolean(),
      run: (ctx, { noun }) => where.isOpen(ctx, where.nounNamed(ctx, noun)),
    },
    awarded: {
      description: "Whether an award has been given.",
      params: { id: t.ref("award") },
      result: t.boolean(),
      run: (ctx, { id }) => ctx.state.awards.includes(id),
    },
    score: {
      description: "The points so far, and the most that there are.",
      result: t.object({ points: t.integer(), max: t.integer() }),
      run: score,
    },
    scope: {
      description: "The nouns that are present.",
      result: NAMES,
      run: (ctx) => where.scope(ctx).map(({ id }) => id),
    },
    view: {
      description: "What the hero sees and has, in words.",
      result: t.object({
        room: t.string(),
        description: t.string(),
        things: NAMES,
        carried: NAMES,
        ways: NAMES,
      }),
      run: (ctx) => ({
        room: roomName(ctx, where.currentRoom(ctx)),
        description: roomTexts(ctx).join(" "),
        things: where.inRoom(ctx).map(({ name }) => name),
        carried: where.carried(ctx).map(({ name }) => name),
        ways: Object.keys(ctx.content("room", where.currentRoom(ctx))?.exits ?? {}),
      }),
    },
    secrets: {
      description: "Those of `world.actions` whose words are the answer to a puzzle.",
      result: t.list(t.object({ method: t.string(), params: t.object(DEED) })),
      run: (ctx) =>
        responseDeeds(ctx, where.scope(ctx))
          .filter(([{ verb }, { secret }]) => secret || ctx.content("verb", verb)!.secret)
          .map(([params]) => ({ method: "story.do", params })),
    },
  },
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
