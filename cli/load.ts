import { join } from "node:path";
import type { Folder } from "../engine/content/folder.ts";
import { formatProblem, type Problem } from "../engine/content/problem.ts";
import { Engine } from "../engine/engine.ts";
import type { Report } from "../engine/sim/runner.ts";
import { PLUGINS } from "../plugins/mod.ts";
import { readFolder } from "./folders.ts";
import type { GameJob } from "./job.ts";
import { post } from "./launcher.ts";
import { tellReport } from "./reports.ts";
import { SaveFolder } from "./save_folder.ts";
import { tell } from "./terminal.ts";

/** Loads a job's game and mods, and tells of any warnings. */
export async function loadEngine(
  { game, mods, trust }: GameJob,
  onReport: (report: Report) => void = tellReport,
): Promise<Engine> {
  const engine = await Engine.load({
    catalogue: PLUGINS,
    game: open(game),
    mods: mods.map(open),
    trust,
    onReport,
  });
  post({ loaded: true });
  tellWarnings(engine.warnings);
  return engine;
}

export function tellWarnings(warnings: readonly Problem[]): void {
  for (const warning of warnings) {
    tell(formatProblem({ ...warning, message: `warning: ${warning.message}` }));
  }
}

export function savesOf(engine: Engine, saves: string): SaveFolder {
  return new SaveFolder(join(saves, engine.bundle.game.id));
}

function open(folder: GameJob["game"]): Folder {
  if ("path" in folder) return readFolder(folder.path, folder.name);
  const { name, files } = folder;
  return { name, paths: Object.keys(files), read: (path) => Uint8Array.fromBase64(files[path]) };
}
