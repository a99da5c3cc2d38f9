/** Finds a job's game and mods as they are on disk now. */
import { dirname, join } from "node:path";
import type { Folder } from "../engine/content/folder.ts";
import { isClutter, readZip } from "../engine/content/zip.ts";
import { causeOf, Failure } from "./failure.ts";
import { readFolder } from "./folders.ts";
import type { DiskFolder, GameJob } from "./job.ts";

export interface Folders {
  game: Folder;
  /** Those given with `--mods`, and the zips in the game's `mods`. The engine finds the rest. */
  mods: Folder[];
}

const MAX_ZIP_MIB = 256;

/** Each call looks afresh, so it sees files and mods that have come or gone since the last. */
export function findFolders(job: Pick<GameJob, "game" | "mods">): Folders {
  const game = openGame(job.game);
  const own = game.paths.filter((path) => /^mods\/[^/]+\.zip$/i.test(path))
    .map((path) => readZip(`${game.name}/${path}`, game.read(path)));
  const ownFolder = "path" in job.game ? join(job.game.path, "mods") : undefined;
  const given = new Map(job.mods.flatMap(modsAt).map((mod) => [mod.path, mod]));
  const others = [...given.values()].filter(({ path }) => dirname(path) !== ownFolder);
  return { game, mods: [...own, ...others.map(openMod)] };
}

export function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

/** The mods in a folder of mods, or the one mod that the folder or zip is. */
export function modsAt(place: DiskFolder): DiskFolder[] {
  if (attempt(place.name, () => Deno.statSync(place.path)).isFile) return [place];
  const names = attempt(place.name, () => [...Deno.readDirSync(place.path)].map((it) => it.name));
  // One with code and no manifest is a mod too, so that what it lacks is reported.
  if (names.some((name) => /^(mod\.ya?ml|main\.[tj]s|content)$/i.test(name))) return [place];
  return names.filter((name) => !isClutter(name)).sort().flatMap((child) => {
    const name = `${place.name}/${child}`;
    const path = attempt(name, () => Deno.realPathSync(join(place.path, child)));
    const { isDirectory, isFile } = attempt(name, () => Deno.statSync(path));
    return isDirectory || (isFile && isZip(child)) ? { name, path } : [];
  });
}

export function openMod({ name, path }: DiskFolder): Folder {
  const { isFile, size } = attempt(name, () => Deno.statSync(path));
  if (!isFile) return readFolder(path, name);
  if (size > MAX_ZIP_MIB * 2 ** 20) {
    throw new Failure(`${name}: a zip may have at most ${MAX_ZIP_MIB} MiB`);
  }
  return readZip(name, attempt(name, () => Deno.readFileSync(path)));
}

function openGame(folder: GameJob["game"]): Folder {
  if ("path" in folder) return readFolder(folder.path, folder.name);
  const { name, files } = folder;
  return { name, paths: Object.keys(files), read: (path) => Uint8Array.fromBase64(files[path]) };
}

function attempt<T>(name: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new Failure(
      error instanceof Deno.errors.NotCapable
        ? `${name}: this link is newer than the process, which may not follow it. Restart.`
        : `${name}: ${causeOf(error)}`,
    );
  }
}
