import type { Flags } from "./flags.ts";
import type { Install } from "./install.ts";
import type { GameJob, HostJob, MapFile, WorldJob } from "./job.ts";
import { findNarrator } from "./narrator.ts";
import { findFile, findGame, findGames, findMods, findSaves } from "./places.ts";

export function gameJob(install: Install, game: string, flags: Flags): GameJob {
  const { mods = [], trust = [], modConfig: name } = flags;
  return {
    game: findGame(install, game),
    mods: mods.map((place) => findMods(install, place)),
    trust,
    modConfig: name ? { name, path: findFile(install, name) } : undefined,
  };
}

export function worldJob(install: Install, game: string, flags: Flags): WorldJob {
  return { ...gameJob(install, game, flags), seed: flags.seed, options: flags.options };
}

export function hostJob(install: Install, name: string, flags: Flags): HostJob {
  const job = worldJob(install, name, flags);
  const { game } = job;
  const isOwn = "path" in game &&
    ![...install.games.values()].some((it) => "path" in it && it.path === game.path);
  // A process that no author can reach has no use for these rights.
  const isAuthored = !flags.player || flags.viewer === true;
  return {
    ...job,
    saves: findSaves(install, flags.saves),
    narrator: findNarrator(flags),
    editable: isOwn && isAuthored,
    tools: flags.tools ?? !install.release,
    studio: flags.games && isAuthored
      ? { folder: findGames(install, flags.games), builtIn: Object.fromEntries(install.games) }
      : undefined,
  };
}

/** A game or, going by the name's ending, a map file. */
export async function renderSubject(
  install: Install,
  name: string,
  flags: Flags,
): Promise<WorldJob & { map?: MapFile }> {
  if (!/\.(tmx|tmj|json|xml)$/i.test(name)) return worldJob(install, name, flags);
  findFile(install, name);
  const map = (await import("./map_file.ts")).gatherMap(install.cwd, name);
  const game = { name, files: {} };
  return { map, game, mods: [], trust: [], modConfig: undefined, seed: 0, options: undefined };
}
