/** From a typed line to the words of its commands. */
import { wordsOf } from "../story/forms.ts";
import type { Verb } from "../story/lexicon.ts";
import type { ParserContext } from "./schema.ts";
import { type Naming, vocabularyOf } from "./vocabulary.ts";

const STOP = ".";
export const COMMA = ",";

/** Words, with {@link STOP} and {@link COMMA} where sentences and the parts of a list end. */
export function tokensOf(ctx: ParserContext, line: string): string[] {
  const [{ ignore, then, endings }, { known, bonds }] = [ctx.settings, vocabularyOf(ctx)];
  const stem = (word: string): string =>
    ["", ...endings].filter((ending) => word.endsWith(ending))
      .map((ending) => word.slice(0, word.length - ending.length))
      .find((it) => it.length > 2 && known.has(it)) ?? word;
  const tokens = line.normalize("NFKC").split(/([.;!?,\n]+)/).flatMap((piece, i) => {
    if (i % 2 === 1) return /^,+$/.test(piece) ? COMMA : STOP;
    return wordsOf(piece).filter((word) => !ignore.includes(word))
      .map((word) => then.includes(word) ? STOP : stem(word));
  });
  return tokens.filter((it, i) => it !== STOP || !bonds.has(`${tokens[i - 1]} ${tokens[i + 1]}`));
}

/** The words after the longest of `openings` that they begin with, unless that is all of them. */
export function withoutOpening(ctx: ParserContext, words: string[]): string[] {
  const lengths = ctx.settings.openings.map((opening) => tokensOf(ctx, opening))
    .filter((opening) => opening.length < words.length && opening.every((it, i) => it === words[i]))
    .map(({ length }) => length);
  return words.slice(Math.max(0, ...lengths));
}

export function isJoint({ settings }: ParserContext, token: string): boolean {
  return token === COMMA || settings.and.includes(token);
}

export function trimmed(ctx: ParserContext, tokens: readonly string[]): string[] {
  const isWord = (token: string): boolean => token !== STOP && !isJoint(ctx, token);
  return tokens.slice(Math.max(tokens.findIndex(isWord), 0), tokens.findLastIndex(isWord) + 1);
}

/**
 * The first command's words, and the rest. `and` begins a command before a verb, unless that word
 * can only be meant as something present: `take oil and light`.
 */
export function firstClause(
  ctx: ParserContext,
  all: readonly string[],
  present: readonly Naming[],
): [clause: string[], rest: string[]] {
  const tokens = trimmed(ctx, all);
  const { openers } = vocabularyOf(ctx);
  const namesThing = (from: number): boolean => {
    const end = tokens.findIndex((token, i) => i > from && (token === STOP || isJoint(ctx, token)));
    const words = tokens.slice(from, end < 0 ? undefined : end);
    return present.some((it) => !it.noun.direction && words.every((word) => it.words.has(word)));
  };
  const end = tokens.findIndex((token, i) =>
    token === STOP || isJoint(ctx, token) && openers.has(tokens[i + 1]) && !namesThing(i + 1)
  );
  return end < 0
    ? [tokens, []]
    : [trimmed(ctx, tokens.slice(0, end)), trimmed(ctx, tokens.slice(end))];
}

/** What follows a verb's own words, with none dropped or shortened: `save a` is not `save`. */
export function freeName({ settings }: ParserContext, { patterns }: Verb, line: string): string {
  if (!patterns.some((parts) => parts.includes("name"))) return "";
  const own = patterns.flat().flatMap((part) => typeof part === "string" ? [] : part);
  const openers = patterns.flatMap(([first]) => typeof first === "string" ? [] : first);
  const words: string[] = line.normalize("NFKC").toLowerCase().match(/[\p{L}\p{N}_-]+|[.;!?,]/gu) ??
    [];
  const said = words.slice(words.findIndex((word) => openers.includes(word)));
  const end = said.findIndex((word) => /^[.;!?,]$/.test(word) || settings.then.includes(word));
  const clause = end < 0 ? said : said.slice(0, end);
  const named = clause.findIndex((word) => !own.includes(word) && !settings.ignore.includes(word));
  const lead = named < 0 ? clause : clause.slice(0, named);
  return clause.slice(lead.findLastIndex((word) => own.includes(word)) + 1).join("-");
}
