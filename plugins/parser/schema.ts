import { type Context, type Shape, t } from "tickwright";
import type { Deed } from "../story/schema.ts";
import { type Blanks, fill } from "../story/wording.ts";

export const MAX_LINE = 200;

const words = (description: string) => t.list(t.string(), { default: [], description });

export const SETTINGS = {
  ignore: words("Words that carry nothing, such as articles."),
  openings: words("Phrases that carry nothing before a command, such as `i want to`."),
  here: words("Words for the hero's room, which may follow a direction, as its name may."),
  it: words("Words for the last thing named."),
  him: words("Words for the last person named, or else one who is present."),
  all: words("Words for everything that fits."),
  except: words("Words that leave something out of `all`."),
  and: words("Words between things, or between commands. A comma is one too."),
  then: words("Words between commands. A full stop is one too."),
  again: words("Words that repeat the last command."),
  one: words("Words that an answer may add, as in `the red one`."),
  endings: words("Dropped from a word that is known only without them, as in a plural."),
  ordinals: words("Words for the first, the second and so on, as an answer."),
};

/** A command with a gap that the next line may fill. `#id` among its words stands for a noun. */
export type Question = { before: string[]; after: string[]; choices: string[] };

export type Memory = { it?: string; him?: string; last?: Deed[]; question?: Question };

export type ParserState = { actors: Record<string, Memory> };

export type ParserContext = Context<ParserState, Shape<typeof SETTINGS>>;

/** The `phrase` entries that the plugin says. */
export const PHRASES = [
  "or",
  "prompt",
  "status",
  "blank-line",
  "too-long",
  "unknown-word",
  "unknown-word-guess",
  "no-verb",
  "no-sense",
  "partly",
  "not-here",
  "which",
  "what",
  "where",
  "what-with",
  "no-it",
  "no-again",
  "no-all",
  "no-choice",
  "only-one",
] as const;

export function reply(ctx: ParserContext, id: typeof PHRASES[number], blanks: Blanks = {}): string {
  return fill(ctx.content("phrase", id)!, blanks);
}

export function memoryOf(ctx: ParserContext): Memory {
  return ctx.state.actors[ctx.actor] ?? {};
}
