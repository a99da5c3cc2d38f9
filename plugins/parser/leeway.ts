/**
 * Which actions a line that cannot be placed may be taken to mean. `world.actions` holds the answer
 * to every puzzle at hand, and whoever interprets a line must not hand the player one.
 */
import type { Action } from "tickwright";
import { wordsOf } from "../story/forms.ts";
import { lexiconOf } from "../story/lexicon.ts";
import type { Deed } from "../story/schema.ts";
import { MAX_LINE, type ParserContext } from "./schema.ts";
import { vocabularyOf } from "./vocabulary.ts";

/** These give away nothing that is not on show. */
const OPEN = ["story.undo", "dialogue.choose", "dialogue.end"];
/** A line that names more than this is a list, and solves nothing. */
const MOST_NAMED = 4;

const keyOf = ({ verb, noun, second }: Deed): string => JSON.stringify([verb, noun, second]);

export function leeway(ctx: ParserContext, line: string, actions: readonly Action[]): number[] {
  const { nouns, verbs } = lexiconOf(ctx);
  const { namings } = vocabularyOf(ctx);
  const said = wordsOf(line.slice(0, MAX_LINE)).filter((it) => !ctx.settings.ignore.includes(it));
  const secrets = new Set(ctx.call("story.secrets").map(({ params }) => keyOf(params)));
  const isNamed = (id: string, word: string): boolean => namings.get(id)?.heads.has(word) ?? false;
  const present = ctx.call("story.scope").filter((id) => !nouns.get(id)!.direction);
  const isList = said.filter((word) => present.some((id) => isNamed(id, word))).length > MOST_NAMED;

  function isFair({ method, params, label }: Action): boolean {
    if (OPEN.includes(method)) return true;
    if (method !== "story.do" && method !== "story.observe") {
      return wordsOf(label).every((it) => said.includes(it) || ctx.settings.ignore.includes(it));
    }
    const deed = params as Deed;
    const verb = verbs.get(deed.verb);
    if (!verb || verb.secret || secrets.has(keyOf(deed))) return false;
    if (method === "story.observe") return true;
    const objects = [deed.noun, deed.second].filter((id) => id !== undefined);
    const only = objects.length === 1 ? nouns.get(objects[0]) : undefined;
    if (verb.acts === "go" && only?.direction || verb.acts === "take" && only?.portable) {
      return true;
    }
    if (isList) return false;
    if (objects.length > 0) return objects.every((id) => said.some((word) => isNamed(id, word)));
    return verb.patterns.some(([first]) =>
      typeof first !== "string" && first.some((word) => said.includes(word))
    );
  }
  ctx.spend(10 * (actions.length + said.length * present.length));
  return actions.flatMap((action, index) => isFair(action) ? index : []);
}
