/** Checks written content and makes a {@link Content} of it. */
import { checkSource, reportMistakes } from "../content/checked.ts";
import { type Assets, Content } from "../content/content.ts";
import type { Entry } from "../content/entries.ts";
import type { Findings } from "../content/problem.ts";
import { Scope } from "../content/scope.ts";
import type { Source } from "../content/source.ts";
import { validate } from "../content/validate.ts";
import { type Infer, type Schema, t } from "../plugin/schema.ts";
import { messageOf } from "../sim/fault.ts";
import type { Registry } from "../sim/registry.ts";
import { Runner } from "../sim/runner.ts";
import type { Json, JsonObject } from "../world/json.ts";
import { Store } from "../world/store.ts";

/** All that goes into a game's content. */
export interface Recipe {
  registry: Registry;
  /** Of two entries with one kind and id, the later stands. */
  entries: readonly Entry[];
  assets: Assets;
  /** As written, by plugin id. */
  settings: ReadonlyMap<string, Source>;
  actors: readonly string[];
}

const FLAWS = t.list(t.object({
  path: t.list(t.union([t.string(), t.integer()]), { default: [] }),
  message: t.string(),
}));

const subjectOf = ({ kind, id }: Entry): string => `${kind} "${id}"`;

/** What it returns is fit for use only if no error was added to `findings`. */
export function buildContent(recipe: Recipe, findings: Findings): Content {
  const { registry } = recipe;
  const latest = new Map(recipe.entries.map((entry) => [subjectOf(entry), entry]));
  const entries = new Map(
    [...registry.kinds.keys()].map((kind) => [kind, new Map<string, Json>()]),
  );
  const settings = new Map<string, JsonObject>();
  const content = new Content(registry, entries, recipe.assets, settings);

  // Every id is known before any entry is checked, so entries may refer to each other freely.
  for (const { kind, id } of latest.values()) entries.get(kind)!.set(id, null);
  const sound: Entry[] = [];
  for (const entry of latest.values()) {
    const { schema } = registry.kinds.get(entry.kind)!;
    const scope = new Scope(content, entry.speaker);
    const value = checkSource(schema, entry.source, scope, subjectOf(entry), findings);
    if (value === undefined) continue;
    entries.get(entry.kind)!.set(entry.id, value);
    sound.push(entry);
  }
  for (const [id, source] of recipe.settings) {
    const plugin = registry.plugins.get(id)!;
    const schema = t.object(plugin.definition.settings ?? {}) as Schema<JsonObject>;
    const scope = plugin.isMod ? content.scopeOf(plugin) : content.stored;
    const value = checkSource(schema, source, scope, `settings of "${id}"`, findings);
    if (value) settings.set(id, value);
  }

  const incomplete = sound.length < latest.size || settings.size < recipe.settings.size;
  const runner = new Runner(content, Store.blank(registry.layout), recipe.actors, undefined);
  runner.readOnly = true;
  for (const entry of sound) {
    const { check } = registry.kinds.get(entry.kind)!;
    if (!check) continue;
    try {
      runner.begin();
      const args = [entries.get(entry.kind)!.get(entry.id), entry.id];
      const accept = (flaws: unknown): Infer<typeof FLAWS> =>
        validate(FLAWS, flaws ?? [], undefined, "result");
      const flaws = runner.invoke(check, recipe.actors[0], args, accept);
      reportMistakes(entry.source, subjectOf(entry), flaws, findings);
    } catch (error) {
      // A check that trips over a broken entry has nothing to add to that entry's own error.
      if (incomplete) continue;
      findings.error(entry.source.locate([], "key"), `${subjectOf(entry)}: ${messageOf(error)}`);
    }
  }
  return content;
}
