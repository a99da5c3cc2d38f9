import { basename, dirname, join } from "node:path";
import { subfolders } from "../engine/content/folder.ts";
import { Findings, formatProblem, type Problem } from "../engine/content/problem.ts";
import { Engine, type EngineOptions } from "../engine/engine.ts";
import { type Choices, readChoices } from "../engine/mods/choices.ts";
import { type Package, readPackage } from "../engine/mods/manifest.ts";
import { PLUGINS } from "../plugins/mod.ts";
import { findFolders, openMod } from "./discovery.ts";
import type { DiskFolder, GameJob } from "./job.ts";
import { kitsFor } from "./kits.ts";
import { post } from "./launcher.ts";
import { tellReport } from "./reports.ts";
import { SaveFolder } from "./save_folder.ts";
import { tell } from "./terminal.ts";

/** What the engine is loaded from, as it is on disk now. */
export function engineOptions(job: GameJob): EngineOptions {
  const { trust, modConfig } = job;
  const choices = modConfig ? choicesIn(modConfig) : shippedChoices(job);
  const folders = findFolders(job);
  const kits = kitsFor(job.game);
  return { catalogue: PLUGINS, ...folders, kits, choices, trust, onReport: tellReport };
}

export function shippedChoices({ game }: GameJob): Choices | undefined {
  return "files" in game ? game.choices : undefined;
}

export function choicesIn({ name, path }: DiskFolder): Choices {
  const file = basename(name);
  return readChoices(
    { name: dirname(name), paths: [file], read: () => Deno.readFileSync(path) },
    file,
  );
}

/** Loads a job's game and mods, and tells of any warnings. */
export async function openEngine(job: GameJob): Promise<Engine> {
  const engine = await Engine.load(engineOptions(job));
  tellWarnings(engine.warnings);
  return engine;
}

/** As {@link openEngine}, for a command that will import no more code. */
export async function loadEngine(job: GameJob): Promise<Engine> {
  const engine = await openEngine(job);
  post({ loaded: true });
  return engine;
}

/** The mods that an engine has loaded, with their files. */
export function packagesOf(engine: Engine, { game, mods = [] }: EngineOptions): Package[] {
  return [...subfolders(game, "mods"), ...mods]
    .flatMap((folder) => readPackage(folder, new Findings()) ?? [])
    .filter(({ manifest }) => engine.bundle.registry.plugins.has(manifest.id));
}

/** Throws `LoadError` if the mod's manifest has errors. */
export function idOf(mod: DiskFolder): string {
  const findings = new Findings();
  const found = readPackage(openMod(mod), findings);
  findings.throwIfAny();
  return found!.manifest.id;
}

export function tellWarnings(warnings: readonly Problem[]): void {
  for (const warning of warnings) {
    tell(formatProblem({ ...warning, message: `warning: ${warning.message}` }));
  }
}

export function savesOf(engine: Engine, saves: string): SaveFolder {
  return new SaveFolder(join(saves, engine.bundle.game.id));
}
