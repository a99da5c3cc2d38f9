/** The commands. Each turns its flags into a job for the confined worker. */
import { Command, type Option } from "commander";
import { VERSION } from "../engine/version.ts";
import { confine } from "./confine.ts";
import { causeOf, Failure } from "./failure.ts";
import { DEFAULT_PORT, FLAGS, type Flags } from "./flags.ts";
import type { Install } from "./install.ts";
import type { Job, ServeJob, WorldJob } from "./job.ts";
import { findFile, findGame, findMods, findSaves } from "./places.ts";
import { tell } from "./terminal.ts";

const GAME = "a built-in game's name, or a folder";
const SHARED = [FLAGS.seed, FLAGS.options, FLAGS.mods, FLAGS.trust, FLAGS.saves];
const SERVER = [...SHARED, FLAGS.port, FLAGS.token, FLAGS.paused, FLAGS.noOpen];

export async function runProgram(install: Install): Promise<never> {
  const program = new Command("tickwright").version(VERSION)
    .description("A deterministic 2D game engine.");
  const command = (
    name: string,
    description: string,
    flags: Option[],
    plan: (argument: string, flags: Flags) => Job | Promise<Job>,
  ): Command =>
    flags.reduce((command, flag) => command.addOption(flag), program.command(name))
      .description(description)
      .action(async (argument, given) =>
        Deno.exit(await confine(await plan(argument, given), install.worker))
      );

  command(
    "play",
    "play in the browser, resuming the autosave",
    [...SERVER, FLAGS.slot, FLAGS.new],
    async (game, flags) => ({
      command: "play",
      ...await serveJob(install, game, flags),
      slot: flags.slot,
      fresh: flags.new ?? false,
      open: flags.open,
    }),
  ).argument("[game]", GAME, "farm");

  command(
    "serve",
    "serve the viewer and JSON-RPC over HTTP and WebSocket",
    SERVER,
    async (game, flags) => ({ command: "serve", ...await serveJob(install, game, flags) }),
  ).argument("[game]", GAME, "farm");

  command(
    "rpc",
    "answer JSON-RPC on stdin and stdout",
    [...SHARED, FLAGS.script],
    (game, flags) => ({
      command: "rpc",
      ...worldJob(install, game, flags),
      saves: findSaves(install, flags.saves),
      script: flags.script && findFile(install, flags.script),
    }),
  ).argument("<game>", GAME);

  command(
    "replay",
    "play a replay through and print the final hash",
    [FLAGS.game, FLAGS.mods, FLAGS.trust, FLAGS.saves],
    (file, flags) => {
      const { text, id } = readRecording(findFile(install, file), file);
      if (flags.game === undefined && !install.games.has(id)) {
        throw new Failure(`"${id}" is not a built-in game. Name its folder with --game.`);
      }
      return { command: "replay", ...worldJob(install, flags.game ?? id, flags), text };
    },
  ).argument("<file>", "a replay or a save");

  command(
    "check",
    "report every error and warning in a game and its mods",
    SHARED,
    (game, flags) => ({
      command: "check",
      ...worldJob(install, game, flags),
    }),
  ).argument("<game>", GAME);

  try {
    await program.parseAsync(Deno.args, { from: "user" });
  } catch (error) {
    tell(error instanceof Error ? error.message : String(error));
  }
  Deno.exit(1);
}

function worldJob(install: Install, game: string, flags: Flags): WorldJob {
  const mods = (flags.mods ?? []).flatMap((folder) => findMods(install, folder));
  return {
    game: findGame(install, game),
    mods: [...new Map(mods.map((mod) => [mod.path, mod])).values()],
    trust: flags.trust ?? [],
    seed: flags.seed,
    options: flags.options,
  };
}

async function serveJob(install: Install, game: string, flags: Flags): Promise<ServeJob> {
  return {
    ...worldJob(install, game, flags),
    saves: findSaves(install, flags.saves),
    site: await install.site(),
    port: flags.port ?? (isFree(DEFAULT_PORT) ? DEFAULT_PORT : 0),
    token: flags.token,
    paused: flags.paused ?? false,
  };
}

function isFree(port: number): boolean {
  try {
    Deno.listen({ hostname: "127.0.0.1", port }).close();
    return true;
  } catch {
    return false;
  }
}

/** A replay's or a save's text, and the id of its game. */
function readRecording(path: string, name: string): { text: string; id: string } {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(Deno.readFileSync(path));
    const value = JSON.parse(text);
    const id = (value?.snapshot ?? value)?.game?.id;
    if (typeof id === "string") return { text, id };
    throw new Error("it names no game");
  } catch (error) {
    throw new Failure(`${name} is not a replay or a save: ${causeOf(error)}.`);
  }
}
