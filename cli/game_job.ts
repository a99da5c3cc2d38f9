import type { Flags } from "./flags.ts";
import type { Install } from "./install.ts";
import type { GameJob, WorldJob } from "./job.ts";
import { findFile, findGame, findMods } from "./places.ts";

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
