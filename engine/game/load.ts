import { checkSource } from "../content/checked.ts";
import { type Folder, subfolders } from "../content/folder.ts";
import type { Patch } from "../content/patch.ts";
import { Findings, formatProblem, suggest } from "../content/problem.ts";
import { type Choices, placeName } from "../mods/choices.ts";
import { type Manifest, readPackage } from "../mods/manifest.ts";
import { orderMods } from "../mods/order.ts";
import type { Plugin } from "../plugin/plugin.ts";
import type { Member } from "../sim/loaded.ts";
import { Registry } from "../sim/registry.ts";
import { hashOf } from "../world/digest.ts";
import { canonical, type JsonObject } from "../world/json.ts";
import { checkAssets } from "./assets.ts";
import { Build, type Recipe } from "./build.ts";
import { Bundle } from "./bundle.ts";
import { kitInside, kitPrefix, readKits } from "./kits.ts";
import { looseContent } from "./loose.ts";
import { GAME_MANIFEST, readGameManifest } from "./manifest.ts";
import { modMember, providedBy } from "./members.ts";
import { gatherRecipe } from "./recipe.ts";
import { readSetup } from "./setup.ts";
import { RecordedFolder } from "./sources.ts";

export interface GameFiles {
  game: Folder;
  /** Mods to load beside those in the game's own `mods` folder. */
  mods?: readonly Folder[];
  choices?: Choices;
  /** The kits that `game.yaml` may name, other than those inside the game's folder. */
  kits?: ReadonlyMap<string, Folder>;
  /** The plugins that `game.yaml` may name. */
  catalogue?: readonly Plugin[];
  /** Plugins to use whether `game.yaml` names them or not. They run outside the sandbox. */
  plugins?: readonly Plugin[];
  /** The ids of mods to run outside the sandbox. */
  trust?: readonly string[];
  /** The asset files are only names, as when a replay brings back an earlier version of a game. */
  hollowAssets?: boolean;
}

/** Throws `LoadError` with every error. `installed` has the disabled mods too, after the others. */
export async function loadBundle(
  files: GameFiles,
  findings: Findings,
): Promise<{ bundle: Bundle; installed: Manifest[] }> {
  const { catalogue = [], plugins = [], trust = [] } = files;
  const { order = [], disabled = [], settings: chosen = {} } = files.choices ?? {};
  const folder = new RecordedFolder(files.game);
  const manifest = readGameManifest(folder, findings);
  const found = [...subfolders(files.game, "mods"), ...files.mods ?? []].flatMap((mod) => {
    const unwanted = disabled.includes(placeName(mod.name));
    return readPackage(new RecordedFolder(mod), unwanted ? new Findings() : findings) ?? [];
  });
  findings.throwIfAny();
  const { value: game, source } = manifest!;

  const outside = new Map(
    [...files.kits ?? []].map(([name, kit]) => [name, new RecordedFolder(kit)]),
  );
  const inside = game.kits.flatMap((name): [string, Folder][] => {
    const kit = kitInside(folder, name);
    return kit ? [[name, kit]] : [];
  });
  const supplies = {
    catalogue: [...catalogue, ...plugins],
    always: plugins.map(idOf),
    kits: new Map<string, Folder>([...outside, ...inside]),
  };
  const { kits, builtIn, settings } = readSetup(game, source, supplies, findings);
  const provided = providedBy(game, builtIn);
  const off = found.filter((mod) => disabled.includes(mod.manifest.id));
  const packages = orderMods(found.filter((mod) => !off.includes(mod)), provided, order, findings);
  const ids = found.map((mod) => mod.manifest.id);
  for (const id of trust.filter((trusted) => !ids.includes(trusted))) {
    findings.error(source.locate([]), `there is no mod "${id}" to trust.${suggest(id, ids)}`);
  }
  const mods = [];
  for (const mod of packages) {
    const member = await modMember(mod, builtIn, trust.includes(mod.manifest.id), findings);
    if (member) {
      mods.push({ ...mod, member, given: knownSettings(member, chosen[member.id], findings) });
    }
  }
  // With a plugin missing, all that refers to it would be reported too, and bury the cause.
  findings.throwIfAny();

  const registry = new Registry(
    [...builtIn, ...mods.map(({ member }) => member)],
    findings,
    catalogue,
  );
  findings.throwIfAny();
  for (const { member, given } of mods) {
    settings.set(member.id, { value: given, locate: () => member.locate("settings") });
  }
  const loose = looseContent(files.game, registry, findings);
  const under = readKits(kits, registry, findings);
  const recipe = await gatherRecipe(
    { game: folder, loose, under, mods },
    { registry, settings, actors: game.actors },
    { tileSize: game.tileSize, hollow: files.hollowAssets ?? false },
    findings,
  );
  if (!files.hollowAssets && recipe.patches.some(({ paint }) => paint)) {
    recipe.paint = (await import("../patch/paint.ts")).paintImages;
  }
  const build = new Build(recipe, findings).run([]);
  const { content } = build;
  checkSource(GAME_MANIFEST, source, content.stored, "", findings);
  findings.throwIfAny();
  if (!files.hollowAssets) await checkAssets(build, findings);
  const conditional = recipe.patches.filter(({ when }) => when !== undefined);
  if (conditional.length > 0) tryConditionalPatches(recipe, conditional, findings);

  const digest = hashOf([
    [game.id, game.version, game.actors, game.tickRate],
    // A save from before one of these changed needs its migrations, and its new fields' defaults.
    JSON.stringify(
      builtIn.map(({ version, definition: it }) => [version, it.state, it.components]),
    ),
    mods.map(({ member }) => [member.id, member.version, member.code]),
    [...content.settings],
    [...registry.kinds.keys()].map((kind) => [kind, content.all(kind, {})]),
    conditional.map(({ key, source }) => [key, source.value]),
  ]);
  const loaded = {
    game,
    recipe,
    foundation: { ...supplies, manifest: source, mods },
    digest,
    mods: mods.map(({ member: { id, version }, given }) => ({ id, version, settings: given })),
    sources: new Map([
      ...folder.sources("game"),
      ...game.kits.flatMap((name) => outside.get(name)?.sources(kitPrefix(name)) ?? []),
      ...mods.flatMap((mod) => (mod.folder as RecordedFolder).sources(mod.member.id)),
    ]),
  };
  return {
    bundle: new Bundle(loaded, build),
    installed: [...packages, ...off].map((mod) => mod.manifest),
  };
}

/** Finds their errors now rather than in play: under each condition alone, and clashes among all. */
function tryConditionalPatches(recipe: Recipe, patches: Patch[], findings: Findings): void {
  const build = (some: Patch[]): Findings => {
    const more = new Findings();
    new Build(recipe, more).run(some.map(({ key }) => key));
    return more;
  };
  for (const group of Map.groupBy(patches, ({ when }) => when).values()) {
    findings.errors.push(...build(group).errors);
  }
  findings.throwIfAny();
  const known = new Set(findings.warnings.map(formatProblem));
  findings.warnings.push(...build(patches).warnings.filter((it) => !known.has(formatProblem(it))));
}

/** A setting that a mod has dropped or renamed must not stop the game for those who had set it. */
function knownSettings(
  { id, definition, locate }: Member,
  chosen: JsonObject = {},
  findings: Findings,
): JsonObject {
  const names = Object.keys(definition.settings ?? {});
  for (const name of Object.keys(chosen).filter((key) => !names.includes(key))) {
    findings.warn(
      locate("settings"),
      `mod "${id}" has no setting "${name}", so your choice for it is ignored.${
        suggest(name, names)
      }`,
    );
  }
  return canonical(Object.fromEntries(names.map((name) => [name, chosen[name]]))) as JsonObject;
}

function idOf({ id }: Plugin): string {
  if (id === undefined) throw new TypeError("a plugin given to createEngine needs an id");
  return id;
}
