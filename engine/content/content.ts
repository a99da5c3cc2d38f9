import { compileExpression, type Expression } from "../rules/expression.ts";
import type { LoadedPlugin } from "../sim/loaded.ts";
import type { Registry } from "../sim/registry.ts";
import type { Json, JsonObject } from "../world/json.ts";
import { resolve, type Speaker, unknown } from "./names.ts";
import { Scope } from "./scope.ts";
import { InvalidInput } from "./validate.ts";

/** Checked entries, by kind and then by id. */
export type Entries = ReadonlyMap<string, ReadonlyMap<string, Json>>;

/** Files under `assets/`, by path; a mod's paths begin with `id:`. */
export type Assets = ReadonlyMap<string, () => Uint8Array>;

const MAX_CACHED_EXPRESSIONS = 4096;

/** A game's loaded content. It never changes: an edit makes a new one. */
export class Content {
  /** For what the world has stored, where every name is in full. */
  readonly stored: Scope = new Scope(this, {});
  /** For a person or script. */
  readonly outside: Scope = new Scope(this, { outside: true });
  readonly #scopes: Scope[] = [];
  readonly #records = new Map<string, JsonObject>();
  readonly #expressions = new Map<string, Expression>();

  constructor(
    readonly registry: Registry,
    readonly entries: Entries,
    readonly assets: Assets,
    /** Checked settings, by plugin id. */
    readonly settings: ReadonlyMap<string, JsonObject>,
    /** It is not whole yet, so an id that it lacks may still come. */
    readonly draft: boolean,
  ) {}

  /** For a plugin's code. */
  scopeOf(plugin: LoadedPlugin): Scope {
    return this.#scopes[plugin.index] ??= new Scope(this, plugin.speaker);
  }

  /** The full name of a kind. Throws if there is none. */
  kind(name: string, speaker: Speaker): string {
    const kind = resolve(this.entries, name, speaker);
    if (kind !== undefined) return kind;
    const message = unknown("kind", name, this.entries);
    throw new InvalidInput("content", [{ path: [], message }]);
  }

  ids(kind: string, speaker: Speaker): ReadonlyMap<string, Json> {
    return this.entries.get(kind) ?? this.entries.get(this.kind(kind, speaker))!;
  }

  get(kind: string, id: string, speaker: Speaker): Json | undefined {
    const ids = this.ids(kind, speaker);
    return ids.get(id) ?? ids.get(resolve(ids, id, speaker) ?? "");
  }

  /** All entries of a kind in id order. The same object each time, so it can key a cache. */
  all(name: string, speaker: Speaker): JsonObject {
    const kind = this.kind(name, speaker);
    let record = this.#records.get(kind);
    if (!record) {
      const sorted = [...this.entries.get(kind)!].sort(([a], [b]) => a < b ? -1 : 1);
      this.#records.set(kind, record = Object.freeze(Object.fromEntries(sorted)));
    }
    return record;
  }

  expression(text: string, speaker: Speaker): Expression {
    // An expression is run with no speaker at hand, so the ids in it must be in full.
    const { dependencies, mod } = speaker;
    if (mod !== undefined) return compileExpression(text, this.stored, { dependencies, mod });
    let expression = this.#expressions.get(text);
    if (!expression) {
      if (this.#expressions.size >= MAX_CACHED_EXPRESSIONS) this.#expressions.clear();
      this.#expressions.set(text, expression = compileExpression(text, this.stored, {}));
    }
    return expression;
  }
}
