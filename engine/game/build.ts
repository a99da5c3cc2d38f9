/** Checks written content, applies patches, and makes a {@link Content} of it. */
import { checkSource, reportMistakes } from "../content/checked.ts";
import { type Assets, Content } from "../content/content.ts";
import type { Entry } from "../content/entries.ts";
import { modOf, resolve, undeclared, unknown } from "../content/names.ts";
import type { Patch } from "../content/patch.ts";
import type { Findings } from "../content/problem.ts";
import { Scope } from "../content/scope.ts";
import { type Source, within } from "../content/source.ts";
import { Trace } from "../content/trace.ts";
import { attempt, type Mistake, validate } from "../content/validate.ts";
import type { ContentFlaw } from "../core/game.ts";
import { authorOf, Claims } from "../patch/claims.ts";
import { Edit, finishEdits, type Subject } from "../patch/edit.ts";
import type { paintImages } from "../patch/paint.ts";
import { type Infer, type Schema, t } from "../plugin/schema.ts";
import { messageOf } from "../sim/fault.ts";
import type { Registry } from "../sim/registry.ts";
import { Runner } from "../sim/runner.ts";
import { type Json, type JsonObject, NOTHING } from "../world/json.ts";
import { Store } from "../world/store.ts";

/** All that goes into a game's content. */
export interface Recipe {
  registry: Registry;
  /** Of two entries with one kind and id, the later stands. */
  entries: readonly Entry[];
  /** In the order that they apply. */
  patches: readonly Patch[];
  assets: Assets;
  /** Left out where no patch paints, or the images are not at hand. */
  paint?: typeof paintImages;
  /** As written, by plugin id. */
  settings: ReadonlyMap<string, Source>;
  actors: readonly string[];
}

const FLAWS = t.list(t.object({
  path: t.list(t.union([t.string(), t.integer()]), { default: [] }),
  message: t.string(),
}));
const CONDITION = t.expression();

const nameOf = ({ kind, id }: Pick<Entry, "kind" | "id">): string => `${kind} "${id}"`;

/** Runs handlers that may read content and settings, before there is any world. */
export function worldless(content: Content, actors: readonly string[]): Runner {
  const runner = new Runner(content, Store.blank(content.registry.layout), actors, undefined);
  runner.readOnly = true;
  return runner;
}

/** `content` is fit for use only if no error was added to `findings`. */
export class Build {
  readonly content: Content;
  readonly #entries: Map<string, Map<string, Json>>;
  readonly #assets: Map<string, () => Uint8Array>;
  readonly #settings = new Map<string, JsonObject>();
  /** The entries that have passed so far, by name. */
  readonly #sound = new Map<string, Entry & { trace: Trace }>();
  #complete = true;

  /** A `draft` is for generators to read: it may name ids that they have yet to make. */
  constructor(private recipe: Recipe, private findings: Findings, draft = false) {
    const { registry } = recipe;
    this.#entries = new Map([...registry.kinds.keys()].map((kind) => [kind, new Map()]));
    this.#assets = new Map(recipe.assets);
    this.content = new Content(registry, this.#entries, this.#assets, this.#settings, draft);
  }

  /** `active` has the keys of the conditional patches to apply. */
  run(active: readonly string[]): this {
    const patches = this.recipe.patches
      .filter(({ when, key }) => when === undefined || active.includes(key));
    this.#readEntries();
    this.#patch(patches.filter((patch) => patch.kind !== undefined));
    this.#readSettings();
    if (this.content.draft) {
      for (const ids of this.#entries.values()) {
        for (const [id, value] of ids) if (value === null) ids.delete(id);
      }
      return this;
    }
    const paints = patches.filter((patch) => patch.kind === undefined);
    this.recipe.paint?.(paints, this.#assets, (patch) => this.#scope(patch), this.findings);
    for (const patch of this.recipe.patches.filter(({ when }) => when !== undefined)) {
      const source = within(patch.source, ["when"], patch.when!);
      checkSource(CONDITION, source, this.#scope(patch), "patch: when", this.findings);
    }
    this.#runChecks();
    if (this.findings.errors.length === 0) this.#checkWhole();
    return this;
  }

  traceOf(kind: string, id: string): Trace | undefined {
    return this.#sound.get(nameOf({ kind, id }))?.trace;
  }

  #scope({ speaker }: Pick<Entry, "speaker">): Scope {
    return new Scope(this.content, speaker);
  }

  #schema({ kind }: Entry): Schema {
    return this.recipe.registry.kinds.get(kind)!.schema;
  }

  #readEntries(): void {
    const latest = new Map(this.recipe.entries.map((entry) => [nameOf(entry), entry]));
    // Every id is known before any entry is checked, so entries may refer to each other freely.
    for (const { kind, id } of latest.values()) this.#entries.get(kind)!.set(id, null);
    for (const [name, entry] of latest) {
      const value = checkSource(
        this.#schema(entry),
        entry.source,
        this.#scope(entry),
        name,
        this.findings,
      );
      if (value === undefined) this.#complete = false;
      else {
        this.#entries.get(entry.kind)!.set(entry.id, value);
        const by = entry.kit === undefined ? authorOf(entry) : `kit ${entry.kit}`;
        const trace = new Trace(entry.source, entry.put ? "content.put" : by);
        this.#sound.set(name, { ...entry, trace });
      }
    }
  }

  #patch(patches: readonly Patch[]): void {
    const subjects = new Map<string, Subject>();
    const removed = new Map<Entry, Patch>();
    for (const patch of patches) {
      const entry = this.#target(patch);
      if (!entry || entry.put) continue;
      const name = nameOf(entry);
      if (!subjects.has(name)) {
        const value = structuredClone(this.#entries.get(entry.kind)!.get(entry.id)!);
        const claims = new Claims(name, this.findings);
        subjects.set(name, {
          name,
          schema: this.#schema(entry),
          value,
          trace: entry.trace,
          claims,
        });
      }
      const subject = subjects.get(name)!;
      if (!patch.remove) new Edit(subject, patch, this.#scope(patch), this.findings).apply();
      else removed.set(entry, patch);
    }
    subjects.forEach(finishEdits);
    for (const [entry, patch] of removed) {
      const claim = {
        by: authorOf(patch),
        at: () => patch.source.locate([]),
        path: [],
        value: null,
      };
      subjects.get(nameOf(entry))!.claims.stake(claim);
      this.#entries.get(entry.kind)!.delete(entry.id);
      this.#sound.delete(nameOf(entry));
    }
    // What was changed must still fit and, after a removal, anything may have lost what it names.
    for (const [name, entry] of this.#sound) {
      if (removed.size === 0 && !subjects.has(name)) continue;
      const ids = this.#entries.get(entry.kind)!;
      const mistakes: Mistake[] = [];
      const now = subjects.get(name)?.value ?? ids.get(entry.id);
      const value = attempt(this.#schema(entry), now, this.content.stored, mistakes);
      if (value !== undefined) ids.set(entry.id, value);
      else {
        reportMistakes(
          entry.trace,
          name,
          mistakes.map((it) => blameRemoval(it, removed)),
          this.findings,
        );
        this.#sound.delete(name);
        this.#complete = false;
      }
    }
  }

  #target(patch: Patch): (Entry & { trace: Trace }) | undefined {
    const { speaker, target, source } = patch;
    const kind = patch.kind!;
    const ids = this.#entries.get(kind)!;
    const id = resolve(ids, target, speaker);
    const objection = id === undefined
      ? unknown(kind, target, ids)
      : modOf(id) && undeclared(speaker, modOf(id)!, `"${id}"`);
    if (objection) this.findings.error(source.locate([]), `patch: ${objection}`);
    return objection ? undefined : this.#sound.get(nameOf({ kind, id: id! }));
  }

  #readSettings(): void {
    for (const [id, source] of this.recipe.settings) {
      const plugin = this.recipe.registry.plugins.get(id)!;
      const schema = t.object(plugin.definition.settings ?? {}) as Schema<JsonObject>;
      const scope = plugin.isMod ? this.content.scopeOf(plugin) : this.content.stored;
      const value = checkSource(schema, source, scope, `settings of "${id}"`, this.findings);
      if (value) this.#settings.set(id, value);
      else this.#complete = false;
    }
  }

  /** What plugins find in others' entries and in their own settings, once each entry is sound. */
  #checkWhole(): void {
    const { registry, actors, settings } = this.recipe;
    const runner = worldless(this.content, actors);
    runner.begin();
    const flaws = runner.call(registry.methods.get("game.flaws")!, NOTHING, runner.actor());
    for (const { kind, id, ...flaw } of flaws as unknown as ContentFlaw[]) {
      const [name, source] = kind === "plugin"
        ? [`settings of "${id}"`, settings.get(id)]
        : [nameOf({ kind, id }), this.traceOf(kind, id)];
      if (source) reportMistakes(source, name, [flaw], this.findings);
    }
  }

  #runChecks(): void {
    const runner = worldless(this.content, this.recipe.actors);
    const accept = (flaws: unknown): Infer<typeof FLAWS> =>
      validate(FLAWS, flaws ?? [], undefined, "result");
    for (const [name, { kind, id, trace }] of this.#sound) {
      const { check } = this.recipe.registry.kinds.get(kind)!;
      if (!check) continue;
      try {
        runner.begin();
        const flaws = runner.invoke(
          check,
          runner.actor(),
          [this.#entries.get(kind)!.get(id), id],
          accept,
        );
        reportMistakes(trace, name, flaws, this.findings);
      } catch (error) {
        // A check that trips over a broken entry has nothing to add to that entry's own error.
        if (this.#complete) {
          this.findings.error(trace.locate([], "key"), `${name}: ${messageOf(error)}`);
        }
      }
    }
  }
}

function blameRemoval(mistake: Mistake, removed: ReadonlyMap<Entry, Patch>): Mistake {
  for (const [entry, patch] of removed) {
    if (!mistake.message.includes(`unknown ${nameOf(entry)}`)) continue;
    const { file, line } = patch.source.locate([]);
    return { ...mistake, message: `needs ${nameOf(entry)}, which is removed at ${file}:${line}` };
  }
  return mistake;
}
