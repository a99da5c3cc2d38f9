/** A world as JSON. The shape is a stored format: change it only with a migration. */
import type { Bundle } from "../game/bundle.ts";
import { EDIT } from "../game/edits.ts";
import { type Infer, t } from "../plugin/schema.ts";
import { Entities } from "../sim/entities.ts";
import type { LoadedPlugin } from "../sim/loaded.ts";
import { toJson } from "../world/branch.ts";
import { hashOf } from "../world/digest.ts";
import type { JsonObject } from "../world/json.ts";
import type { Store } from "../world/store.ts";
import { LAST_TICK } from "../world/timers.ts";

export const SNAPSHOT_VERSION = 1;

const COUNT = t.integer({ minimum: 0, maximum: LAST_TICK });
const NAMED = { id: t.string(), version: t.string() };

/** Which game and mods something was stored from. */
export const ORIGIN = {
  game: t.object(NAMED),
  mods: t.list(t.object({ ...NAMED, settings: t.record(t.json()) })),
  digest: t.string(),
};

const PLUGIN = t.object({
  version: t.string(),
  code: t.string(),
  state: t.record(t.json()),
  draws: t.integer({ minimum: 0 }),
  strikes: COUNT,
  faults: t.list(t.object({ tick: COUNT, message: t.string() })),
  grids: t.record(t.list(t.object({
    x: COUNT,
    y: COUNT,
    runs: t.list(t.integer(), { minItems: 2, maxItems: 512 }),
  }))),
  timers: t.list(t.object({ tick: COUNT, name: t.string(), actor: t.string(), data: t.json() })),
});

const ENTITY = t.object({
  id: t.integer({ minimum: 1, maximum: LAST_TICK }),
  /** Left out where only some components of an entity are set aside. */
  owner: t.optional(t.string()),
  components: t.record(t.json()),
});

const HOLDINGS = {
  edits: t.list(EDIT),
  plugins: t.record(PLUGIN),
  entities: t.list(ENTITY),
};

export const SNAPSHOT = t.object({
  format: t.enum(["tickwright-snapshot"]),
  version: t.integer(),
  ...ORIGIN,
  seed: t.integer(),
  tick: COUNT,
  lastId: COUNT,
  ...HOLDINGS,
  aside: t.optional(t.object(HOLDINGS)),
});

export type Snapshot = Infer<typeof SNAPSHOT>;
export type Holdings = NonNullable<Snapshot["aside"]>;
export type PluginData = Infer<typeof PLUGIN>;
export type EntityData = Infer<typeof ENTITY>;
export type Origin = Pick<Snapshot, keyof typeof ORIGIN>;

export function originOf({ game, mods, digest }: Bundle): Origin {
  return { game: { id: game.id, version: game.version }, mods, digest };
}

function exportPlugin(plugin: LoadedPlugin, store: Store): PluginData {
  return {
    version: plugin.version,
    code: plugin.code,
    state: toJson(plugin.state(store)) as JsonObject,
    draws: store.read(plugin.draws) ?? 0,
    strikes: store.read(plugin.strikes) ?? 0,
    faults: store.read(plugin.faults) ?? [],
    grids: plugin.grids.export(store),
    timers: plugin.timers.export(store),
  };
}

export function exportSnapshot(bundle: Bundle, store: Store): Snapshot {
  const { registry } = bundle;
  const entities = new Entities(registry, store);
  const aside = store.read(registry.aside) as Holdings | undefined;
  return {
    format: "tickwright-snapshot",
    version: SNAPSHOT_VERSION,
    ...originOf(bundle),
    seed: store.read(registry.seed)!,
    tick: store.read(registry.tick) ?? 0,
    lastId: store.read(registry.lastId) ?? 0,
    edits: bundle.edits,
    plugins: Object.fromEntries(
      [...registry.plugins].map(([id, plugin]) => [id, exportPlugin(plugin, store)]),
    ),
    entities: entities.ids()
      .map((id) => ({ id, owner: entities.ownerOf(id), components: entities.components(id) })),
    ...aside && { aside },
  };
}

const constantHashes = new WeakMap<object, string>();

/** Edits and set-aside data are large and seldom change. `part` is what counts of it. */
function hashOnce(value: object | undefined, part?: () => object): string | undefined {
  if (value && !constantHashes.has(value)) constantHashes.set(value, hashOf(part?.() ?? value));
  return value && constantHashes.get(value);
}

/** A hash for each plugin's share of a world, and under `world` for what belongs to none. */
export function hashParts({ registry, edits }: Bundle, store: Store): Record<string, string> {
  const parts = new Map<string, unknown[]>();
  parts.set("world", [
    store.read(registry.seed),
    store.read(registry.tick) ?? 0,
    store.read(registry.lastId) ?? 0,
    store.read(registry.owners),
    hashOnce(edits, () => edits.map(({ over: _, ...edit }) => edit)),
    hashOnce(store.read(registry.aside)),
  ]);
  for (const [id, plugin] of registry.plugins) {
    parts.set(id, [
      plugin.state(store),
      store.read(plugin.draws) ?? 0,
      store.read(plugin.strikes) ?? 0,
      store.read(plugin.timers.slot),
      plugin.grids.all(store),
    ]);
  }
  for (const [name, { plugin, table }] of registry.components) {
    parts.get(plugin.id)!.push(name, store.read(table.slot));
  }
  return Object.fromEntries([...parts].map(([id, part]) => [id, hashOf(part)]));
}
