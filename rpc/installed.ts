import { type Infer, t } from "../engine/plugin/schema.ts";
import type { World } from "../engine/sim/world.ts";
import type { Host } from "./host.ts";
import type { FoundMod } from "./library.ts";
import { opaque, type Role } from "./method.ts";
import { publicSchema } from "./openrpc.ts";

const RANGES = t.record(t.string(), { description: "Semver ranges by id." });

export const INSTALLED_MOD = t.object({
  id: t.string({ description: "If its mod.yaml cannot be read, its folder's or zip's name." }),
  name: t.string(),
  version: t.optional(t.string()),
  description: t.optional(t.string()),
  requires: RANGES,
  optional: RANGES,
  conflicts: RANGES,
  enabled: t.boolean({ description: "Whether the user wants it loaded." }),
  loaded: t.boolean({ description: "Whether this world has it." }),
  stopped: t.boolean({ description: "Whether its faults, or mod.disable, have stopped its code." }),
  faults: t.list(t.object({ tick: t.integer(), message: t.string() })),
  settings: t.record(t.json(), { description: "Those that the user has chosen." }),
  schema: t.optional(opaque("The JSON Schema of its settings, if it is loaded.")),
  place: t.optional(t.string({ description: "Its folder or zip, for an author." })),
});

export type InstalledMod = Infer<typeof INSTALLED_MOD>;

type Standing = Pick<InstalledMod, "id" | "enabled" | "faults">;

/** Every mod that was found: those that the world has, in load order, then the rest. */
export function installedMods(host: Host, world: World, role: Role): InstalledMod[] {
  const { mods, registry } = world.bundle;
  const library = host.reloader?.library;
  const found: Partial<FoundMod>[] = library?.found ??
    host.engine.installed.map((manifest) => ({ id: manifest.id, manifest }));
  const standings = world.call("mod.list") as readonly Standing[];
  const ranking = [...mods.map(({ id }) => id), ...library?.choices.order ?? []];
  const rank = (id: string): number => ranking.includes(id) ? ranking.indexOf(id) : ranking.length;

  return found.map(({ id = "", place, manifest }): InstalledMod => {
    const standing = standings.find((mod) => mod.id === id);
    const fields = standing && (registry.plugins.get(id)!.definition.settings ?? {});
    return {
      id,
      requires: {},
      optional: {},
      conflicts: {},
      ...manifest,
      name: manifest?.name ?? id,
      enabled: library ? !library.choices.disabled?.includes(id) : standing !== undefined,
      loaded: standing !== undefined,
      stopped: standing?.enabled === false,
      faults: standing?.faults ?? [],
      settings: mods.find((mod) => mod.id === id)?.settings ??
        library?.choices.settings?.[id] ?? {},
      schema: fields && publicSchema(t.object(fields)),
      place: role === "author" ? place : undefined,
    };
  }).sort((left, right) => rank(left.id) - rank(right.id));
}
