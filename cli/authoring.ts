/** The jobs of the commands that make and test games and mods. */
import { basename, dirname, resolve } from "node:path";
import { isZip } from "./discovery.ts";
import { Failure } from "./failure.ts";
import type { Flags } from "./flags.ts";
import { gameJob } from "./game_job.ts";
import type { Install } from "./install.ts";
import type { Job } from "./job.ts";
import { findGame, findMod, findRoom, holdsGame } from "./places.ts";
import { DEFAULT_GAME, gameAround, subjectOf } from "./subject.ts";

export async function testJob(
  install: Install,
  name: string | undefined,
  flags: Flags,
): Promise<Job> {
  const isHere = holdsGame(install.cwd) || findMod(install, ".");
  const named = name ?? flags.game ?? DEFAULT_GAME;
  const subject = name === undefined && isHere && !(flags.game && flags.mods) ? "." : named;
  const { game, mod, given } = await subjectOf(install, subject, flags);
  const givenOnly = install.games.has(game) && flags.mods !== undefined;
  return { command: "test", ...gameJob(install, game, given), subject: mod, givenOnly };
}

export async function typesJob(install: Install, name: string, flags: Flags): Promise<Job> {
  const { game, mod, given } = await subjectOf(install, name, flags);
  const subject = mod ?? findGame(install, game);
  if (install.games.has(name) || isZip(name) || !("path" in subject)) {
    throw new Failure(`Expected the folder of a mod or a game, such as ./my-mod, found ${name}.`);
  }
  return {
    command: "types",
    ...gameJob(install, game, given),
    subject,
    toolset: await install.toolset(),
  };
}

export async function newModJob(install: Install, name: string, flags: Flags): Promise<Job> {
  const room = findRoom(install, name);
  const game = flags.game ?? gameAround(install, room.path) ?? DEFAULT_GAME;
  const job = gameJob(install, game, flags);
  const isInside = "path" in job.game && dirname(room.path) === resolve(job.game.path, "mods");
  const path = argumentOf(install, room.name);
  const others = (flags.mods ?? []).map((mods) => ` --mods ${quoted(mods)}`).join("");
  const about = isInside || install.games.has(game) ? others : ` --game ${quoted(game)}${others}`;
  const next = [
    `play ${quoted(game)}${others}${isInside ? "" : ` --mods ${path}`}`,
    ...["check", "test", "types"].map((command) => `${command} ${path}${about}`),
  ].map((command) => `${install.invocation} ${command}`);
  return { command: "new", ...job, room, next, toolset: await install.toolset() };
}

export async function newGameJob(install: Install, name: string, flags: Flags): Promise<Job> {
  const room = findRoom(install, name);
  const id = basename(room.path);
  if (install.games.has(id)) {
    throw new Failure(
      `"${id}" is a built-in game, and the two would share saves. Choose another name.`,
    );
  }
  const path = argumentOf(install, room.name);
  const next = [
    ...["play", "check", "test"].map((command) => `${command} ${path}`),
    `new mod ${quoted(`${room.name}/mods/cheers`)}`,
  ].map((command) => `${install.invocation} ${command}`);
  const from = flags.from === "empty" ? flags.from : install.games.get(flags.from ?? "");
  if (flags.from !== undefined && !from) {
    const choices = ["empty", ...install.games.keys()].join(", ");
    throw new Failure(`--from: expected one of ${choices}, found "${flags.from}".`);
  }
  const nothing = { game: undefined, mods: [], trust: [], modConfig: undefined };
  return { command: "new", ...nothing, from, room, next, toolset: await install.toolset() };
}

function argumentOf({ games }: Install, path: string): string {
  return quoted(games.has(path) ? `./${path}` : path);
}

function quoted(path: string): string {
  return /^[\w./\\:-]+$/.test(path) ? path : `"${path}"`;
}
