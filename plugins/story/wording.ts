import { holds } from "tickwright";
import { fieldOf, type Part } from "./forms.ts";
import { lexiconOf, type Noun, type Verb } from "./lexicon.ts";
import type { Deed, Prose, Reader } from "./schema.ts";

/** The `phrase` entries that the plugin says. */
export const PHRASES = [
  "a",
  "an",
  "the",
  "and",
  "absent",
  "far",
  "not-held",
  "nothing-special",
  "lying",
  "contents",
  "empty",
  "is-closed",
  "exits",
  "no-exits",
  "no-way",
  "no-entry",
  "carrying",
  "empty-handed",
  "taken",
  "already-held",
  "fixed",
  "person-fixed",
  "dropped",
  "put",
  "no-container",
  "no-fit",
  "opened",
  "closed",
  "already-open",
  "already-closed",
  "no-lid",
  "score",
  "point",
  "points",
  "dead",
  "over",
  "undone",
  "revived",
  "undo",
  "you-say",
  "nothing-happens",
] as const;

export type Blanks = Record<string, string | number | undefined>;

/** `{Noun}` is `{noun}` with a capital. */
export function fill(text: string, blanks: Blanks): string {
  return text.replace(/\{(\w+)\}/g, (whole, name: string) => {
    const key = name.toLowerCase();
    if (!Object.hasOwn(blanks, key)) return whole;
    const value = String(blanks[key] ?? "");
    return key === name ? value : value.charAt(0).toUpperCase() + value.slice(1);
  });
}

export function phrase(ctx: Reader, id: typeof PHRASES[number], blanks: Blanks = {}): string {
  return fill(ctx.content("phrase", id)!, blanks);
}

export function say(
  ctx: Reader,
  text: string,
  tone: "plain" | "strong" | "good" | "bad" | "aside" = "plain",
): void {
  ctx.call("transcript.add", { text: text.slice(0, 2000), tone });
}

function isProper({ name, article, direction }: Noun): boolean {
  return direction || (article === undefined ? /^\p{Lu}/u.test(name) : article === "");
}

export function the(ctx: Reader, noun: Noun): string {
  return isProper(noun) ? noun.name : phrase(ctx, "the", { name: noun.name });
}

export function some(ctx: Reader, noun: Noun): string {
  const { name, article } = noun;
  if (isProper(noun)) return name;
  if (article) return `${article} ${name}`;
  return phrase(ctx, /^[aeiou]/i.test(name) ? "an" : "a", { name });
}

/** `join` has the blanks `{most}` and `{last}`. */
export function series(texts: readonly string[], join: string): string {
  if (texts.length < 2) return texts.join("");
  return fill(join, { most: texts.slice(0, -1).join(", "), last: texts.at(-1) });
}

export function inventoryOf(ctx: Reader, nouns: readonly Noun[]): string {
  return series(nouns.map((noun) => some(ctx, noun)), phrase(ctx, "and"));
}

export function blanksOf(ctx: Reader, { noun, second }: Deed): Blanks {
  const named = (id = ""): string => {
    const found = lexiconOf(ctx).nouns.get(id);
    return found ? the(ctx, found) : "";
  };
  return { noun: named(noun), second: named(second) };
}

export function choose(ctx: Reader, prose: Prose | undefined): string | undefined {
  if (prose === undefined || typeof prose === "string") return prose;
  const chosen = prose.find((it) => typeof it === "string" || holds(ctx, it.when));
  return typeof chosen === "object" ? chosen.text : chosen;
}

/** The verb's first form that has a blank for just what the deed names. A topic may be none. */
export function formFor({ patterns }: Pick<Verb, "patterns">, deed: Deed): Part[] | undefined {
  return patterns.find((parts) =>
    (["noun", "second"] as const).every((field) => {
      const blank = parts.find((part) => typeof part === "string" && fieldOf(part) === field);
      return blank === "topic" || (blank !== undefined) === (deed[field] !== undefined);
    })
  );
}

/** A deed as a player might type it. */
export function labelOf(ctx: Reader, deed: Deed): string {
  const { verbs, nouns } = lexiconOf(ctx);
  const verb = verbs.get(deed.verb)!;
  const isWay = nouns.get(deed.noun ?? "")?.direction;
  const patterns = verb.patterns.filter((parts) => isWay || !parts.includes("way"));
  return (formFor({ patterns }, deed) ?? formFor(verb, deed) ?? []).flatMap((part) => {
    if (typeof part !== "string") return part[0];
    const field = fieldOf(part);
    return field !== "name" && nouns.get(deed[field] ?? "")?.name || [];
  }).join(" ");
}
