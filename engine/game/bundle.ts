import type { Content } from "../content/content.ts";
import { badId, type Entry } from "../content/entries.ts";
import { resolve, unknown } from "../content/names.ts";
import type { Patch } from "../content/patch.ts";
import { Findings, LoadError } from "../content/problem.ts";
import type { Explained } from "../content/trace.ts";
import { InvalidInput } from "../content/validate.ts";
import type { Registry } from "../sim/registry.ts";
import type { Json, JsonObject } from "../world/json.ts";
import { Build, type Recipe } from "./build.ts";
import type { GameManifest } from "./manifest.ts";

/** An entry that `content.put` added or replaced. */
export type Edit = { kind: string; id: string; value: Json };

/** What a game's files and its mods' came to. */
export interface Loaded {
  game: GameManifest;
  recipe: Recipe;
  /** Of all that bears on the simulation. */
  digest: string;
  /** In load order, with the settings that the user chose. */
  mods: readonly { id: string; version: string; settings: JsonObject }[];
  /** The text of each file that was read, by `game/path` or `mod-id/path`. An asset's is empty. */
  sources: ReadonlyMap<string, string>;
}

/** How many sets of conditional patches keep their content ready. */
const MAX_VARIANTS = 32;

/** A game's content and its mods' code. It never changes, so any number of worlds can share it. */
export class Bundle {
  readonly game: GameManifest;
  readonly registry: Registry;
  readonly digest: string;
  readonly mods: Loaded["mods"];
  readonly sources: Loaded["sources"];
  /** With no conditional patch applied. */
  readonly content: Content;
  readonly conditionalPatches: readonly Patch[];
  /** The bundle as it was loaded. */
  readonly unedited: Bundle;
  readonly #variants = new Map<string, Build | LoadError>();

  constructor(
    private loaded: Loaded,
    private build: Build,
    readonly edits: readonly Edit[] = [],
    unedited?: Bundle,
  ) {
    ({ game: this.game, digest: this.digest, mods: this.mods, sources: this.sources } = loaded);
    this.registry = loaded.recipe.registry;
    this.content = build.content;
    this.conditionalPatches = loaded.recipe.patches.filter(({ when }) => when !== undefined);
    this.unedited = unedited ?? this;
  }

  /** With the conditional patches that have these keys. Throws `LoadError` if they do not fit. */
  contentWith(active: readonly string[]): Content {
    return this.#variant(active).content;
  }

  /** Each field of an entry, with the file and line that set it. */
  explain(kind: string, id: string, active: readonly string[]): Explained[] {
    const build = this.#variant(active);
    const { speaker } = build.content.outside;
    const fullKind = build.content.kind(kind, speaker);
    const ids = build.content.ids(fullKind, speaker);
    const fullId = resolve(ids, id, speaker);
    if (fullId !== undefined) return build.traceOf(fullKind, fullId)!.explain(ids.get(fullId)!);
    throw new InvalidInput("id", [{ path: [], message: unknown(fullKind, id, ids) }]);
  }

  /** A bundle with these edits too. Throws {@link InvalidInput} if the result has any error. */
  edited(edits: readonly Edit[]): Bundle {
    if (edits.length === 0) return this;
    const all = new Map([...this.edits, ...edits].map((edit) => [`${edit.kind} ${edit.id}`, edit]));
    const kept = [...all.keys()].sort().map((key) => all.get(key)!);
    const findings = new Findings();
    const position = { file: "content.put", line: 1, column: 1 };
    const entries = kept.map(({ kind, id, value }): Entry => {
      const flaw = this.content.ids(kind, {}).has(id) ? undefined : badId(id);
      if (flaw) findings.error(position, flaw);
      return { kind, id, speaker: {}, put: true, source: { value, locate: () => position } };
    });
    const base = this.unedited.loaded.recipe;
    const recipe = { ...base, entries: [...base.entries, ...entries] };
    const build = new Build(recipe, findings).run([]);
    if (findings.errors.length > 0) {
      const mistakes = findings.errors.map(({ message }) => ({ path: [], message }));
      throw new InvalidInput("content.put", mistakes);
    }
    return new Bundle({ ...this.loaded, recipe }, build, kept, this.unedited);
  }

  #variant(active: readonly string[]): Build {
    if (active.length === 0) return this.build;
    const key = active.join("\n");
    let variant = this.#variants.get(key);
    if (!variant) {
      const findings = new Findings();
      const build = new Build(this.loaded.recipe, findings).run(active);
      variant = findings.errors.length > 0 ? new LoadError(findings.errors) : build;
      if (this.#variants.size >= MAX_VARIANTS) this.#variants.clear();
      this.#variants.set(key, variant);
    }
    if (variant instanceof LoadError) throw variant;
    return variant;
  }
}
