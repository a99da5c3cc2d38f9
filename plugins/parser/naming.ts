/** From the words in a blank to the nouns that they name. */
import { type Blank, wordsOf } from "../story/forms.ts";
import { lexiconOf, type Noun, type Verb } from "../story/lexicon.ts";
import { CARRIED, listed } from "../story/schema.ts";
import { isJoint, trimmed } from "./clauses.ts";
import { memoryOf, type ParserContext, reply } from "./schema.ts";
import { type Naming, namingOf, vocabularyOf } from "./vocabulary.ts";

export type Named =
  | { nouns: string[]; several?: true }
  /** `words` are the ones in doubt. */
  | { choices: string[]; words: string[] }
  /** The words do name something, and this says why that will not do. */
  | { trouble: string; understood?: true }
  | { nonsense: true };

/** What is present. An exit also goes by the name of the room that it leads to. */
export function namingsHere(ctx: ParserContext): Naming[] {
  const { namings } = vocabularyOf(ctx);
  const exits = ctx.content("room", ctx.call("room.current"))?.exits ?? {};
  return ctx.call("story.scope").map((id) => {
    const beyond = Object.hasOwn(exits, id) && ctx.content("room", exits[id].to)?.name;
    return beyond ? namingOf(ctx, namings.get(id)!.noun, [beyond]) : namings.get(id)!;
  });
}

/** Those that the words fit best: a whole name, else words that end as a name does, else any. */
export function fitting(words: readonly string[], among: readonly Naming[]): Noun[] {
  const [text, last] = [words.join(" "), words.at(-1)!];
  const fits = among.filter((it) =>
    text === `#${it.noun.id}` || words.every((word) => it.words.has(word))
  );
  const whole = fits.filter(({ names }) => words.length > 1 && names.includes(text));
  const headed = fits.filter(({ heads }) => heads.has(last));
  return ([whole, headed].find((tier) => tier.length > 0) ?? fits).map(({ noun }) => noun);
}

function isHeld(ctx: ParserContext, { id, portable }: Noun): boolean {
  return portable && ctx.call("story.where", { noun: id }) === CARRIED;
}

/** Of several, those that the verb makes sense for. */
function likeliest(ctx: ParserContext, nouns: Noun[], verb: Verb, blank: Blank): Noun[] {
  const tests: ((noun: Noun) => boolean)[] = [
    ({ direction }) => direction === (verb.acts === "go"),
    ({ everywhere }) => !everywhere,
    (noun) => verb.holds !== blank || isHeld(ctx, noun),
    (noun) => verb.acts !== "take" || blank !== "noun" || noun.portable && !isHeld(ctx, noun),
  ];
  return tests.reduce((left, test) => left.some(test) ? left.filter(test) : left, nouns);
}

function roomWords(ctx: ParserContext): string[] {
  const { name = "" } = ctx.content("room", ctx.call("room.current")) ?? {};
  return [...wordsOf(name), ...ctx.settings.here];
}

/**
 * Scenery named after where it is: `desk drawer`, `office door`. With anything else, two nouns are
 * more likely two objects, as in `use key door`.
 */
function placed(ctx: ParserContext, words: string[], here: Naming[]): Noun[] {
  if (words.length < 2) return [];
  const scenery = here.filter(({ noun }) => !noun.portable && !noun.person && !noun.direction);
  const [place, room] = [words.slice(0, -1), roomWords(ctx)];
  const isPlace = place.every((word) => room.includes(word)) || fitting(place, scenery).length > 0;
  return isPlace
    ? scenery.filter(({ heads }) => heads.has(words.at(-1)!)).map((it) => it.noun)
    : [];
}

/** What a pronoun last stood for, if anything. `undefined` if the words are none. */
function antecedents(ctx: ParserContext, words: string[]): string[] | undefined {
  const { it, him } = memoryOf(ctx);
  if (words.length > 1) return undefined;
  if (ctx.settings.it.includes(words[0])) return [...listed(it)];
  return ctx.settings.him.includes(words[0]) ? [...listed(him)] : undefined;
}

function one(ctx: ParserContext, words: string[], here: Naming[], verb: Verb, blank: Blank): Named {
  const { nouns } = lexiconOf(ctx);
  const meant = antecedents(ctx, words);
  if (meant) {
    const present = meant.find((id) => here.some(({ noun }) => noun.id === id));
    if (present) return { nouns: [present] };
    const people = here.filter(({ noun }) => noun.person).map(({ noun }) => noun.id);
    if (ctx.settings.him.includes(words[0]) && people.length > 0) {
      return people.length > 1 ? { choices: people, words } : { nouns: people };
    }
    const gone = nouns.get(meant[0]);
    if (!gone) return { trouble: reply(ctx, "no-it", { word: words[0] }) };
    // It may have become another noun of the same name, as a crank does once it is fitted.
    const heirs = here.filter(({ names }) => names.includes(wordsOf(gone.name).at(-1)!));
    const isSpent = ctx.call("story.where", { noun: gone.id }) === null;
    if (isSpent && heirs.length === 1) return { nouns: [heirs[0].noun.id] };
    return { trouble: reply(ctx, "not-here", { words: gone.name }) };
  }
  const all = [...vocabularyOf(ctx).namings.values()];
  const fits = fitting(words, here);
  const isUnheard = fits.length === 0 && fitting(words, all).length === 0;
  const found = likeliest(ctx, isUnheard ? placed(ctx, words, here) : fits, verb, blank)
    .map(({ id }) => id);
  if (found.length > 0) return found.length > 1 ? { choices: found, words } : { nouns: found };
  const isName = words.every((word) => all.some((it) => !it.noun.direction && it.words.has(word)));
  const isTwo = isUnheard &&
    words.some((word, i) => i < words.length - 1 && all.some((it) => it.heads.has(word)));
  if (!isName || isTwo) return { nonsense: true };
  return { trouble: reply(ctx, "not-here", { words: words.join(" ") }) };
}

function everything(ctx: ParserContext, here: Naming[], verb: Verb): string[] | undefined {
  const nouns = here.map(({ noun }) => noun).filter(({ portable }) => portable);
  if (verb.acts !== "take" && verb.acts !== "drop" && verb.acts !== "put") return undefined;
  return nouns.filter((noun) => isHeld(ctx, noun) === (verb.acts !== "take")).map(({ id }) => id);
}

function several(ctx: ParserContext, words: string[], here: Naming[], verb: Verb): Named {
  const parts: string[][] = [[]];
  for (const word of words) {
    if (isJoint(ctx, word)) parts.push([]);
    else parts.at(-1)!.push(word);
  }
  const each = parts.filter((part) => part.length > 0).map((part) =>
    one(ctx, part, here, verb, "noun")
  );
  return each.find((named) => !("nouns" in named)) ??
    { nouns: [...new Set(each.flatMap((named) => "nouns" in named ? named.nouns : []))] };
}

/** Anything at all may be spoken of. Nothing is asked, since a question would name the choices. */
function topic(ctx: ParserContext, words: string[], verb: Verb): Named {
  const all = [...vocabularyOf(ctx).namings.values()].filter(({ noun }) => !noun.direction);
  const meant = antecedents(ctx, words);
  if (meant) return { nouns: meant.slice(0, 1) };
  const exact = fitting(words, all);
  const found = exact.length > 0 ? exact : words.toReversed()
    .flatMap((word) => all.filter(({ heads }) => heads.has(word)).map(({ noun }) => noun));
  const answered = verb.responses.flatMap(({ second }) => listed(second));
  const best = found.find(({ id }) => answered.includes(id)) ?? found[0];
  return { nouns: best ? [best.id] : [] };
}

export function nameIn(
  ctx: ParserContext,
  given: string[],
  here: Naming[],
  verb: Verb,
  blank: Blank,
): Named {
  const words = trimmed(ctx, given);
  const { all, except } = ctx.settings;
  if (words.length === 0) return { nonsense: true };
  if (blank === "name") return { nouns: [] };
  if (blank === "topic") return topic(ctx, words, verb);
  if (blank === "way") {
    const ways = here.filter(({ noun }) => noun.direction)
      .map(({ noun }) => vocabularyOf(ctx).namings.get(noun.id)!);
    const called = (name: string) => ways.find(({ names }) => names.includes(name));
    const lead = called(words[0]);
    const way = called(words.join(" ")) ??
      (lead && words.slice(1).every((word) => roomWords(ctx).includes(word)) && lead);
    return way ? { nouns: [way.noun.id] } : { nonsense: true };
  }
  if (all.includes(words[0]) && (words.length === 1 || except.includes(words[1]))) {
    const nouns = blank === "noun" && everything(ctx, here, verb);
    if (!nouns) return { trouble: reply(ctx, "only-one"), understood: true };
    const left = several(ctx, words.slice(2), here, { ...verb, acts: undefined });
    if (!("nouns" in left)) return left;
    return { nouns: nouns.filter((id) => !left.nouns.includes(id)), several: true };
  }
  if (!words.some((word) => isJoint(ctx, word)) || fitting(words, here).length > 0) {
    return one(ctx, words, here, verb, blank);
  }
  const named = several(ctx, words, here, verb);
  const isCrowded = blank !== "noun" && "nouns" in named && named.nouns.length > 1;
  return isCrowded ? { trouble: reply(ctx, "only-one"), understood: true } : named;
}
