import { checkSource } from "../content/checked.ts";
import { readAssets, readEntries } from "../content/entries.ts";
import { type Folder, subfolders } from "../content/folder.ts";
import { type Findings, suggest } from "../content/problem.ts";
import { type Source, within } from "../content/source.ts";
import { type Package, readPackage } from "../mods/manifest.ts";
import { orderMods } from "../mods/order.ts";
import type { Plugin } from "../plugin/plugin.ts";
import { Registry } from "../sim/registry.ts";
import { VERSION } from "../version.ts";
import { hashOf } from "../world/digest.ts";
import { buildContent, type Recipe } from "./build.ts";
import { Bundle } from "./bundle.ts";
import { GAME_MANIFEST, readGameManifest } from "./manifest.ts";
import { builtInMembers, modMember } from "./members.ts";

export interface GameFiles {
  game: Folder;
  /** Mods to load beside those in the game's own `mods` folder. */
  mods?: readonly Folder[];
  /** The plugins that `game.yaml` may name. */
  catalogue?: readonly Plugin[];
  /** Plugins to use whether `game.yaml` names them or not. They run outside the sandbox. */
  plugins?: readonly Plugin[];
  /** The ids of mods to run outside the sandbox. */
  trust?: readonly string[];
}

/** Throws `LoadError` with every error. Warnings are left in `findings`. */
export async function loadBundle(files: GameFiles, findings: Findings): Promise<Bundle> {
  const { game: folder, catalogue = [], plugins = [], trust = [] } = files;
  const manifest = readGameManifest(folder, findings);
  const found = [...subfolders(folder, "mods"), ...files.mods ?? []]
    .flatMap((mod) => readPackage(mod, findings) ?? []);
  findings.throwIfAny();
  const { value: game, source } = manifest!;

  const wanted = [...Object.keys(game.plugins), ...plugins.map(idOf)];
  const builtIn = builtInMembers([...catalogue, ...plugins], wanted, source, findings);
  const provided = new Map(builtIn.map(({ id, version }) => [id, version]))
    .set("tickwright", VERSION).set(game.id, game.version);
  const packages = orderMods(found, provided, [], findings);
  const ids = packages.map((mod) => mod.manifest.id);
  for (const id of trust.filter((trusted) => !ids.includes(trusted))) {
    findings.error(source.locate([]), `there is no mod "${id}" to trust.${suggest(id, ids)}`);
  }
  const mods = [];
  for (const mod of packages) {
    mods.push(await modMember(mod, builtIn, trust.includes(mod.manifest.id), findings));
  }
  // With a plugin missing, all that refers to it would be reported too, and bury the cause.
  findings.throwIfAny();

  const registry = new Registry([...builtIn, ...mods.map((mod) => mod!)], findings);
  findings.throwIfAny();
  const settings = new Map<string, Source>([
    ...builtIn.map(({ id }) =>
      [id, within(source, ["plugins", id], game.plugins[id] ?? {})] as const
    ),
    ...packages.map((mod) => [mod.manifest.id, within(mod.source, ["id"], {})] as const),
  ]);
  const recipe: Recipe = {
    registry,
    settings,
    actors: game.actors,
    entries: [
      ...readEntries(folder, {}, registry, findings),
      ...packages.flatMap((mod) =>
        readEntries(mod.folder, speakerOf(mod, registry), registry, findings)
      ),
    ],
    assets: new Map([
      ...readAssets(folder, undefined),
      ...packages.flatMap((mod) => readAssets(mod.folder, mod.manifest.id)),
    ]),
  };
  const content = buildContent(recipe, findings);
  checkSource(GAME_MANIFEST, source, content.stored, "", findings);
  findings.throwIfAny();

  const digest = hashOf([
    game,
    mods.map((mod) => [mod!.id, mod!.version, mod!.digest]),
    [...content.settings],
    [...registry.kinds.keys()].map((kind) => [kind, content.all(kind, {})]),
  ]);
  return new Bundle(game, recipe, content, digest);
}

function idOf({ id }: Plugin): string {
  if (id === undefined) throw new TypeError("a plugin given to createEngine needs an id");
  return id;
}

function speakerOf({ manifest }: Package, registry: Registry): Recipe["entries"][0]["speaker"] {
  return { ...registry.plugins.get(manifest.id)!.speaker, prefersOwn: true };
}
