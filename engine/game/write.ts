/** Works out the text of a game's files with a world's edits in them. */
import { modOf } from "../content/names.ts";
import { splice, valueIn } from "../content/splice.ts";
import { terse } from "../content/terse.ts";
import { attempt } from "../content/validate.ts";
import { Refusal } from "../plugin/refusal.ts";
import { t } from "../plugin/schema.ts";
import { equal, isObject, type Json, type JsonObject } from "../world/json.ts";
import type { Bundle } from "./bundle.ts";
import { stampOf } from "./changes.ts";
import { type Edit, FIELD, isSetup, pathOf, withValue } from "./edits.ts";
import { GAME_MANIFEST } from "./manifest.ts";
import { unpatch } from "./unpatch.ts";

export interface Writing {
  /** The world's. */
  edited: Bundle;
  /** The game as it is on disk now. */
  stored: Bundle;
  /** What positions call the game's folder. */
  folder: string;
  /** A file's text, by its path in that folder. */
  read(path: string): string | undefined;
  /** Write an entry even if it has changed on disk since it was edited. */
  force: boolean;
}

/** The files that would change, by path. Throws a `Refusal` if any edit cannot be written. */
export function filesWith(writing: Writing): Map<string, string> {
  const { edited, stored, read, force } = writing;
  const due = edited.edits.filter((edit) => !equal(edit.value, stored.written(edit)));
  const clashes = due.filter((it) => it.over !== undefined && it.over !== stampOf(stored, it));
  if (clashes.length > 0 && !force) {
    throw new Refusal(
      `Changed on disk since it was edited here: ${clashes.map(nameOf).join(", ")}. Keep the ` +
        "file's with content.revert, or write over it with `force`.",
    );
  }
  const files = new Map<string, string>();
  for (const [path, edits] of Map.groupBy(due, (edit) => fileOf(edit, writing))) {
    const text = read(path) ?? "";
    const was = valueIn(text) ?? {};
    let now: Json = was;
    for (const edit of edits) {
      const [kind, id] = pathOf(edit);
      const there = (was as Record<string, JsonObject | null>)[kind]?.[id];
      if (!isSetup(edit) && !equal(there, stored.written(edit))) {
        throw new Refusal(`${nameOf(edit)} is made by a patch or an import. Change it in ${path}.`);
      }
      now = withValue(now, pathOf(edit), edit.value === undefined ? undefined : own(edit, writing));
    }
    if (equal(now, was)) continue;
    const spliced = splice(text, now as JsonObject, /\.json$/i.test(path));
    if (spliced !== undefined) files.set(path, spliced);
    else {
      throw new Refusal(
        `${path} cannot take ${edits.map(nameOf).join(", ")} without changing more, as when a ` +
          "YAML anchor is shared. Edit that file by hand.",
      );
    }
  }
  return files;
}

function nameOf({ kind, id }: Edit): string {
  return `${kind} "${id}"`;
}

/** A new entry joins the most of its kind. */
function fileOf(edit: Edit, { stored, folder }: Writing): string {
  if (isSetup(edit)) return "game.yaml";
  const { kind, id } = edit;
  if (modOf(id)) {
    throw new Refusal(
      `${nameOf(edit)} belongs to the mod "${modOf(id)}", whose files are never written. Change ` +
        "it in the mod, and take this edit back with content.revert.",
    );
  }
  const home = (id: string): string | undefined => {
    const entry = stored.entry({ kind, id });
    if (!entry || entry.kit !== undefined || modOf(id)) return undefined;
    return entry.source.locate([], "key").file.slice(folder.length + 1);
  };
  const known = home(id);
  if (known !== undefined && !/\.(ya?ml|json)$/i.test(known) || known?.startsWith("assets/")) {
    throw new Refusal(`${nameOf(edit)} comes from ${known}. Change it there.`);
  }
  if (known !== undefined) return known;
  const homes = [...stored.content.entries.get(kind)?.keys() ?? []].flatMap((it) => home(it) ?? [])
    .filter((path) => path.startsWith("content/"));
  const [busiest] = [...Map.groupBy(homes, (path) => path)].sort((a, b) =>
    b[1].length - a[1].length
  );
  return busiest?.[0] ?? `content/${kind.replace(":", "-")}.yaml`;
}

/** What the author has said, without what defaults and patches say. */
function own(edit: Edit, { edited, stored }: Writing): Json {
  const { kind, id } = edit;
  const { registry } = edited;
  const written = stored.written(edit);
  if (isSetup(edit)) {
    const schema = kind === FIELD
      ? GAME_MANIFEST.properties![id]
      : t.object(registry.plugins.get(id)!.definition.settings ?? {});
    // A default may be there to go over a kit's setting.
    const isBare = kind === FIELD || edited.game.kits.length === 0;
    return isBare ? terse(schema, edit.value!, written, registry) : edit.value!;
  }
  const { schema } = registry.kinds.get(kind)!;
  const now = edited.content.get(kind, id, {})!;
  const theirs = stored.entry(edit)?.source.value;
  if (theirs === undefined) return terse(schema, now, undefined, registry);
  const conditions = Map.groupBy(
    stored.conditionalPatches.filter((patch) => patch.kind === kind),
    ({ when }) => when,
  );
  const seen = [[], ...conditions.values()]
    .map((group) => stored.contentWith(group.map(({ key }) => key)).get(kind, id, {}));
  const plain = attempt(schema, theirs ?? {}, stored.content.stored, []) ?? theirs;
  const value = unpatch({ written: theirs, plain, seen }, now) ?? null;
  return isObject(value) ? terse(schema, value, written, registry) : value;
}
