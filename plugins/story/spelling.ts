import { distance } from "fastest-levenshtein";

/** The word that `typed` is most likely a slip for. Two letters swapped count as one slip. */
export function nearest(typed: string, known: Iterable<string>): string | undefined {
  const letters = (word: string): string => [...word].sort().join("");
  let best: string | undefined;
  // Half a slip is added for another first letter, which people seldom get wrong.
  let least = typed.length < 3 ? 0 : typed.length < 5 ? 1.25 : typed.length < 7 ? 1.75 : 2.25;
  for (const word of known) {
    const gap = distance(typed, word);
    const slips = (gap === 2 && letters(typed) === letters(word) ? 0.9 : gap) +
      (typed[0] === word[0] ? 0 : 0.5);
    if (word.length > 2 && slips < least) [best, least] = [word, slips];
  }
  return best;
}
