/** Gathers the content that a game and its mods have written or generate. */
import { readAssets, Writings } from "../content/entries.ts";
import type { Folder } from "../content/folder.ts";
import { Findings } from "../content/problem.ts";
import type { Source } from "../content/source.ts";
import { messageOf } from "../sim/fault.ts";
import type { Member } from "../sim/loaded.ts";
import type { Registry } from "../sim/registry.ts";
import { canonical, type Json } from "../world/json.ts";
import { Build, type Recipe, worldless } from "./build.ts";
import { importFiles, type ImportOptions } from "./imports.ts";
import type { Groundwork } from "./kits.ts";
import type { RecordedFolder } from "./sources.ts";

export interface Authors {
  game: Folder;
  /** The paths of the game's content files outside `content/`. */
  loose: readonly string[];
  under: Groundwork;
  /** In load order. */
  mods: readonly { folder: Folder; member: Member }[];
}

export async function gatherRecipe(
  { game, loose, under, mods }: Authors,
  rest: Pick<Recipe, "registry" | "settings" | "actors">,
  options: ImportOptions,
  findings: Findings,
): Promise<Recipe> {
  const { registry } = rest;
  const writings = [
    new Writings({}, registry, findings).readFolder(game, loose),
    ...mods.map(({ folder, member }) => {
      const speaker = { ...registry.plugins.get(member.id)!.speaker, prefersOwn: true };
      return new Writings(speaker, registry, findings).readFolder(folder);
    }),
  ];
  // Whatever names an entry of an unreadable file would be reported too, and bury the cause.
  if (writings.some(({ isWhole }) => !isWhole)) findings.throwIfAny();
  const folders = [game, ...mods.map(({ folder }) => folder)] as RecordedFolder[];
  await importFiles(writings, folders, registry, options, findings);
  const assets = new Map([
    ...under.assets,
    ...readAssets(game, undefined),
    ...mods.flatMap(({ folder, member }) => readAssets(folder, member.id)),
  ]);
  const soFar = (): Recipe => ({
    ...rest,
    assets,
    entries: [under, ...writings].flatMap(({ entries }) => entries),
    patches: [under, ...writings].flatMap(({ patches }) => patches),
  });
  mods.forEach(({ member }, i) => {
    const generated = member.definition.generate && generate(member, soFar(), registry, findings);
    if (generated) writings[i + 1].read(generated, "generate");
  });
  const recipe = soFar();
  warnOfShadows(recipe, findings);
  return recipe;
}

/** A generator sees all written content, and what the generators before it made. */
function generate(
  { id, definition, locate }: Member,
  recipe: Recipe,
  registry: Registry,
  findings: Findings,
): Source | undefined {
  const position = locate("generate");
  const { content } = new Build(recipe, new Findings(), true).run([]);
  const handler = {
    plugin: registry.plugins.get(id)!,
    label: "generate",
    run: definition.generate!,
  };
  try {
    const accept = (result: unknown): Json => canonical(result ?? null);
    const value = worldless(content, recipe.actors).invoke(handler, recipe.actors[0], [], accept);
    return { value, locate: () => position };
  } catch (error) {
    findings.error(position, messageOf(error));
    return undefined;
  }
}

/** Writing `sprite: { tree: … }` in a mod looks like a change to the game's tree, and is not. */
function warnOfShadows({ entries }: Recipe, findings: Findings): void {
  const names = new Set(entries.map(({ kind, id }) => `${kind} ${id}`));
  for (const { kind, id, speaker, source } of entries) {
    const short = id.slice(id.indexOf(":") + 1);
    if (speaker.mod === undefined || kind === "translation" || !names.has(`${kind} ${short}`)) {
      continue;
    }
    findings.warn(
      source.locate([], "key"),
      `this makes a new ${kind} "${id}" beside the game's "${short}"; to change that, use a patch`,
    );
  }
}
