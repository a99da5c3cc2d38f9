import { wordsOf } from "../story/forms.ts";
import { type Lexicon, lexiconOf, type Noun, type Verb } from "../story/lexicon.ts";
import type { ParserContext } from "./schema.ts";

export interface Naming {
  noun: Noun;
  /** The last word of each of its names. */
  heads: ReadonlySet<string>;
  /** Those, the other words of its names, and its adjectives. */
  words: ReadonlySet<string>;
  /** Each name, as words with a space between them. */
  names: readonly string[];
}

export interface Form {
  verb: Verb;
  parts: Verb["patterns"][number];
}

export interface Vocabulary {
  namings: ReadonlyMap<string, Naming>;
  forms: readonly Form[];
  /** The words that a command may begin with. */
  openers: ReadonlySet<string>;
  /** All words of all forms. */
  literals: ReadonlySet<string>;
  known: ReadonlySet<string>;
  /** Neighbouring words of a name that a full stop does not part, as in `Mrs. Brill`. */
  bonds: ReadonlySet<string>;
}

const vocabularies = new WeakMap<Lexicon, Vocabulary>();

export function vocabularyOf(ctx: ParserContext): Vocabulary {
  const lexicon = lexiconOf(ctx);
  if (!vocabularies.has(lexicon)) vocabularies.set(lexicon, gather(ctx, lexicon));
  return vocabularies.get(lexicon)!;
}

export function namingOf(ctx: ParserContext, noun: Noun, more: readonly string[] = []): Naming {
  const bare = (text: string) => wordsOf(text).filter((it) => !ctx.settings.ignore.includes(it));
  const names = [noun.name, ...noun.words, ...more].map(bare).filter((name) => name.length > 0);
  return {
    noun,
    heads: new Set(names.map((name) => name.at(-1)!)),
    words: new Set([...names.flat(), ...noun.adjectives.flatMap(bare)]),
    names: names.map((name) => name.join(" ")),
  };
}

function gather(ctx: ParserContext, { nouns, verbs }: Lexicon): Vocabulary {
  const namings = new Map([...nouns].map(([id, noun]) => [id, namingOf(ctx, noun)]));
  const forms = [...verbs.values()].flatMap((verb) =>
    verb.patterns.map((parts) => ({ verb, parts }))
  );
  const wordsIn = (parts: Form["parts"]) => parts.flatMap((it) => typeof it === "string" ? [] : it);
  const literals = new Set(forms.flatMap(({ parts }) => wordsIn(parts)));
  const ways = [...namings.values()].filter(({ noun }) => noun.direction)
    .flatMap(({ heads }) => [...heads]);
  const known = new Set([
    ...literals,
    ...[...namings.values()].flatMap(({ words }) => [...words]),
    ...Object.values(ctx.content("room")).flatMap(({ name = "" }) => wordsOf(name)),
    ...Object.values(ctx.settings).flat(),
    ",",
  ]);
  const openers = new Set([
    ...forms.flatMap(({ parts }) => wordsIn(parts.slice(0, 1))),
    ...ways,
    ...ctx.settings.again,
  ]);
  const heads = new Set([...namings.values()].flatMap(({ heads }) => [...heads]));
  const bonds = new Set(
    [...namings.values()].flatMap(({ names }) => names.map((name) => name.split(" ")))
      .flatMap((words) => words.slice(1).map((word, i) => [words[i], word]))
      .filter(([first, next]) => !heads.has(first) || !openers.has(next))
      .map((pair) => pair.join(" ")),
  );
  return { namings, forms, openers, literals, known, bonds };
}
