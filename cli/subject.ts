/** Works out which game a mod is for, when the user names only the mod. */
import { basename, dirname, relative, resolve } from "node:path";
import process from "node:process";
import { Findings } from "../engine/content/problem.ts";
import { openMod } from "./discovery.ts";
import type { Flags } from "./flags.ts";
import type { Install } from "./install.ts";
import type { DiskFolder } from "./job.ts";
import { findMod, holdsGame } from "./places.ts";

export const DEFAULT_GAME = "farm";

/** What to load for a name that is a game's or a mod's. A mod is added to the flags. */
export async function subjectOf(
  install: Install,
  name: string,
  flags: Flags,
): Promise<{ game: string; mod: DiskFolder | undefined; given: Flags }> {
  const mod = findMod(install, name);
  if (!mod) return { game: name, mod, given: flags };
  const game = flags.game ?? await gameOf(install, mod);
  return { game, mod, given: { ...flags, mods: [...flags.mods ?? [], name] } };
}

/** The game whose `mods` folder holds `path`, or else the one in the current folder. */
export function gameAround({ cwd }: Install, path: string): string | undefined {
  const parent = dirname(path);
  const folders = basename(parent) === "mods" ? [dirname(parent), cwd] : [cwd];
  const game = folders.find(holdsGame);
  if (game === undefined) return undefined;
  const way = relative(cwd, game) || ".";
  // A bare name could be taken for a built-in game's.
  return /^[\w-]+$/.test(way) ? `./${way}` : way;
}

async function gameOf(install: Install, mod: DiskFolder): Promise<string> {
  const around = gameAround(install, mod.path);
  if (around !== undefined && mod.path.startsWith(resolve(install.cwd, around, "mods"))) {
    return around;
  }
  // `yaml` looks here for debug switches, and may not see the real one.
  const { env } = process;
  process.env = {};
  try {
    const { readPackage } = await import("../engine/mods/manifest.ts");
    const findings = new Findings();
    const found = readPackage(openMod(mod), findings);
    findings.throwIfAny();
    const ids = Object.keys(found!.manifest.requires);
    const beside = ids.find((id) => holdsGame(resolve(install.cwd, id)));
    return ids.find((id) => install.games.has(id)) ?? around ?? beside ?? DEFAULT_GAME;
  } finally {
    process.env = env;
  }
}
