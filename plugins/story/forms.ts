/** A verb's forms: `put|place {noun} in|into {second}`. */

const BLANKS = ["noun", "second", "way", "topic", "name"] as const;

export type Blank = typeof BLANKS[number];

/** A blank, or the words of which one must stand there. */
export type Part = Blank | readonly string[];

/** Text as bare words: lower case, without accents or punctuation. */
export function wordsOf(text: string): string[] {
  return text.normalize("NFKD").toLowerCase().replace(
    /[\p{M}\p{Cf}]|(?<=\p{L})['\u2019](?=\p{L})/gu,
    "",
  )
    .match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The field of a deed that a blank fills. */
export function fieldOf(blank: Blank): "noun" | "second" | "name" {
  return blank === "way" ? "noun" : blank === "topic" ? "second" : blank;
}

/** The parts of a form, or what is wrong with it. */
export function readForm(form: string): Part[] | string {
  const parts: Part[] = [];
  const fields = new Set<string>();
  for (const piece of form.trim().split(/\s+/)) {
    const blank = BLANKS.find((name) => piece === `{${name}}`);
    const choices = piece.split("|").map(wordsOf);
    if (blank && fields.has(fieldOf(blank))) return `${piece} fills what another blank does`;
    if (blank) fields.add(fieldOf(blank));
    else if (/[{}]/.test(piece)) {
      return `expected one of ${BLANKS.map((name) => `{${name}}`).join(", ")}, found "${piece}"`;
    } else if (choices.some((words) => words.length !== 1)) {
      return `expected single words with | between them, found "${piece}"`;
    }
    parts.push(blank ?? choices.flat());
  }
  return parts;
}
