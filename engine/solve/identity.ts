/** Tells a game's states apart by the parts that its plan names. */
import type { LoadedPlugin } from "../sim/loaded.ts";
import type { Registry } from "../sim/registry.ts";
import { Branch, type Doc } from "../world/branch.ts";
import { Hasher } from "../world/digest.ts";
import type { JsonObject } from "../world/json.ts";
import type { Store } from "../world/store.ts";
import type { Table } from "../world/table.ts";
import { componentPath, EVERY, type Plan } from "./plan.ts";

type Fields = readonly string[];

export class Identity {
  readonly #components: [Table, Fields[]][];
  readonly #plugins: [LoadedPlugin, Fields][];

  /** Takes a plan that has passed `checkPlan`. */
  constructor({ components, plugins }: NonNullable<Plan["state"]>, private registry: Registry) {
    const paths = components.flatMap((text) =>
      text === EVERY ? [...registry.components.keys()] : text
    )
      .map((text) => componentPath(registry, text));
    this.#components = [...Map.groupBy(paths, ([name]) => name!)].map((
      [name, group],
    ) => [registry.components.get(name)!.table, group.map(([, fields]) => fields)]);
    this.#plugins = plugins.map((text) => text.split("."))
      .map(([id, ...fields]) => [registry.plugins.get(id)!, fields]);
  }

  /** A 64-bit hash of the named parts and of `more`, packed into four characters. */
  of(store: Store, more: readonly unknown[]): string {
    const hasher = new Hasher().value(more);
    this.#addEntities(store, hasher);
    for (const [plugin, fields] of this.#plugins) {
      hasher.value(follow(plugin.state(store), fields));
      if (fields.length > 0) continue;
      hasher.value(plugin.grids.all(store));
      const now = store.read(this.registry.tick) ?? 0;
      for (const timer of plugin.timers.export(store)) {
        hasher.value({ ...timer, tick: timer.tick - now });
      }
    }
    const { a, b } = hasher.finish();
    return String.fromCharCode(a, a >>> 16, b, b >>> 16);
  }

  /** A sum over entities, without their ids, so that two like pieces may change places. */
  #addEntities(store: Store, hasher: Hasher): void {
    const entities = new Map<number, Hasher>();
    this.#components.forEach(([table, paths], index) => {
      for (const id of table.ids(store)) {
        let own = entities.get(id);
        if (!own) entities.set(id, own = new Hasher());
        own.word(index);
        const value = table.get(store, id);
        for (const fields of paths) own.value(follow(value, fields));
      }
    });
    let [a, b] = [0, 0];
    for (const own of entities.values()) {
      const part = own.finish();
      a = a + part.a | 0;
      b = b + part.b | 0;
    }
    hasher.word(a).word(b);
  }
}

function follow(value: Doc | undefined, fields: Fields): Doc | undefined {
  for (const field of fields) {
    if (value instanceof Branch) value = value.get(field);
    else if (typeof value === "object" && value !== null && Object.hasOwn(value, field)) {
      value = (value as JsonObject)[field];
    } else return undefined;
  }
  return value;
}
