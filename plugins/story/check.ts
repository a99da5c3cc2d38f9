import type { Flaw, Infer } from "tickwright";
import { readForm } from "./forms.ts";
import { lexiconOf } from "./lexicon.ts";
import { CARRIED, listed, type Reader, type VERB } from "./schema.ts";
import { nearest } from "./spelling.ts";
import { PHRASES } from "./wording.ts";

export type ContentFlaw = Flaw & { kind: string; id: string };

function unknown(what: string, name: string, known: Iterable<string>): string {
  const guess = nearest(name, known);
  return `unknown ${what} "${name}".${guess ? ` Did you mean "${guess}"?` : ""}`;
}

export function checkVerb(ctx: Reader, { forms, like }: Infer<typeof VERB>): Flaw[] {
  const flaws: Flaw[] = forms.map(readForm)
    .flatMap((form, i) => typeof form === "string" ? { path: ["forms", i], message: form } : []);
  if (like && ctx.content("verb", like)?.like) {
    flaws.push({ path: ["like"], message: `expected a verb with no \`like\`, found "${like}"` });
  }
  return flaws;
}

export function missingPhrases(ctx: Reader, plugin: string, ids: readonly string[]): ContentFlaw[] {
  const missing = ids.filter((id) => ctx.content("phrase", id) === undefined);
  const message = `needs the phrases ${missing.join(", ")}. The kit "english" has them.`;
  return missing.length > 0 ? [{ kind: "plugin", id: plugin, path: [], message }] : [];
}

/** Each noun that a list of effects names outright, with its path. */
function* namedIn(effects: readonly object[]): Generator<[string, Flaw["path"], string]> {
  for (const [i, effect] of effects.entries()) {
    const [[method, params]] = Object.entries(effect);
    for (const key of method.startsWith("story.") ? ["noun", "to"] : []) {
      const value = params[key];
      if (typeof value === "string" && !value.startsWith("=")) {
        yield [value, ["do", i, method, key], key];
      }
    }
  }
}

export function checkStory(ctx: Reader): ContentFlaw[] {
  const flaws = missingPhrases(ctx, "story", PHRASES);
  const { nouns, verbs } = lexiconOf(ctx);
  const rooms = Object.keys(ctx.content("room"));
  const containers = [...nouns.values()].filter((it) => it.container).map(({ id }) => id);
  const places = [...rooms, ...containers];
  const expect = (kind: string, id: string) =>
  (
    path: Flaw["path"],
    what: string,
    names: readonly string[],
    known: readonly string[],
  ): void => {
    for (const name of names.filter((name) => !known.includes(name))) {
      flaws.push({ kind, id, path, message: unknown(what, name, known) });
    }
  };
  const ids = [...nouns.keys()];
  const directions = ids.filter((id) => nouns.get(id)!.direction && !nouns.get(id)!.way);
  for (const id of Object.keys(ctx.content("place"))) expect("place", id)([], "room", [id], rooms);
  for (const id of Object.keys(ctx.content("noun"))) {
    const noun = nouns.get(id)!;
    const check = expect("noun", id);
    const wrong = (path: string[], message: string) =>
      flaws.push({ kind: "noun", id, path, message });
    const homes = listed(noun.in);
    check(
      ["in"],
      homes.length > 1 ? "room" : "room or container",
      homes,
      homes.length > 1 ? rooms : places,
    );
    check(["way"], "exit", listed(noun.way), directions);
    for (const key of Object.keys(noun.replies)) {
      check(["replies", key], "verb", key.split("|"), [...verbs.keys()]);
    }
    if (noun.drawn && homes.length > 0) {
      wrong(["in"], `a room has a thing "${id}", which says where this starts`);
    }
    if (noun.container && (rooms.includes(id) || id === CARRIED)) {
      wrong([], `a container needs an id that is not a room's or "${CARRIED}"`);
    }
    const outer = new Set([id]);
    for (const each of outer) {
      const holder = listed(nouns.get(each)?.in).find((place) => containers.includes(place));
      if (holder === id) wrong(["in"], "it would be inside itself");
      if (holder) outer.add(holder);
    }
  }
  for (const [id, response] of Object.entries(ctx.content("response"))) {
    const check = expect("response", id);
    check(["noun"], "noun", listed(response.noun), ids);
    check(["second"], "noun", listed(response.second), ids);
    for (const [name, path, key] of namedIn(response.do)) {
      if (key === "noun") check(path, "noun", [name], ids);
      else check(path, "room or container", [name], [...places, CARRIED]);
    }
  }
  return flaws;
}
