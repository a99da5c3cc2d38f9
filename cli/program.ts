/** The commands. Each turns its flags into a job for the confined worker. */
import { Command, type Option } from "commander";
import { VERSION } from "../engine/version.ts";
import { newGameJob, newModJob, testJob, typesJob } from "./authoring.ts";
import { confine } from "./confine.ts";
import { DETAILS } from "./details.ts";
import { DEFAULT_PORT, FLAGS, type Flags } from "./flags.ts";
import { gameJob, hostJob, renderSubject, worldJob } from "./game_job.ts";
import { hubJob } from "./hub_job.ts";
import type { Install } from "./install.ts";
import type { Job, McpJob, ServeJob } from "./job.ts";
import { singlePage } from "./page.ts";
import { findFile, findOutput } from "./places.ts";
import { readRecording } from "./recording.ts";
import { releasedProgram } from "./released.ts";
import { withStrudel } from "./strudel.ts";
import { DEFAULT_GAME, subjectOf } from "./subject.ts";
import { print, tell } from "./terminal.ts";

const GAME = "a built-in game's name, or a folder";
const GAME_OR_MOD = "a built-in game's name, or the folder of a game or of one mod";
const NAME = "its id, or a path that ends in its id";
const LOADING = [FLAGS.mods, FLAGS.modConfig, FLAGS.trust, FLAGS.saves];
const SHARED = [FLAGS.seed, FLAGS.options, ...LOADING];
const SEARCH = [FLAGS.deadEnds, FLAGS.ignoreLosses, FLAGS.shortest, FLAGS.states, FLAGS.seconds];
const PACKING = [
  FLAGS.web,
  FLAGS.binary,
  FLAGS.desktop,
  FLAGS.target,
  FLAGS.noCompile,
  FLAGS.packed,
];
const AGENTS = [FLAGS.allTools, FLAGS.hideTools];
const HOSTED = [...SHARED, FLAGS.games, FLAGS.narrator, FLAGS.narratorModel, FLAGS.narratorTimeout];
const SERVER = [
  ...HOSTED,
  FLAGS.port,
  FLAGS.token,
  FLAGS.paused,
  FLAGS.noOpen,
  FLAGS.strudel,
  ...AGENTS,
];

/** `launch` is given the job that the flags come to. */
export function programOf(
  install: Install,
  launch = async (job: Job): Promise<void> =>
    Deno.exit(await confine(job, install.worker, install.window?.())),
): Command {
  const program = new Command("tickwright").version(VERSION)
    .description("A deterministic 2D game engine.");
  const command = (
    name: string,
    description: string,
    flags: Option[],
    plan: (argument: string, flags: Flags, second: string) => Job | Promise<Job>,
    parent: Command = program,
  ): Command =>
    flags.reduce((command, flag) => command.addOption(flag), parent.command(name))
      .summary(description)
      .description(name in DETAILS ? `${description}. ${DETAILS[name]}` : description)
      .action(async function (this: Command) {
        const [argument, second] = this.processedArgs;
        await launch(await plan(argument, this.opts(), second));
      });

  command(
    "play",
    "play in the browser or with --text, resuming the autosave",
    [...SERVER, FLAGS.slot, FLAGS.new, FLAGS.text, FLAGS.hub, FLAGS.hubToken],
    async (game, flags) => {
      const hub = flags.hub ? { url: flags.hub, token: flags.hubToken } : undefined;
      const start = { slot: flags.slot, fresh: flags.new ?? false, hub };
      return flags.text
        ? {
          command: "text",
          ...hostJob(install, game, flags),
          ...start,
          editable: false,
          studio: undefined,
        }
        : { command: "play", ...await serveJob(install, game, flags), ...start, open: flags.open };
    },
  ).argument("[game]", GAME, "farm");

  command(
    "serve",
    "serve the viewer, JSON-RPC, MCP and plain HTTP",
    SERVER,
    async (game, flags) => ({ command: "serve", ...await serveJob(install, game, flags) }),
  ).argument("[game]", GAME, "farm");

  command(
    "rpc",
    "answer JSON-RPC on stdin and stdout",
    [...HOSTED, FLAGS.script],
    (game, flags) => ({
      command: "rpc",
      ...hostJob(install, game, flags),
      script: flags.script && findFile(install, flags.script),
    }),
  ).argument("<game>", GAME);

  command(
    "mcp",
    "answer an AI agent's MCP client on stdin and stdout",
    [...HOSTED, FLAGS.player, FLAGS.actor, ...AGENTS, FLAGS.viewer, FLAGS.port, FLAGS.token],
    async (game, flags) => ({
      command: "mcp",
      ...flags.viewer ? await serveJob(install, game, flags) : agentJob(install, game, flags),
      role: flags.player ? "player" : "author",
      actor: flags.actor,
    }),
  ).argument("<game>", GAME);

  command(
    "join",
    "take a seat in a match, and answer JSON-RPC on stdin and stdout",
    [FLAGS.name, FLAGS.spectate, FLAGS.game, FLAGS.mods, FLAGS.modConfig],
    async (invite, flags) => (await import("./invite.ts")).joinJob(install, invite, flags),
  ).argument("<invite>", "the match's address");

  command(
    "replay",
    "play a replay through and print the final hash",
    [FLAGS.game, ...LOADING],
    (file, flags) => {
      const { text, game } = readRecording(install, file, flags.game);
      return { command: "replay", ...gameJob(install, game, flags), text };
    },
  ).argument("<file>", "a replay or a save");

  command(
    "check",
    "report every error and warning in a game and its mods",
    [FLAGS.game, FLAGS.play, FLAGS.runs, FLAGS.ticksEach, FLAGS.defectFile, ...SHARED],
    async (name, flags) => {
      const { game, given } = await subjectOf(install, name, flags);
      const { runs, ticks } = flags;
      return {
        command: "check",
        ...worldJob(install, game, given),
        toolset: await install.toolset(),
        play: flags.play ? { runs, ticks, out: findOutput(install, flags.out!) } : undefined,
      };
    },
  ).argument("<game>", GAME_OR_MOD);

  command(
    "solve",
    "search for a win, or for a dead end",
    [...SEARCH, FLAGS.replayFile, ...SHARED],
    (game, flags) => ({
      command: "solve",
      ...worldJob(install, game, flags),
      deadEnds: flags.deadEnds ?? false,
      ignoreLosses: flags.ignoreLosses ?? false,
      shortest: flags.shortest ?? false,
      states: flags.states,
      seconds: flags.seconds,
      out: flags.out === undefined ? undefined : findOutput(install, flags.out),
    }),
  ).argument("<game>", GAME);

  command(
    "test",
    "run the scenarios in a game's or a mod's tests folder",
    [FLAGS.game, ...LOADING],
    (name, flags) => testJob(install, name, flags),
  ).argument("[game]", GAME_OR_MOD);

  const create = program.command("new").description("start a mod or a game");
  command(
    "mod",
    "make a folder with a small working mod",
    [FLAGS.game, ...LOADING],
    (name, flags) => newModJob(install, name, flags),
    create,
  ).argument("<name>", NAME);
  command(
    "game",
    "make a folder with a small working game",
    [FLAGS.from],
    (name, flags) => newGameJob(install, name, flags),
    create,
  ).argument("<name>", NAME);

  command(
    "types",
    "write the declarations and schemas that give an editor completion",
    [FLAGS.game, ...LOADING],
    (name, flags) => typesJob(install, name, flags),
  ).argument("[dir]", "a mod's or a game's folder", ".");

  command(
    "explain",
    "show each field of a piece of content, and the file and line that set it",
    [FLAGS.game, ...SHARED],
    (kind, flags, id) => ({
      command: "explain",
      ...worldJob(install, flags.game ?? DEFAULT_GAME, flags),
      kind,
      id,
    }),
  ).argument("<kind>", "such as crop").argument("<id>", "such as turnip");

  command(
    "profile",
    "show the calls, time and fuel of each mod and handler",
    [FLAGS.game, FLAGS.ticks, FLAGS.replay, ...SHARED],
    async (name: string | undefined, flags) => {
      const subject = name === undefined ? undefined : await subjectOf(install, name, flags);
      const { game = flags.game, given = flags } = subject ?? {};
      const recording = flags.replay ? readRecording(install, flags.replay, game) : undefined;
      return {
        command: "profile",
        ...worldJob(install, recording?.game ?? game ?? DEFAULT_GAME, given),
        ticks: flags.ticks,
        recording: recording?.text,
      };
    },
  ).argument("[game]", GAME_OR_MOD);

  command(
    "render",
    "draw a new world, or a Tiled map, as a picture or as text",
    [FLAGS.picture, FLAGS.ticksFirst, FLAGS.scale, FLAGS.whole, FLAGS.room, FLAGS.layer, ...SHARED],
    async (game, flags) => ({
      command: "render",
      ...await renderSubject(install, game, flags),
      out: flags.out === undefined ? undefined : findOutput(install, flags.out),
      ticks: flags.ticks,
      scale: flags.scale,
      whole: flags.whole ?? false,
      room: flags.room,
      layer: flags.layer,
    }),
  ).argument("<game>", `${GAME}, or a .tmx, .tmj or .json map`);

  command(
    "hub",
    "serve lobbies, accounts, cloud saves and leaderboards",
    [FLAGS.hubPort, FLAGS.host, FLAGS.url, FLAGS.nodeUrl, FLAGS.proxies, FLAGS.databaseDir],
    async (games, flags) => ({ command: "hub", ...await hubJob(install, [games].flat(), flags) }),
  ).argument("[games...]", "built-in games' names, or folders (default: every built-in game)");

  [...PACKING, FLAGS.game, FLAGS.mods, FLAGS.modConfig]
    .reduce((command, flag) => command.addOption(flag), program.command("pack"))
    .description("make a game into a site, an executable or an app, or a mod into a zip")
    .argument("<game>", GAME_OR_MOD)
    .action(async (name: string, flags: Flags) => {
      Deno.exit(await (await import("./pack/pack.ts")).pack(install, name, flags));
    });

  program.command("page", { hidden: true })
    .description("print the viewer as one HTML page, which a notebook puts in a frame")
    .action(async () => {
      print(singlePage(await install.site(true)));
      Deno.exit(0);
    });
  return program;
}

export async function runProgram(install: Install): Promise<never> {
  const program = programOf(install);
  try {
    const { release } = install;
    await (release ? releasedProgram(program, release, release.home) : program).parseAsync(
      Deno.args,
      { from: "user" },
    );
  } catch (error) {
    tell(error instanceof Error ? error.message : String(error));
  }
  Deno.exit(1);
}

function agentJob(install: Install, game: string, flags: Flags): Omit<McpJob, "role" | "actor"> {
  const { allTools = false, hideTools: hidden = [] } = flags;
  return {
    ...hostJob(install, game, flags),
    agents: { manual: install.manual(), allTools, hidden },
  };
}

async function serveJob(install: Install, game: string, flags: Flags): Promise<ServeJob> {
  return {
    ...agentJob(install, game, flags),
    site: withStrudel(await install.site(), install, flags.strudel),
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
