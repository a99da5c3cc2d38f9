/** A job's files on disk, for a host that loads them more than once. */
import { existsSync } from "node:fs";
import { Findings } from "../engine/content/problem.ts";
import type { Engine } from "../engine/engine.ts";
import { type GameManifest, readGameManifest } from "../engine/game/manifest.ts";
import type { Choices } from "../engine/mods/choices.ts";
import { Library, type Scan } from "../rpc/library.ts";
import { writeChoices } from "./choices_file.ts";
import { findFolders, modsAt, openMod } from "./discovery.ts";
import { writeGameFiles } from "./game_files.ts";
import type { GameJob, HostJob } from "./job.ts";
import { post } from "./launcher.ts";
import { choicesIn, engineOptions, shippedChoices, tellWarnings } from "./load.ts";
import { tell } from "./terminal.ts";

/** Choices come from `--mod-config`, which is never written, or else are kept in `choicesFile`. */
export function libraryOf(job: HostJob, choicesFile?: string): Library {
  const kept = job.modConfig ? undefined : choicesFile;
  const { game, editable } = job;
  return new Library({
    scan: () => scan(job),
    readChoices(): Choices {
      if (job.modConfig) return choicesIn(job.modConfig);
      if (kept && existsSync(kept)) return choicesIn({ name: kept, path: kept });
      return shippedChoices(job) ?? {};
    },
    writeChoices: kept ? (choices) => writeChoices(kept, choices) : undefined,
    write: editable && "path" in game ? (changes) => writeGameFiles(game, changes) : undefined,
    tell,
  });
}

/** Loads the first edition, and tells of any warnings. */
export async function openLibrary(
  job: HostJob,
  choicesFile?: string,
): Promise<{ library: Library; engine: Engine }> {
  const library = libraryOf(job, choicesFile);
  const { engine } = library.edition = await library.load();
  await finishImports();
  tellWarnings(engine.warnings);
  return { library, engine };
}

/** The launcher then gives up reading, so all that a later edit may need is imported first. */
export async function finishImports(): Promise<void> {
  // The one-file build has nothing left to read.
  if (import.meta.url.endsWith(".ts")) {
    await Promise.all([
      import("../engine/mods/code.ts"),
      import("../engine/sandbox/compile.ts"),
      import("../engine/patch/paint.ts"),
      import("../plugins/map/tiled/mod.ts"),
    ]);
  }
  post({ loaded: true });
}

/** Throws `LoadError` if it has errors. */
export function manifestOf({ game }: GameJob): GameManifest {
  const findings = new Findings();
  const read = readGameManifest(findFolders({ game, mods: [] }).game, findings);
  findings.throwIfAny();
  return read!.value;
}

/** One mod that cannot be opened must not hide the others from a player who would switch it off. */
function scan(job: GameJob): Scan {
  try {
    return engineOptions({ ...job, modConfig: undefined });
  } catch {
    const unopened: Scan["unopened"] = [];
    const mods = job.mods.flatMap(modsAt).filter((mod) => {
      try {
        return openMod(mod);
      } catch (error) {
        unopened.push({ name: mod.name, error });
        return false;
      }
    });
    return { ...engineOptions({ ...job, mods, modConfig: undefined }), unopened };
  }
}
