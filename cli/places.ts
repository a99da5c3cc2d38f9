/** Turns the names and paths that a user typed into the folders and files they mean. */
import { basename, dirname, join, resolve } from "node:path";
import { causeOf, Failure } from "./failure.ts";
import { isClutter } from "./folders.ts";
import type { Install } from "./install.ts";
import type { DiskFolder, GameJob } from "./job.ts";

export function findGame({ games, cwd }: Install, name: string): GameJob["game"] {
  const builtIn = games.get(name);
  if (builtIn) return builtIn;
  const path = resolve(cwd, name);
  if (statOf(join(path, "game.yaml"))) return folderAt(path, name);
  throw new Failure(
    statOf(path)
      ? `${name} is not a game: expected a folder with a game.yaml in it.`
      : `There is no game "${name}". Expected a folder, or one of: ${
        [...games.keys()].join(", ")
      }.`,
  );
}

/** The mods in a folder of mods, or the one mod that the folder is. */
export function findMods({ cwd }: Install, name: string): DiskFolder[] {
  const path = resolve(cwd, name);
  if (!statOf(path)?.isDirectory) throw new Failure(`--mods: there is no folder ${name}.`);
  const parent = folderAt(path, name);
  if (statOf(join(path, "mod.yaml"))) return [parent];
  return [...Deno.readDirSync(path)].filter((entry) => !entry.isFile && !isClutter(entry.name))
    .map((entry) => entry.name).sort()
    .filter((child) => !statOf(join(path, child))?.isFile)
    .map((child) => folderAt(join(path, child), `${parent.name}/${child}`));
}

export function findSaves({ cwd }: Install, name: string | undefined): string {
  return realPathOf(resolve(cwd, name || join(userDataFolder(), "tickwright", "saves")));
}

export function findFile({ cwd }: Install, name: string): string {
  const path = resolve(cwd, name);
  const stat = statOf(path);
  if (stat && !stat.isDirectory) return path;
  throw new Failure(`There is no file ${name}.`);
}

function userDataFolder(): string {
  const { os } = Deno.build;
  const named = Deno.env.get(os === "windows" ? "APPDATA" : "XDG_DATA_HOME");
  if (named) return named;
  const home = Deno.env.get("HOME");
  // With no home there is no data folder, and a script that never saves must still run.
  if (!home) return ".";
  return join(home, os === "darwin" ? "Library/Application Support" : ".local/share");
}

function folderAt(path: string, name: string): DiskFolder {
  try {
    return { name: name.replace(/(?<=.)[\\/]+$/, ""), path: Deno.realPathSync(path) };
  } catch (error) {
    throw new Failure(`${name}: ${causeOf(error)}`);
  }
}

/** With links resolved as far as the path exists, since permissions go by real paths. */
function realPathOf(path: string): string {
  if (statOf(path)) return Deno.realPathSync(path);
  return dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path));
}

function statOf(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch {
    return undefined;
  }
}
