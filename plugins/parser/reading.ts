/** What one command means, given what was asked and said before; or why it means nothing. */
import type { Part } from "../story/forms.ts";
import { lexiconOf } from "../story/lexicon.ts";
import { nearest } from "../story/spelling.ts";
import { the } from "../story/wording.ts";
import { withoutOpening } from "./clauses.ts";
import { parse, type Reading } from "./grammar.ts";
import { fitting } from "./naming.ts";
import { memoryOf, type ParserContext, type Question, reply } from "./schema.ts";
import { type Form, type Naming, vocabularyOf } from "./vocabulary.ts";

function answer(
  ctx: ParserContext,
  { before, after, choices }: Question,
  words: string[],
  here: Naming[],
): Reading | undefined {
  if (choices.length === 0) {
    // "With the key" answers "What do you want to unlock it with?" as well as "the key" does.
    const fresh = words[0] === before.at(-1) ? words.slice(1) : words;
    return parse(ctx, [...before, ...fresh, ...after], here);
  }
  const { one, ordinals } = ctx.settings;
  const telling = words.length > 1 ? words.filter((word) => !one.includes(word)) : words;
  const text = telling.join(" ");
  const counted = choices[/^\d+$/.test(text) ? Number(text) - 1 : ordinals.indexOf(text)];
  const fits = fitting(
    counted ? [`#${counted}`] : telling,
    here.filter(({ noun }) => choices.includes(noun.id)),
  );
  if (fits.length === 0 || telling.length === 0) return undefined;
  return parse(ctx, [...before, ...fits.length > 1 ? telling : [`#${fits[0].id}`], ...after], here);
}

/** A guess is only ever a verb that is no secret, or a word for something present. */
function guess(
  ctx: ParserContext,
  word: string,
  isFirst: boolean,
  here: Naming[],
): string | undefined {
  const verbs = vocabularyOf(ctx).forms.filter(({ verb }) => !verb.secret)
    .flatMap(({ parts }) => isFirst ? parts.slice(0, 1) : parts.slice(1))
    .flatMap((part) => typeof part === "string" ? [] : part);
  const things = here.filter(({ noun }) => !isFirst || noun.direction).flatMap((
    { words },
  ) => [...words]);
  return nearest(word, isFirst ? [...verbs, ...things] : [...things, ...verbs]);
}

function miss(ctx: ParserContext, words: string[], here: Naming[]): Reading {
  const { known, forms } = vocabularyOf(ctx);
  const no = (...[id, blanks]: [Parameters<typeof reply>[1], Record<string, string>?]): Reading => (
    { reply: reply(ctx, id, blanks), understood: false }
  );
  if (/^\d+$/.test(words.join(" "))) return { reply: reply(ctx, "no-choice"), understood: true };
  const word = words.find((word) => !known.has(word));
  if (word) {
    const likely = guess(ctx, word, word === words[0], here);
    return likely
      ? no("unknown-word-guess", { word, guess: likely })
      : no("unknown-word", { word });
  }
  const opened = forms.filter(({ parts: [first] }) =>
    typeof first !== "string" && first.includes(words[0])
  );
  if (opened.length > 0) {
    const typed = (part: Part) => typeof part !== "string" && part.find((it) => words.includes(it));
    const merit = ({ parts }: Form): number => {
      const blanks = parts.filter((part) => typeof part === "string").length;
      return parts.filter(typed).length + Math.min(blanks, words.length > 3 ? 2 : 1);
    };
    const { verb, parts } = opened.reduce((best, form) => merit(form) > merit(best) ? form : best);
    const form = parts.map((part) => typeof part === "string" ? "…" : typed(part) || part[0]);
    return verb.secret ? no("no-sense") : no("partly", { word: words[0], form: form.join(" ") });
  }
  const [thing, other] = fitting(words, here);
  return thing && !other ? no("what-with", { noun: the(ctx, thing) }) : no("no-verb");
}

export function read(ctx: ParserContext, words: string[], here: Naming[]): Reading {
  const { question, last } = memoryOf(ctx);
  const { nouns, verbs } = lexiconOf(ctx);
  if (words.length === 0) return { reply: reply(ctx, "blank-line"), understood: true };
  if (words.length === 1 && ctx.settings.again.includes(words[0])) {
    const deeds = last?.filter(({ verb, noun, second }) =>
      verbs.has(verb) && [noun, second].every((id) => id === undefined || nouns.has(id))
    );
    return deeds?.length ? { deeds } : { reply: reply(ctx, "no-again"), understood: true };
  }
  const own = parse(ctx, words, here);
  const isCommand = own !== undefined && "deeds" in own;
  // A whole command changes the subject, unless it is also one of the choices.
  const answered = question && (!isCommand || question.choices.length > 0) &&
    answer(ctx, question, words, here);
  if (answered && ("deeds" in answered || answered.understood || !own)) return answered;
  if (own) return own;
  const rest = withoutOpening(ctx, words);
  return rest.length < words.length ? read(ctx, rest, here) : miss(ctx, words, here);
}
