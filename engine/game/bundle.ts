import type { Content } from "../content/content.ts";
import { badId, type Entry } from "../content/entries.ts";
import { Findings } from "../content/problem.ts";
import { InvalidInput } from "../content/validate.ts";
import type { Registry } from "../sim/registry.ts";
import type { Json } from "../world/json.ts";
import { buildContent, type Recipe } from "./build.ts";
import type { GameManifest } from "./manifest.ts";

/** An entry that `content.put` added or replaced. */
export type Edit = { kind: string; id: string; value: Json };

/** A game's content and its mods' code. It never changes, so any number of worlds can share it. */
export class Bundle {
  constructor(
    readonly game: GameManifest,
    private recipe: Recipe,
    readonly content: Content,
    /** Of all that was loaded from files and bears on the simulation. */
    readonly digest: string,
    readonly edits: readonly Edit[] = [],
    private base?: Bundle,
  ) {}

  get registry(): Registry {
    return this.recipe.registry;
  }

  /** The bundle as it was loaded. */
  get unedited(): Bundle {
    return this.base ?? this;
  }

  /** In load order. */
  get mods(): { id: string; version: string }[] {
    return [...this.registry.plugins.values()].filter((plugin) => plugin.isMod)
      .map(({ id, version }) => ({ id, version }));
  }

  /** A bundle with these edits too. Throws {@link InvalidInput} if the result has any error. */
  edited(edits: readonly Edit[]): Bundle {
    if (edits.length === 0) return this;
    const all = new Map([...this.edits, ...edits].map((edit) => [`${edit.kind} ${edit.id}`, edit]));
    const kept = [...all.keys()].sort().map((key) => all.get(key)!);
    const findings = new Findings();
    const position = { file: "", line: 1, column: 1 };
    const entries = kept.map(({ kind, id, value }): Entry => {
      const flaw = this.content.ids(kind, {}).has(id) ? undefined : badId(id);
      if (flaw) findings.error(position, flaw);
      return { kind, id, speaker: {}, source: { value, locate: () => position } };
    });
    const recipe = { ...this.recipe, entries: [...this.recipe.entries, ...entries] };
    const content = buildContent(recipe, findings);
    if (findings.errors.length > 0) {
      throw new InvalidInput(
        "content.put",
        findings.errors.map(({ message }) => ({ path: [], message })),
      );
    }
    return new Bundle(this.game, this.recipe, content, this.digest, kept, this.unedited);
  }
}
