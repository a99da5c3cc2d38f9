/** Turns the names and paths that a user typed into the folders and files they mean. */
import { basename, dirname, join, resolve } from "node:path";
import { isZip } from "./discovery.ts";
import { causeOf, Failure } from "./failure.ts";
import type { Install } from "./install.ts";
import type { DiskFolder, GameJob } from "./job.ts";

export function findGame({ games, cwd }: Install, name: string): GameJob["game"] {
  const builtIn = games.get(name);
  if (builtIn) return builtIn;
  const path = resolve(cwd, name);
  if (holdsGame(path)) return folderAt(path, name);
  throw new Failure(
    statOf(path)
      ? `${name} is not a game: expected a folder with a game.yaml in it${misnamedIn(path)}.`
      : `There is no game "${name}". Expected a folder, or one of: ${
        [...games.keys()].join(", ")
      }.`,
  );
}

/** Such as `game.yml`, or the `game.yaml.txt` that Notepad saves. */
function misnamedIn(path: string): string {
  const names = statOf(path)?.isDirectory ? [...Deno.readDirSync(path)].map((it) => it.name) : [];
  const near = names.find((name) => /^game\.ya?ml/i.test(name));
  return near ? `, found ${near}` : "";
}

export function holdsGame(path: string): boolean {
  return statOf(join(path, "game.yaml")) !== undefined;
}

/** A folder of mods, one mod, or one zip. */
export function findMods({ cwd }: Install, name: string): DiskFolder {
  const path = resolve(cwd, name);
  const stat = statOf(path);
  if (stat?.isDirectory || (stat?.isFile && isZip(name))) return folderAt(path, name);
  throw new Failure(
    stat
      ? `--mods: expected a folder or a .zip file, found ${name}.`
      : `--mods: there is no ${isZip(name) ? "file" : "folder"} ${name}.`,
  );
}

/** The mod that a name means, unless it means a game or nothing. */
export function findMod(install: Install, name: string): DiskFolder | undefined {
  const path = resolve(install.cwd, name);
  if (install.games.has(name) || holdsGame(path)) return undefined;
  const isMod = statOf(join(path, "mod.yaml")) || (isZip(name) && statOf(path)?.isFile);
  return isMod ? folderAt(path, name) : undefined;
}

/** A folder that is yet to be made, or is empty. */
export function findRoom({ cwd }: Install, name: string): DiskFolder {
  const path = resolve(cwd, name);
  const stat = statOf(path);
  if (stat && !(stat.isDirectory && [...Deno.readDirSync(path)].length === 0)) {
    throw new Failure(`${name} exists already, and is left as it is. Choose another name.`);
  }
  return { name: trimmed(name), path: realPathOf(path) };
}

/** It is made when the first game is. */
export function findGames({ cwd }: Install, name: string): DiskFolder {
  const path = resolve(cwd, name);
  if (statOf(path)?.isFile) {
    throw new Failure(`--games: expected a folder, found the file ${name}.`);
  }
  return { name: trimmed(name), path: realPathOf(path) };
}

export function findSaves({ cwd }: Install, name: string | undefined): string {
  return realPathOf(resolve(cwd, name || join(userDataFolder(), "tickwright", "saves")));
}

export function findData({ cwd }: Install, name: string | undefined): string {
  return realPathOf(resolve(cwd, name || join(userDataFolder(), "tickwright", "hub")));
}

export function findFile({ cwd }: Install, name: string): string {
  const path = resolve(cwd, name);
  const stat = statOf(path);
  if (stat && !stat.isDirectory) return path;
  throw new Failure(`There is no file ${name}.`);
}

/** A file that is to be written. */
export function findOutput({ cwd }: Install, name: string): DiskFolder {
  const path = resolve(cwd, name);
  if (statOf(path)?.isDirectory) throw new Failure(`Expected a file, found the folder ${name}.`);
  return { name, path: realPathOf(path) };
}

/** A folder that is to be written in, and is made if need be. */
export function findOutputFolder({ cwd }: Install, name: string): DiskFolder {
  const path = resolve(cwd, name);
  if (statOf(path)?.isFile) throw new Failure(`Expected a folder, found the file ${name}.`);
  return { name: trimmed(name), path: realPathOf(path) };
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
    return { name: trimmed(name), path: Deno.realPathSync(path) };
  } catch (error) {
    throw new Failure(`${name}: ${causeOf(error)}`);
  }
}

function trimmed(name: string): string {
  return name.replace(/(?<=.)[\\/]+$/, "");
}

/** With links resolved as far as the path exists, since permissions go by real paths. */
function realPathOf(path: string): string {
  if (statOf(path)) return Deno.realPathSync(path);
  return dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path));
}

export function statOf(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch {
    return undefined;
  }
}
