/** Changes that an author makes to one world's content, and what they make of a game's recipe. */
import { checkSource } from "../content/checked.ts";
import { badId, type Entry } from "../content/entries.ts";
import type { Findings } from "../content/problem.ts";
import type { Source } from "../content/source.ts";
import { orderMods } from "../mods/order.ts";
import { type Infer, t } from "../plugin/schema.ts";
import { Registry } from "../sim/registry.ts";
import type { Json, JsonObject } from "../world/json.ts";
import type { Recipe } from "./build.ts";
import type { Loaded } from "./bundle.ts";
import { readKits } from "./kits.ts";
import { GAME_MANIFEST } from "./manifest.ts";
import { providedBy } from "./members.ts";
import { readSetup } from "./setup.ts";

/** Kinds that stand for parts of `game.yaml`: a field of it, and one of its `plugins`. */
export const FIELD = "game";
export const PLUGIN = "plugin";

const ENTRY = {
  kind: t.string(),
  id: t.string(),
  /** Left out to remove the entry. */
  value: t.optional(t.json()),
};

export const CHANGE = t.object({
  ...ENTRY,
  /** If the files have this very value, they are followed again, patches and all. */
  revert: t.optional(t.boolean()),
  /** That of the edit which this brings back. */
  over: t.optional(t.string()),
});

export const EDIT = t.object({
  ...ENTRY,
  /** A hash of what the files had when it was first changed. */
  over: t.optional(t.string()),
});

export type Change = Infer<typeof CHANGE>;

/** How one entry in a world differs from the files. */
export type Edit = Infer<typeof EDIT>;

export const LIVE = { file: "content.put", line: 1, column: 1 };

export function keyOf({ kind, id }: Pick<Edit, "kind" | "id">): string {
  return `${kind} ${id}`;
}

export function isSetup({ kind }: Pick<Edit, "kind">): boolean {
  return kind === FIELD || kind === PLUGIN;
}

/** Where an entry is in its file. */
export function pathOf({ kind, id }: Pick<Edit, "kind" | "id">): string[] {
  return kind === FIELD ? [id] : [kind === PLUGIN ? "plugins" : kind, id];
}

/** A copy with `value` at `path` or, if that is `undefined`, with nothing there. */
export function withValue(whole: Json | undefined, path: string[], value: Json | undefined): Json {
  const [name, ...rest] = path;
  const { [name]: part, ...others } = (whole ?? {}) as JsonObject;
  const next = rest.length > 0 ? withValue(part, rest, value) : value;
  const isEmptied = rest.length > 0 && Object.keys(next!).length === 0;
  return next === undefined || isEmptied ? others : { ...whole as JsonObject, [name]: next };
}

/** The game under these edits to `game.yaml`. Throws `LoadError`. */
export function setUpAnew(loaded: Loaded, edits: readonly Edit[], findings: Findings): Loaded {
  const { foundation, recipe } = loaded;
  const value = edits
    .reduce((whole, edit) => withValue(whole, pathOf(edit), edit.value), foundation.manifest.value);
  const manifest: Source = { value, locate: () => LIVE };
  const game = checkSource(GAME_MANIFEST, manifest, undefined, FIELD, findings)!;
  findings.throwIfAny();
  const { kits, builtIn, settings } = readSetup(game, manifest, foundation, findings);
  orderMods([...foundation.mods], providedBy(game, builtIn), [], findings);
  findings.throwIfAny();
  const mods = foundation.mods.map(({ member }) => member);
  const registry = new Registry([...builtIn, ...mods], findings);
  findings.throwIfAny();
  for (const { id } of mods) settings.set(id, recipe.settings.get(id)!);
  const under = readKits(kits, registry, findings);
  return {
    ...loaded,
    game,
    recipe: {
      ...recipe,
      registry,
      settings,
      entries: [...under.entries, ...recipe.entries.filter(({ kit }) => kit === undefined)],
      patches: [...under.patches, ...recipe.patches.filter(({ kit }) => kit === undefined)],
      assets: new Map([...under.assets, ...recipe.assets]),
    },
  };
}

/** The recipe with these edits to its entries. Throws `LoadError`. */
export function withEntries(recipe: Recipe, edits: readonly Edit[], findings: Findings): Recipe {
  const { kinds } = recipe.registry;
  const known = new Set(recipe.entries.map(keyOf));
  const removed = new Set(edits.filter(({ value }) => value === undefined).map(keyOf));
  const put = edits.flatMap((edit): Entry | [] => {
    const { kind, id, value } = edit;
    if (value === undefined) return [];
    const flaw = known.has(keyOf(edit)) ? undefined : badId(id);
    if (flaw) findings.error(LIVE, flaw);
    return { kind, id, speaker: {}, put: true, source: { value, locate: () => LIVE } };
  });
  const kept = recipe.entries.filter((it) => it.kit !== undefined || !removed.has(keyOf(it)));
  const entries = [...kept, ...put];
  const kindsUsed = new Set([...entries, ...recipe.patches].flatMap(({ kind }) => kind ?? []));
  for (const kind of [...kindsUsed].filter((kind) => !kinds.has(kind))) {
    findings.error(
      LIVE,
      `there is content of the kind "${kind}", which no plugin of this game declares. ` +
        "Keep or add that plugin, or remove that content.",
    );
  }
  findings.throwIfAny();
  return { ...recipe, entries };
}
