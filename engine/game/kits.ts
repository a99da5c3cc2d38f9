/** A kit is content that games share. It joins a game's own, under no prefix. */
import { readChecked } from "../content/checked.ts";
import { type Entry, readAssets, Writings } from "../content/entries.ts";
import type { Folder } from "../content/folder.ts";
import { type Findings, show, suggest } from "../content/problem.ts";
import type { Source } from "../content/source.ts";
import { t } from "../plugin/schema.ts";
import type { Registry } from "../sim/registry.ts";
import type { JsonObject } from "../world/json.ts";
import type { Recipe } from "./build.ts";

export const KIT_MANIFEST = t.object({
  description: t.optional(t.string()),
  plugins: t.record(t.json(), {
    default: {},
    description: "The plugins that it needs, each with settings that a game's go over.",
  }),
});

export interface ContentKit {
  /** As `game.yaml` has it. */
  name: string;
  folder: Folder;
  plugins: JsonObject;
  source: Source;
}

/** What kits put under a game's own content. */
export type Groundwork = Pick<Recipe, "entries" | "patches" | "assets">;

function isKitPath(name: string): boolean {
  return /[\\/]|^\./.test(name);
}

/** The kits that a game's manifest names, from those at hand. */
export function openKits(
  names: readonly string[],
  manifest: Source,
  atHand: ReadonlyMap<string, Folder>,
  findings: Findings,
): ContentKit[] {
  return names.flatMap((name, i) => {
    const folder = atHand.get(name);
    const objection = names.indexOf(name) < i
      ? `${show(name)} is given twice`
      : folder
      ? undefined
      : isKitPath(name)
      ? `no kit is loaded from ${show(name)}. In game.yaml, name a folder that has a kit.yaml; ` +
        "for one outside the game's own, then start the game again."
      : `unknown kit ${show(name)}.${suggest(name, atHand.keys())} A folder is written "./name".`;
    if (objection) findings.error(manifest.locate(["kits", i]), `kits: ${objection}`);
    const read = objection ? undefined : readChecked(folder!, "kit.yaml", KIT_MANIFEST, findings);
    return read ? { name, folder: folder!, plugins: read.value.plugins, source: read.source } : [];
  });
}

/** The kit at a path inside a game's folder, if there is one. */
export function kitInside(game: Folder, path: string): Folder | undefined {
  const prefix = `${path.replace(/^\.\/|\/+$/g, "")}/`;
  if (!isKitPath(path) || !game.paths.includes(`${prefix}kit.yaml`)) return undefined;
  return {
    name: `${game.name}/${prefix.slice(0, -1)}`,
    paths: game.paths.filter((it) => it.startsWith(prefix)).map((it) => it.slice(prefix.length)),
    read: (file) => game.read(prefix + file),
  };
}

export function readKits(
  kits: readonly ContentKit[],
  registry: Registry,
  findings: Findings,
): Groundwork {
  const read = kits.map(({ name: kit, folder }) => {
    const { entries, patches } = new Writings({}, registry, findings).readFolder(folder);
    return {
      entries: entries.map((entry): Entry => ({ ...entry, kit })),
      patches: patches.map((patch) => ({ ...patch, key: `${kit} ${patch.key}`, kit })),
    };
  });
  return {
    entries: read.flatMap(({ entries }) => entries),
    patches: read.flatMap(({ patches }) => patches),
    assets: new Map(kits.flatMap(({ folder }) => readAssets(folder, undefined))),
  };
}

/** Where a bundle's sources keep the files of a kit from outside the game's folder. */
export function kitPrefix(name: string): string {
  return `kit:${encodeURIComponent(name)}`;
}

export function kitNamesIn(sources: ReadonlyMap<string, string>): string[] {
  return [...sources.keys()].flatMap((path) => path.match(/^kit:([^/]+)\/kit\.yaml$/)?.[1] ?? [])
    .map(decodeURIComponent);
}
