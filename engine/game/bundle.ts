import { checkSource, reportMistakes } from "../content/checked.ts";
import type { Content } from "../content/content.ts";
import type { Entry } from "../content/entries.ts";
import { resolve, unknown } from "../content/names.ts";
import type { Patch } from "../content/patch.ts";
import { Findings, LoadError } from "../content/problem.ts";
import type { Explained } from "../content/trace.ts";
import { InvalidInput } from "../content/validate.ts";
import type { Registry } from "../sim/registry.ts";
import { checkPlan } from "../solve/plan.ts";
import { hashOf } from "../world/digest.ts";
import { isObject, type Json, type JsonObject } from "../world/json.ts";
import { Build, type Recipe } from "./build.ts";
import { type Edit, FIELD, isSetup, keyOf, LIVE, pathOf, setUpAnew, withEntries } from "./edits.ts";
import { GAME_MANIFEST, type GameManifest } from "./manifest.ts";
import type { Foundation } from "./setup.ts";

/** What a game's files and its mods' came to. */
export interface Loaded {
  game: GameManifest;
  recipe: Recipe;
  foundation: Foundation;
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
  #lastSetup: { key: string; loaded: Loaded } | undefined;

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

  /** The entry that stands for a kind and id, before any patch. */
  entry(named: Pick<Edit, "kind" | "id">): Entry | undefined {
    return this.loaded.recipe.entries
      .findLast(({ kind, id }) => kind === named.kind && id === named.id);
  }

  /** An entry, or a part of `game.yaml`, as it was written or put. A kit's does not count. */
  written(named: Pick<Edit, "kind" | "id">): Json | undefined {
    const edit = this.edits.find((it) => keyOf(it) === keyOf(named));
    if (edit) return edit.value;
    if (isSetup(named)) {
      return pathOf(named).reduce<Json | undefined>(
        (part, name) => isObject(part) && Object.hasOwn(part, name) ? part[name] : undefined,
        this.loaded.foundation.manifest.value,
      );
    }
    const entry = this.entry(named);
    return entry?.kit === undefined ? entry?.source.value : undefined;
  }

  /** The id of the plugin, in the game or not, that declares a kind. */
  pluginDeclaring(kind: string): string | undefined {
    return this.loaded.foundation.catalogue
      .find(({ content = {} }) => Object.hasOwn(content, kind))?.id;
  }

  /** What the edits to `game.yaml` among these would declare. Throws {@link InvalidInput}. */
  setUp(edits: readonly Edit[], subject: string): Pick<Recipe, "registry"> {
    return asInput(subject, (findings) => this.#setUp(edits, findings).recipe);
  }

  /** The loaded bundle with just these edits. Throws {@link InvalidInput} on any error. */
  edited(edits: readonly Edit[], subject = "content.put"): Bundle {
    const base = this.unedited;
    if (edits.length === 0) return base;
    const all = new Map(edits.map((edit) => [keyOf(edit), edit]));
    const kept = [...all.keys()].sort().map((key) => all.get(key)!);
    return asInput(subject, (findings) => {
      const loaded = base.#setUp(kept, findings);
      const recipe = withEntries(loaded.recipe, kept.filter((it) => !isSetup(it)), findings);
      const build = new Build(recipe, findings).run([]);
      if (loaded !== base.loaded) {
        const manifest = { value: loaded.game as Json, locate: () => LIVE };
        checkSource(GAME_MANIFEST, manifest, build.content.stored, FIELD, findings);
        const flaws = checkPlan(loaded.game.solve ?? {}, recipe.registry);
        reportMistakes(manifest, "solve", flaws, findings);
      }
      findings.throwIfAny();
      return new Bundle({ ...loaded, recipe }, build, kept, base);
    });
  }

  /** A world keeps its store across edits that leave the registry the very same. */
  #setUp(edits: readonly Edit[], findings: Findings): Loaded {
    const own = edits.filter(isSetup);
    if (own.length === 0) return this.loaded;
    const key = hashOf(own);
    if (this.#lastSetup?.key !== key) {
      const loaded = setUpAnew(this.loaded, own, findings);
      findings.throwIfAny();
      this.#lastSetup = { key, loaded };
    }
    return this.#lastSetup.loaded;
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

/** A problem in an entry that was not edited says where that entry is. */
function asInput<T>(subject: string, work: (findings: Findings) => T): T {
  try {
    return work(new Findings());
  } catch (error) {
    if (!(error instanceof LoadError)) throw error;
    const mistakes = error.problems.map(({ file, line, message }) => {
      const plugin = message.match(/^settings of "(.+?)".*found nothing$/)?.[1];
      const note = plugin
        ? ` (put the plugin "${plugin}" with it, in the same content.edit)`
        : file === LIVE.file
        ? ""
        : ` (at ${file}:${line})`;
      return { path: [], message: message + note };
    });
    throw new InvalidInput(subject, mistakes);
  }
}
