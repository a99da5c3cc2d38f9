import { wordsOf } from "../story/forms.ts";
import { isTalking } from "../story/ruling.ts";
import type { ParserContext } from "./schema.ts";

/** The replies on offer in a conversation. */
export function choicesOf(ctx: ParserContext): string[] {
  return isTalking(ctx) ? ctx.call("dialogue.now")!.choices.map(({ text }) => text) : [];
}

/** The number of the reply that the words pick: by that number, or by being the reply. */
export function chosen(ctx: ParserContext, words: readonly string[]): number | undefined {
  const choices = choicesOf(ctx);
  const text = words.filter((word) => word !== ",").join(" ");
  if (choices.length > 0 && /^[1-9]\d{0,5}$/.test(text)) return Number(text);
  const bare = (choice: string): string =>
    wordsOf(choice).filter((word) => !ctx.settings.ignore.includes(word)).join(" ");
  return choices.findIndex((choice) => text !== "" && bare(choice) === text) + 1 || undefined;
}
