/** What `game.yaml` and its kits say of plugins: which there are, and their settings. */
import type { Folder } from "../content/folder.ts";
import type { Findings } from "../content/problem.ts";
import { type Source, within } from "../content/source.ts";
import type { Package } from "../mods/manifest.ts";
import type { Plugin } from "../plugin/plugin.ts";
import type { Member } from "../sim/loaded.ts";
import { isObject, type Json } from "../world/json.ts";
import { type ContentKit, openKits } from "./kits.ts";
import type { GameManifest } from "./manifest.ts";
import { builtInMembers } from "./members.ts";

/** What a game may be set up from. */
export interface Supplies {
  catalogue: readonly Plugin[];
  /** The ids of those to use whether `game.yaml` names them or not. */
  always: readonly string[];
  kits: ReadonlyMap<string, Folder>;
}

/** All that a bundle needs to be set up anew, with no file at hand. */
export interface Foundation extends Supplies {
  manifest: Source;
  mods: readonly (Package & { member: Member })[];
}

export interface Setup {
  kits: ContentKit[];
  builtIn: Member[];
  /** As written, by plugin id. */
  settings: Map<string, Source>;
}

export function readSetup(
  game: GameManifest,
  manifest: Source,
  supplies: Supplies,
  findings: Findings,
): Setup {
  const kits = openKits(game.kits, manifest, supplies.kits, findings);
  const authors = [...kits, { plugins: game.plugins, source: manifest }];
  const naming = (id: string): typeof authors =>
    authors.filter(({ plugins }) => Object.hasOwn(plugins, id));
  const wanted = [...authors.flatMap(({ plugins }) => Object.keys(plugins)), ...supplies.always];
  const namer: Source = {
    value: manifest.value,
    locate: (path, part) => (naming(String(path[1])).at(-1)?.source ?? manifest).locate(path, part),
  };
  const builtIn = builtInMembers(supplies.catalogue, wanted, namer, findings);
  const settings = builtIn.map(({ id }): [string, Source] => {
    const layers = naming(id)
      .map(({ plugins, source }) => within(source, ["plugins", id], plugins[id] ?? {}));
    const giver = (field: unknown): Source | undefined =>
      layers.findLast(({ value }) => isObject(value) && Object.hasOwn(value, String(field)));
    const own = within(manifest, ["plugins", id], {});
    return [id, {
      value: layers.map(({ value }) => value).reduce(over, {}),
      locate: (path, part) => (giver(path[0]) ?? own).locate(path, part),
    }];
  });
  return { kits, builtIn, settings: new Map(settings) };
}

function over(under: Json, value: Json): Json {
  return isObject(under) && isObject(value) ? { ...under, ...value } : value;
}
