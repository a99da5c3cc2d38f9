/** The words that the viewer itself puts on a game's pages, which a game may translate too. */
import type { Translator } from "./translator.ts";

const WORDS = [
  "New",
  "Skip to the page",
  "No scores yet. Finish a game to enter one.",
  "Rank",
  "Name",
  "Score",
  "Result",
  "Time",
  "Date",
  "Won",
  "Lost",
  "Unfinished",
  "verified",
] as const;

export type Word = typeof WORDS[number];
export type Words = Partial<Record<Word, string>>;

/** Those that have a translation, if any do. */
export function wordsIn(translator: Translator): Words | undefined {
  const pairs = WORDS.map((word) => [word, translator.text(word)]).filter(([a, b]) => a !== b);
  return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
}
