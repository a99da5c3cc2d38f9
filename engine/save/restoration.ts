/** Fills a blank store from a snapshot: migrates it, and sets aside whatever does not fit. */
import compare from "semver/functions/compare.js";
import validVersion from "semver/functions/valid.js";
import { attempt, describeMistake, type Mistake } from "../content/validate.ts";
import type { Bundle } from "../game/bundle.ts";
import { messageOf } from "../sim/fault.ts";
import type { LoadedPlugin } from "../sim/loaded.ts";
import { Runner } from "../sim/runner.ts";
import { Branch, toJson } from "../world/branch.ts";
import { ColumnTable } from "../world/columns.ts";
import { canonical, type Json, type JsonObject } from "../world/json.ts";
import { type Root, Store } from "../world/store.ts";
import { WAITING } from "../world/timers.ts";
import { Unreadable } from "./format.ts";
import type { EntityData, Holdings, PluginData, Snapshot } from "./snapshot.ts";

/** Live and set-aside holdings as one. Parts of an entity that is gone are dropped. */
function reunite(snapshot: Snapshot, aside: Holdings): Omit<Holdings, "edits"> {
  const entities = new Map<number, EntityData>();
  for (const entity of [...snapshot.entities, ...aside.entities]) {
    const known = entities.get(entity.id);
    const components = { ...entity.components, ...known?.components };
    if (known || entity.owner !== undefined) {
      entities.set(entity.id, { ...known ?? entity, components });
    }
  }
  return {
    plugins: { ...aside.plugins, ...snapshot.plugins },
    entities: [...entities.values()],
  };
}

export class Restoration {
  readonly #holdings: Omit<Holdings, "edits">;
  readonly #runner: Runner;
  readonly #aside = {
    edits: [] as Holdings["edits"],
    plugins: {} as Record<string, PluginData>,
    entities: [] as EntityData[],
  };

  /** Unless the game has `changed`, anything that does not fit means the snapshot is damaged. */
  constructor(
    bundle: Bundle,
    private snapshot: Snapshot,
    private changed: boolean,
    unfit: Holdings["edits"],
  ) {
    this.#holdings = changed && snapshot.aside ? reunite(snapshot, snapshot.aside) : snapshot;
    this.#aside.edits = unfit;
    const store = Store.blank(bundle.registry.layout);
    this.#runner = new Runner(bundle.content, store, bundle.game.actors, undefined);
  }

  run(): Root {
    const { registry, store } = this.#runner;
    const { seed, tick, lastId } = this.snapshot;
    store.write(registry.seed, seed);
    store.write(registry.tick, tick);
    store.write(registry.lastId, lastId);
    for (const [id, data] of Object.entries(this.#holdings.plugins)) {
      const plugin = registry.plugins.get(id);
      if (plugin) this.#plugin(plugin, data);
      else this.#misfit(`unknown plugin "${id}"`).plugins[id] = data;
    }
    const live = this.#holdings.entities.filter((entity) => this.#entity(entity));
    if (this.changed) { for (const plugin of registry.plugins.values()) this.#migrate(plugin); }
    // Values are checked last, since a migration may be what makes them fit.
    for (const { id } of live) this.#check(id);

    const { edits, plugins, entities } = this.#aside;
    const any = edits.length + Object.keys(plugins).length + entities.length > 0;
    const aside = this.changed ? (any ? this.#aside : undefined) : this.snapshot.aside;
    store.write(registry.aside, aside && canonical(aside, -8) as JsonObject);
    return store.mark();
  }

  #misfit(why: string): { plugins: Record<string, PluginData>; entities: EntityData[] } {
    if (!this.changed) throw new TypeError(why);
    return this.#aside;
  }

  #plugin(plugin: LoadedPlugin, data: PluginData): void {
    const { store } = this.#runner;
    if (!validVersion(data.version)) throw new TypeError(`"${plugin.id}" has no valid version`);
    if (compare(data.version, plugin.version) > 0) {
      const what = plugin.isMod ? `the mod "${plugin.id}"` : "Tickwright";
      throw new Unreadable(`This needs ${what} ${data.version} or later, found ${plugin.version}.`);
    }
    // A newer version of a plugin may have state that the older had not.
    const defaults = this.changed ? toJson(plugin.state(store)) as JsonObject : {};
    // Which patches are in force is worked out afresh, since they may no longer be the same ones.
    const kept = this.changed && plugin.id === "patch" ? {} : data.state;
    plugin.setState(store, Branch.from(canonical({ ...defaults, ...kept })));
    store.write(plugin.draws, data.draws);
    // New code deserves a new chance.
    store.write(
      plugin.strikes,
      data.version === plugin.version && data.code === plugin.code ? data.strikes : 0,
    );
    store.write(plugin.faults, canonical(data.faults) as PluginData["faults"]);
    for (const [name, chunks] of Object.entries(data.grids)) {
      for (const { x, y, runs } of chunks) plugin.grids.import(store, name, x, y, runs);
    }
    for (const { tick, name, actor, data: payload } of data.timers) {
      // A timer that fell due while its mod was away goes off at once.
      const due = tick > this.snapshot.tick ? tick : WAITING;
      plugin.timers.add(store, due, [name, actor, canonical(payload)]);
    }
  }

  /** Whether the entity is now in the world. */
  #entity(entity: EntityData): boolean {
    const { registry, entities, content } = this.#runner;
    const { id, components } = entity;
    if (id > this.snapshot.lastId || entities.ownerOf(id) !== undefined) {
      throw new RangeError(`entity ${id} is there twice, or is above lastId`);
    }
    const owner = registry.plugins.get(entity.owner ?? "");
    if (!owner) {
      this.#misfit(`entity ${id} has no known owner`).entities.push(entity);
      return false;
    }
    const known: Record<string, Json> = {};
    for (const [name, value] of Object.entries(components)) {
      const type = registry.components.get(name);
      // Columns can hold nothing but their own fields, so they cannot wait for a migration.
      const fitted = type?.table instanceof ColumnTable
        ? attempt(type.schema, value, content.stored, [])
        : type && canonical(value);
      if (fitted !== undefined) known[name] = fitted;
      else {
        this.#misfit(`entity ${id} has an unknown or malformed component "${name}"`).entities
          .push({ id, components: { [name]: value } });
      }
    }
    entities.add(id, owner, known);
    return true;
  }

  #migrate(plugin: LoadedPlugin): void {
    const from = this.#holdings.plugins[plugin.id]?.version;
    const migrations = plugin.definition.migrations ?? {};
    const due = Object.keys(migrations)
      .filter((version) =>
        from && compare(version, from) > 0 && compare(version, plugin.version) <= 0
      );
    for (const version of due.sort(compare)) {
      const label = `migration to ${version}`;
      try {
        this.#runner.begin();
        this.#runner.settle(plugin, label, () => {
          this.#runner.invoke(
            { plugin, label, run: migrations[version] },
            this.#runner.actors[0],
            [],
          );
        });
      } catch (error) {
        throw new Unreadable(`This cannot be brought up to date: ${messageOf(error)}`);
      }
    }
  }

  #check(id: number): void {
    const { registry, entities, content, store } = this.#runner;
    const owner = entities.ownerOf(id);
    if (owner === undefined) return;
    for (const [name, value] of Object.entries(entities.components(id))) {
      const { schema, table, plugin } = registry.components.get(name)!;
      const mistakes: Mistake[] = [];
      const checked = attempt(schema, value, content.stored, mistakes);
      if (checked !== undefined) {
        table.set(store, id, checked);
        continue;
      }
      const aside = this.#misfit(`entity ${id}, ${name}: ${describeMistake(mistakes[0])}`).entities;
      // A mod's addition to someone else's entity goes alone. Otherwise half a thing would be left.
      if (plugin.isMod && plugin.id !== owner) {
        aside.push({ id, components: { [name]: value } });
        table.set(store, id, undefined);
      } else {
        aside.unshift({ id, owner, components: entities.components(id) });
        return entities.remove(id);
      }
    }
  }
}
