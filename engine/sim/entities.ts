import { show } from "../content/problem.ts";
import type { JsonObject } from "../world/json.ts";
import type { Store } from "../world/store.ts";
import { Trie } from "../world/trie.ts";
import type { LoadedPlugin } from "./loaded.ts";
import type { Registry } from "./registry.ts";

/** What an entity counts for in its owner's quota, beside its components. */
const ENTITY_BYTES = 128;
const LAST_ID = 0xffffffff;

/** The entities of one world. Ids count up from 1 and are never used twice. */
export class Entities {
  constructor(private registry: Registry, private store: Store) {}

  /** The id of the plugin that spawned an entity; `undefined` if there is no such entity. */
  ownerOf(id: number): string | undefined {
    return id === id >>> 0 ? this.store.read(this.registry.owners)?.get(id) : undefined;
  }

  mustExist(id: number): void {
    if (this.ownerOf(id) === undefined) throw new RangeError(`there is no entity ${show(id)}`);
  }

  ids(): number[] {
    return this.store.read(this.registry.owners)?.map((_, id) => id) ?? [];
  }

  /** Takes checked values by full component name. */
  spawn(owner: LoadedPlugin, components: JsonObject): number {
    const id = (this.store.read(this.registry.lastId) ?? 0) + 1;
    if (id > LAST_ID) throw new RangeError(`a world can spawn ${LAST_ID} entities`);
    this.store.write(this.registry.lastId, id);
    this.add(id, owner, components);
    return id;
  }

  add(id: number, owner: LoadedPlugin, components: JsonObject): void {
    owner.quota.add(this.store, ENTITY_BYTES);
    this.#setOwner(id, owner.id);
    for (const name in components) {
      this.registry.components.get(name)!.table.set(this.store, id, components[name]);
    }
  }

  remove(id: number): void {
    this.mustExist(id);
    this.registry.plugins.get(this.ownerOf(id)!)!.quota.add(this.store, -ENTITY_BYTES);
    this.#setOwner(id, undefined);
    for (const { table } of this.registry.components.values()) table.set(this.store, id, undefined);
  }

  components(id: number): JsonObject {
    const values = [...this.registry.components]
      .map(([name, { table }]) => [name, table.get(this.store, id)]);
    return Object.fromEntries(values.filter(([, value]) => value !== undefined));
  }

  #setOwner(id: number, owner: string | undefined): void {
    const { owners } = this.registry;
    this.store.write(owners, Trie.set(this.store.read(owners), id, owner, this.store.owner));
  }
}
