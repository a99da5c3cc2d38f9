/** Fits one command's words to the verbs' forms. */
import { type Blank, fieldOf, type Part } from "../story/forms.ts";
import { lexiconOf, type Verb } from "../story/lexicon.ts";
import type { Deed } from "../story/schema.ts";
import { series, the } from "../story/wording.ts";
import { COMMA } from "./clauses.ts";
import { type Named, nameIn } from "./naming.ts";
import { type ParserContext, type Question, reply } from "./schema.ts";
import { type Naming, vocabularyOf } from "./vocabulary.ts";

export type Reading =
  | { deeds: Deed[] }
  | { reply: string; understood: boolean; question?: Question };

type Filling = { blank: Blank; from: number; to: number };

/** How the words fill a form, and the parts that they stop short of. */
type Fit = { fillings: Filling[]; missing: Part[]; literals: number };

function* fits(parts: Part[], words: string[], at = 0): Generator<Fit> {
  const [part, ...later] = parts;
  if (at === words.length) return yield { fillings: [], missing: parts, literals: 0 };
  if (part === undefined) return;
  if (typeof part !== "string") {
    if (words[at] === COMMA) return yield* fits(parts, words, at + 1);
    if (!part.includes(words[at])) return;
    for (const fit of fits(later, words, at + 1)) yield { ...fit, literals: fit.literals + 1 };
    return;
  }
  for (let to = at + 1; to <= words.length; to++) {
    for (const fit of fits(later, words, to)) {
      yield { ...fit, fillings: [{ blank: part, from: at, to }, ...fit.fillings] };
    }
  }
}

function spoken(ctx: ParserContext, words: string[]): string {
  const { nouns } = lexiconOf(ctx);
  return words.map((word) => word[0] === "#" ? the(ctx, nouns.get(word.slice(1))!) : word).join(
    " ",
  );
}

/** Asks for the first blank that the words stop short of. */
function askOn(
  ctx: ParserContext,
  verb: Verb,
  words: string[],
  fit: Fit,
  named: string[][],
): Reading | undefined {
  const gap = fit.missing.findIndex((part) => typeof part === "string");
  if (gap < 0 || fit.missing[gap] === "name") return undefined;
  const lead = [...words];
  // `it` will have moved on by the time of the answer.
  fit.fillings.map((filling, i) => [filling, named[i]] as const).reverse().forEach(
    ([{ from, to }, ids]) => {
      if (ids.length === 1) lead.splice(from, to - from, `#${ids[0]}`);
    },
  );
  const before = [...lead, ...fit.missing.slice(0, gap).map((part) => part[0])];
  const after = fit.missing.slice(gap + 1);
  const tail = after.some((part) => typeof part === "string") ? [] : after.map((part) => part[0]);
  const full = verb.patterns.find(([first]) =>
    typeof first !== "string" && first.includes(before[0])
  );
  const said = [before[0].length < 2 && full ? full[0][0] : before[0], ...before.slice(1), ...tail];
  return {
    reply: reply(ctx, fit.missing[gap] === "way" ? "where" : "what", { words: spoken(ctx, said) }),
    understood: true,
    question: { before, after: tail, choices: [] },
  };
}

function askWhich(
  ctx: ParserContext,
  words: string[],
  { from, to }: Filling,
  named: Extract<Named, { choices: unknown }>,
): Reading {
  const { nouns } = lexiconOf(ctx);
  const { choices, words: vague } = named;
  const start = words.findIndex((_, i) =>
    i >= from && i < to && vague.every((word, j) => words[i + j] === word)
  );
  const list = series(choices.map((id) => the(ctx, nouns.get(id)!)), reply(ctx, "or"));
  const question = {
    before: words.slice(0, start),
    after: words.slice(start + vague.length),
    choices,
  };
  return { reply: reply(ctx, "which", { list }), understood: true, question };
}

/** A reading, and how good it is: the higher the better. */
function weigh(
  ctx: ParserContext,
  verb: Verb,
  words: string[],
  fit: Fit,
  here: Naming[],
): [number, Reading] | undefined {
  const named: Named[] = [];
  for (const { blank, from, to } of fit.fillings) {
    named.push(nameIn(ctx, words.slice(from, to), here, verb, blank));
    if ("nonsense" in named.at(-1)!) return undefined;
  }
  const trouble = named.find((it) => "trouble" in it);
  if (trouble) return [1, { reply: trouble.trouble, understood: trouble.understood ?? false }];
  const vague = named.findIndex((it) => "choices" in it);
  const isWhole = fit.missing.length === 0;
  const [doubt] = named.filter((it) => "choices" in it);
  if (doubt) return [isWhole ? 4 : 2, askWhich(ctx, words, fit.fillings[vague], doubt)];
  const found = named.filter((it) => "nouns" in it);
  if (!isWhole) {
    const asked = askOn(ctx, verb, words, fit, found.map(({ nouns }) => nouns));
    return asked && [3, asked];
  }
  const filled = Object.fromEntries(fit.fillings.map(({ blank }, i) => [fieldOf(blank), found[i]]));
  const [second] = filled.second?.nouns ?? [];
  const several = filled.noun?.several;
  const isMeant = (noun: string): boolean =>
    verb.acts === "take" ? ctx.call("story.where", { noun }) === second : noun !== second;
  const deeds = (filled.noun?.nouns ?? [undefined])
    .filter((noun) => !several || !second || isMeant(noun))
    .map((noun) => ({ verb: verb.id, ...noun && { noun }, ...second && { second } }));
  if (deeds.length === 0) return [3, { reply: reply(ctx, "no-all"), understood: true }];
  // Free words fit anything, so a form without them is the likelier.
  const isLoose = fit.fillings.some(({ blank }) => blank === "topic" || blank === "name");
  return [isLoose ? 3.5 : 5, { deeds }];
}

/** How many words a question would put in the player's mouth. */
function presumed({ missing }: Fit): number {
  const isBlank = (part: Part): boolean => typeof part === "string";
  const gap = missing.findIndex(isBlank);
  return missing.findLastIndex(isBlank) > gap ? gap : Math.max(missing.length - 1, 0);
}

/** The best reading of the words, if any form fits. */
export function parse(ctx: ParserContext, words: string[], here: Naming[]): Reading | undefined {
  let best: [number, Reading] | undefined;
  for (const { verb, parts } of vocabularyOf(ctx).forms) {
    for (const fit of fits(parts, words)) {
      if (fit.literals === 0 && fit.missing.length > 0) continue;
      ctx.spend(here.length * 10);
      const [worth = 0, reading] = weigh(ctx, verb, words, fit, here) ?? [];
      const merit = worth * 100 + fit.literals - presumed(fit) / 10;
      if (reading && merit > (best?.[0] ?? 0)) best = [merit, reading];
    }
  }
  return best?.[1];
}
