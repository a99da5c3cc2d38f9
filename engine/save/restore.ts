/**
 * Builds a world's contents from a snapshot. Whatever belongs to a mod or to content that is not
 * installed is set aside inside the world, and comes back when a later load finds it installed.
 */
import compare from "semver/functions/compare.js";
import validVersion from "semver/functions/valid.js";
import { attempt, describeMistake, InvalidInput, type Mistake } from "../content/validate.ts";
import type { Bundle } from "../game/bundle.ts";
import { keyOf } from "../game/edits.ts";
import { messageOf } from "../sim/fault.ts";
import type { LoadedPlugin } from "../sim/loaded.ts";
import { Runner } from "../sim/runner.ts";
import { Branch, toJson } from "../world/branch.ts";
import { ColumnTable } from "../world/columns.ts";
import { canonical, type Json, type JsonObject } from "../world/json.ts";
import { type Root, Store } from "../world/store.ts";
import { WAITING } from "../world/timers.ts";
import { summarize } from "./aside.ts";
import { damaged, readFormat, Unreadable } from "./format.ts";
import { renamed } from "./renaming.ts";
import {
  type EntityData,
  type Holdings,
  type Origin,
  originOf,
  type PluginData,
  SNAPSHOT,
  type Snapshot,
  SNAPSHOT_VERSION,
} from "./snapshot.ts";

/** In each difference that tells of something missing from the world now. */
export const SET_ASIDE = "are set aside";

export interface Restored {
  bundle: Bundle;
  root: Root;
  /** How the game and mods differ from those it was stored with. Empty if they are the same. */
  differences: string[];
  /** The ids of the plugins and mods that this world has never had. */
  newcomers: string[];
}

export function differencesOf(stored: Origin, bundle: Bundle): string[] {
  const now = originOf(bundle);
  if (stored.game.id !== now.game.id) {
    throw new Unreadable(`This is for the game "${stored.game.id}", not "${now.game.id}".`);
  }
  const before = new Map([stored.game, ...stored.mods].map(({ id, version }) => [id, version]));
  const after = new Map([now.game, ...now.mods].map(({ id, version }) => [id, version]));
  const differences = [...new Set([...before.keys(), ...after.keys()])].flatMap((id) => {
    const [was, is] = [before.get(id), after.get(id)];
    if (was === is) return [];
    if (is === undefined) return `the mod "${id}" ${was} is missing`;
    return was === undefined
      ? `the mod "${id}" ${is} is new`
      : `"${id}" was ${was} and is now ${is}`;
  });
  if (differences.length === 0 && stored.digest !== now.digest) {
    differences.push("the content, code, settings or order of mods has changed");
  }
  return differences;
}

/** The edits whose keys are in `written` are in the files now, and are dropped. */
export function restoreSnapshot(
  base: Bundle,
  value: unknown,
  written: readonly string[] = [],
): Restored {
  const snapshot = readFormat("snapshot", SNAPSHOT_VERSION, SNAPSHOT, value);
  const differences = differencesOf(snapshot, base);
  const changed = differences.length > 0 || written.length > 0;
  try {
    const waiting = changed ? snapshot.aside?.edits ?? [] : [];
    const edits = [...waiting, ...snapshot.edits].filter((it) => !written.includes(keyOf(it)));
    let bundle = base;
    let unfit: Holdings["edits"] = [];
    try {
      bundle = base.edited(canonical(edits, -2) as Holdings["edits"]);
    } catch (error) {
      if (!changed || !(error instanceof InvalidInput)) throw error;
      unfit = edits;
      differences.push(
        `the live edits no longer fit the files, and ${SET_ASIDE} until they do (${error.message})`,
      );
    }
    const rebuilt = rebuild(bundle, snapshot, changed, unfit);
    const aside = rebuilt.root[bundle.registry.aside] as Holdings | undefined;
    const more = orphansIn(aside) - orphansIn(snapshot.aside);
    if (more > 0) {
      differences.push(
        `entities that no longer fit the content or their schemas ${SET_ASIDE}: ${more}`,
      );
    }
    return { ...rebuilt, differences };
  } catch (error) {
    throw error instanceof Unreadable ? error : damaged("snapshot", messageOf(error));
  }
}

/** How many entities are set aside for some other reason than an absent mod. */
function orphansIn(aside: Holdings | undefined): number {
  return summarize(aside).find(({ mod }) => mod === null)?.entities ?? 0;
}

/** A world under a bundle that has been edited since its snapshot. */
export function carryOver(bundle: Bundle, snapshot: Snapshot): Omit<Restored, "differences"> {
  return rebuild(bundle, snapshot, true, snapshot.aside?.edits ?? []);
}

function rebuild(
  bundle: Bundle,
  snapshot: Snapshot,
  changed: boolean,
  unfit: Holdings["edits"],
): Omit<Restored, "differences"> {
  const had = { ...snapshot.aside?.plugins, ...snapshot.plugins };
  const newcomers = [...bundle.registry.plugins.keys()].filter((id) => !Object.hasOwn(had, id));
  const present = changed ? renamed(snapshot, bundle.content) : snapshot;
  return { bundle, root: new Restoration(bundle, present, changed, unfit).run(), newcomers };
}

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

class Restoration {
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
    if (plugin.isMod && compare(data.version, plugin.version) > 0) {
      throw new Unreadable(
        `This needs the mod "${plugin.id}" ${data.version} or later, found ${plugin.version}.`,
      );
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
