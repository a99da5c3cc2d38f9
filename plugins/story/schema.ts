import { type Context, type Infer, type Schema, t } from "tickwright";

/** Where a noun is while it is in the actor's bag. */
export const CARRIED = "carried";

const ACTS = [
  "look",
  "examine",
  "inventory",
  "score",
  "exits",
  "go",
  "take",
  "drop",
  "put",
  "open",
  "close",
  "undo",
  "save",
  "restore",
  "restart",
  "quit",
] as const;

export type Act = typeof ACTS[number];

export const LINE = t.string({ minLength: 1, maxLength: 1500 });
const WORDS = t.string({ minLength: 1, maxLength: 60 });

/** A noun may be only an item or an exit, so `game.flaws` checks these. A mod's own get its prefix. */
export const NOUN_ID: Schema<string> = t.union([t.ref("item"), t.looseRef("noun")]);
export const PLACE_ID: Schema<string> = t.union([t.ref("room"), t.looseRef("noun")]);

function oneOrMore(schema: Schema<string>, description: string) {
  return t.optional(t.union([schema, t.list(schema, { minItems: 1 })], { description }));
}

function prose(description: string) {
  const variant = t.object({ when: t.optional(t.expression()), text: LINE });
  return t.optional(t.union([LINE, t.list(t.union([LINE, variant]))], {
    description: `${description} Of a list, the first whose \`when\` holds is shown.`,
  }));
}

export type Prose = Infer<ReturnType<typeof prose>>;

export const VERB = t.object({
  forms: t.list(t.string({ minLength: 1, maxLength: 200 }), {
    minItems: 1,
    description: "Ways to type it, such as `put|place {noun} in|into {second}`. The blanks are " +
      "`{noun}`, `{second}`, `{way}`, `{topic}` and `{name}`. The first that fits labels an action.",
  }),
  acts: t.optional(t.enum(ACTS, { description: "What it does where no response applies." })),
  like: t.optional(t.ref("verb", { description: "Or the verb that then stands in for it." })),
  reply: t.optional({ ...LINE, description: "Or what is then said." }),
  toPerson: t.optional({ ...LINE, description: "In place of `reply`, if a person is named." }),
  holds: t.optional(t.enum(["noun", "second"], { description: "Which must be carried." })),
  distant: t.boolean({ default: false, description: "Whether it reaches what is `far`." }),
  meta: t.boolean({
    default: false,
    description: "It is about the game, and works after its end.",
  }),
  secret: t.boolean({ default: false, description: "Its words are never suggested." }),
});

export const NOUN = t.object({
  name: t.optional({ ...WORDS, description: "Defaults to its item's name, or else its id." }),
  words: t.list(WORDS, { default: [], description: "Other names, of one word or several." }),
  adjectives: t.list(WORDS, { default: [] }),
  article: t.optional(t.string({
    maxLength: 20,
    description: "Such as `some`. Defaults to `a` or `an`, and to none for a capitalised name.",
  })),
  in: oneOrMore(
    PLACE_ID,
    "The room or container where it starts, or the rooms that it is scenery in. A noun with the " +
      "id of a room's thing is wherever that is.",
  ),
  everywhere: t.boolean({ default: false }),
  when: t.optional(t.expression({ description: "It is noticed only while this holds." })),
  description: prose("What examining it tells. Defaults to its item's."),
  here: prose("Added to the description of its room. A portable noun's shows until it is moved."),
  replies: t.record(LINE, {
    default: {},
    description: "What is said to a verb, or to several: `pull|push`.",
  }),
  far: t.boolean({ default: false, description: "It can be seen and not reached." }),
  person: t.boolean({ default: false, description: "It is him or her, as an animal may be." }),
  container: t.optional(t.enum(["open", "closed", "lidless"], { description: "How it starts." })),
  holds: oneOrMore(t.ref("item"), "All that may be put in it. Defaults to anything."),
  direction: t.boolean({ default: false, description: "It stands for the exits with its id." }),
  way: t.optional(t.string({ description: "The exit that going to it takes." })),
  at: t.optional(t.list(t.integer(), {
    minItems: 2,
    maxItems: 2,
    description: "The x and y that the hero walks to when a typed line names it.",
  })),
  arrives: t.optional({ ...LINE, description: "Said when it comes into the hero's room." }),
  leaves: t.optional({ ...LINE, description: "Said when it goes to another." }),
});

export const RESPONSE = t.object({
  verb: t.union([t.ref("verb"), t.list(t.ref("verb"), { minItems: 1 })]),
  noun: oneOrMore(NOUN_ID, "Any of these. Defaults to any or none."),
  second: oneOrMore(NOUN_ID, "The same, for the second object or the topic."),
  alone: t.boolean({ default: false, description: "Whether it also applies with no `second`." }),
  either: t.boolean({ default: false, description: "Whether the two may change places." }),
  room: oneOrMore(t.ref("room"), "Defaults to any."),
  when: t.optional(t.expression({ description: "`event` has the verb, noun and second." })),
  say: t.optional(LINE),
  do: t.effects({ default: [], description: "If one is refused, the next response is tried." }),
  award: t.optional(t.ref("award")),
  secret: t.boolean({ default: false, description: "Its words are the answer to a puzzle." }),
});

export const PLACE = t.object({ description: prose("Told on entering, and on `look`.") }, {
  description: "The text of the room with the same id.",
});

export const AWARD = t.object({ points: t.integer({ minimum: 1, maximum: 1_000_000 }) });

export const DEED = {
  verb: t.ref("verb"),
  noun: t.optional(t.string({ maxLength: 200 })),
  second: t.optional(t.string({ maxLength: 200 })),
};

/** What a player means to do. */
export type Deed = { verb: string; noun?: string; second?: string };

export type StoryState = {
  /** For the nouns that are not where they started: a room, a container or `null`. */
  places: Record<string, string | null>;
  /** The containers that were opened or closed, and are so no longer as they started. */
  flipped: string[];
  awards: string[];
  /** Whether a deed is being done, and so has left a moment to go back to. */
  acting: boolean;
  /** The tick of the last move. What else happens on it is taken to follow from that move. */
  movedAt: number;
  /** Whether the hero died by walking somewhere, and must not come back to life there. */
  strayed: boolean;
  /** The words of the death or the win. */
  ending: string | null;
};

export type StoryContext = Context<StoryState, { intro?: string; chime?: string }>;

/** A context of any plugin, for what only reads content and queries. */
export type Reader = Pick<Context, "content" | "call" | "spend">;

export function listed<T extends string>(value: T | readonly T[] | undefined): readonly T[] {
  return value === undefined ? [] : typeof value === "string" ? [value] : value;
}
