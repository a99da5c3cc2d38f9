/** Every flag. Each falls back on a `TICKWRIGHT_*` variable, then on its default. */
import { delimiter } from "node:path";
import { InvalidArgumentError, Option } from "commander";
import { DEFAULT_BUDGET, MAX_STATES } from "../engine/solve/budget.ts";
import { TARGETS } from "./pack/targets.ts";

export const DEFAULT_PORT = 7420;

export interface Flags {
  seed?: number;
  options?: object;
  mods?: string[];
  modConfig?: string;
  trust?: string[];
  saves?: string;
  games?: string;
  from?: string;
  script?: string;
  game?: string;
  name?: string;
  spectate?: boolean;
  ticks: number;
  replay?: string;
  out?: string;
  scale: number;
  whole?: boolean;
  room?: string;
  layer?: "look" | "meaning";
  play?: boolean;
  runs: number;
  deadEnds?: boolean;
  ignoreLosses?: boolean;
  shortest?: boolean;
  states: number;
  seconds: number;
  port?: number;
  token?: string;
  paused?: boolean;
  tools?: boolean;
  player?: boolean;
  actor?: string;
  viewer?: boolean;
  allTools?: boolean;
  hideTools?: string[];
  open: boolean;
  strudel?: string;
  narrator?: string;
  narratorModel?: string;
  narratorTimeout: number;
  text?: boolean;
  slot: string;
  new?: boolean;
  web?: boolean;
  binary?: boolean;
  desktop?: boolean;
  target?: string[];
  compile: boolean;
  databaseDir?: string;
  host?: string;
  url?: string;
  nodeUrl?: string;
  proxies?: number;
  hub?: string;
  hubToken?: string;
}

function flag(usage: string, description: string): Option {
  const option = new Option(usage, description);
  const variable = `TICKWRIGHT_${option.name().toUpperCase().replaceAll("-", "_")}`;
  // To commander, a switch is on whatever its variable holds.
  const off = option.required ? /^$/ : /^(|0|false)$/;
  if (off.test(Deno.env.get(variable) ?? "")) Deno.env.delete(variable);
  return option.env(variable);
}

function parser<T>(expected: string, parse: (text: string) => T | undefined): (text: string) => T {
  return (text) => {
    const value = parse(text);
    if (value === undefined) throw new InvalidArgumentError(`Expected ${expected}.`);
    return value;
  };
}

function integer(min: number, max: number): (text: string) => number {
  return parser(`a whole number from ${min} to ${max}`, (text) => {
    const value = Number(text);
    return /^-?\d+$/.test(text) && value >= min && value <= max ? value : undefined;
  });
}

const jsonObject = parser('a JSON object, such as {"name": "value"}', (text) => {
  try {
    const value = JSON.parse(text);
    return value && typeof value === "object" && !Array.isArray(value)
      ? value as object
      : undefined;
  } catch {
    return undefined;
  }
});

const origin = parser("an address with no path, such as https://play.example.com", (text) => {
  const url = URL.parse(text.trim());
  return url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`
    ? url.origin
    : undefined;
});

/** A flag that may be repeated. Its variable holds a list, as `PATH` does. */
function repeatable(usage: string, description: string): Option {
  const option = flag(usage, `${description} (repeatable)`);
  return option.argParser((text, earlier: string[] = []) => [
    ...earlier,
    ...text === Deno.env.get(option.envVar!) ? text.split(delimiter).filter(Boolean) : [text],
  ]);
}

export const FLAGS = {
  seed: flag("--seed <n>", "the world's seed (default: random for play, or else 0)")
    .argParser(integer(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER)),
  options: flag("--options <json>", "the options that the game declares").argParser(jsonObject),
  mods: repeatable("--mods <dir>", "a folder of mods and zips, or one of either"),
  modConfig: flag("--mod-config <file>", "YAML that switches off, orders and sets up mods"),
  trust: repeatable("--trust <id>", "run this mod outside the sandbox"),
  saves: flag("--saves <dir>", "the saves folder (default: in the user data folder)"),
  games: flag("--games <dir>", "a folder in which an author may make and open games"),
  from: new Option("--from <game>", "start from a built-in game, or from `empty`"),
  script: new Option("--script <file>", "read requests from a file instead of stdin"),
  game: new Option(
    "--game <game>",
    "the game, where no argument names it (default for a mod: the game that it lies in or " +
      "requires, built in or in a folder here, or else the one in this folder, or farm)",
  ),
  name: flag("--name <name>", "what the other players see"),
  spectate: new Option("--spectate", "watch, and take no seat"),
  ticks: new Option("--ticks <n>", "how long to play").default(2000)
    .argParser(integer(1, Number.MAX_SAFE_INTEGER)),
  replay: new Option("--replay <file>", "run a replay or a save instead of random play"),
  picture: new Option("-o, --out <file>", "where to write it (default: print the text)")
    .argParser(parser("a .png or .txt file", (text) => text.match(/.*\.(png|txt)$/is)?.input)),
  ticksFirst: new Option("--ticks <n>", "how long to run first").default(0)
    .argParser(integer(0, Number.MAX_SAFE_INTEGER)),
  scale: new Option("--scale <n>", "how much to enlarge a picture").default(1)
    .argParser(integer(1, 64)),
  room: new Option("--room <id>", "draw this room"),
  layer: new Option("--layer <layer>", "a room's look, or its depths, walls, water and triggers")
    .choices(["look", "meaning"]),
  whole: new Option("--whole", "show the whole map instead of the camera's view"),
  play: new Option("--play", "also play at random, looking for faults and desyncs"),
  runs: new Option("--runs <n>", "with --play: how many seeds to try").default(3)
    .argParser(integer(1, 1_000_000)),
  ticksEach: new Option("--ticks <n>", "with --play: how long to play each").default(2000)
    .argParser(integer(1, 100_000)),
  defectFile: new Option(
    "-o, --out <file>",
    "with --play: where to write a replay of what is found",
  )
    .default("check.replay.json"),
  deadEnds: new Option("--dead-ends", "look for a state from which the game cannot be won"),
  ignoreLosses: new Option("--ignore-losses", "look for dead ends other than outright losses")
    .implies({ deadEnds: true }),
  shortest: new Option("--shortest", "find the win with the fewest steps, which takes longer"),
  states: new Option("--states <n>", "the most states to meet").default(DEFAULT_BUDGET.states)
    .argParser(integer(1, MAX_STATES)),
  seconds: new Option("--seconds <n>", "the longest to search").default(DEFAULT_BUDGET.seconds)
    .argParser(integer(1, Number.MAX_SAFE_INTEGER)),
  web: new Option("--web", "as a static site"),
  binary: new Option("--binary", "as one executable"),
  desktop: new Option("--desktop", "as an app with a window of its own"),
  target: new Option("--target <triple...>", "the systems to compile for (default: this one)")
    .choices([...TARGETS, "all"]),
  noCompile: new Option("--no-compile", "write the script that would be compiled"),
  packed: new Option("-o, --out <path>", "a game's folder (default: in dist), or a mod's zip"),
  replayFile: new Option("-o, --out <file>", "where to write the replay"),
  port: flag("--port <n>", `0 for any free one (default: ${DEFAULT_PORT} if it is free)`)
    .argParser(integer(0, 65535)),
  token: flag("--token <token>", "the author's token (default: kept in .token in the saves folder)")
    .argParser(parser(
      "letters, digits and . _ ~ -",
      (text) => /^[\w.~-]+$/.test(text) ? text : undefined,
    )),
  paused: flag("--paused", "advance only when stepped"),
  player: flag("--player", "let the agent play but not author"),
  actor: flag("--actor <id>", "whom the agent acts as (default: the game's first actor)"),
  viewer: flag("--viewer", "also serve the viewer, and write its address to stderr"),
  allTools: flag("--all-tools", "list every method as an MCP tool"),
  hideTools: repeatable("--hide-tools <mod>", "keep this mod's methods from agents, or * for all"),
  text: new Option("--text", "play a typed game in this terminal, or from piped lines"),
  strudel: flag("--strudel <file>", "the add-on that plays Strudel patterns"),
  narrator: flag(
    "--narrator <url>",
    "an OpenAI-compatible endpoint, for lines the parser cannot place",
  ),
  narratorModel: flag(
    "--narrator-model <name>",
    "the model to ask there (any key is read from TICKWRIGHT_NARRATOR_KEY)",
  ),
  narratorTimeout: flag("--narrator-timeout <seconds>", "how long to wait for it").default(15)
    .argParser(integer(1, 600)),
  tools: flag("--tools", "offer the editor and the developer panel"),
  noOpen: flag("--no-open", "do not open a browser"),
  slot: flag("--slot <name>", "the slot to resume and autosave").default("autosave"),
  new: new Option("--new", "start over, keeping the slot's save under another name"),
  databaseDir: flag(
    "--database-dir <dir>",
    "the embedded database's folder (default: in the user data folder)",
  ),
  host: flag("--host <address>", "the address to listen on").default("127.0.0.1"),
  hubPort: flag("--port <n>", "0 for any free one").default(7430).argParser(integer(0, 65535)),
  url: flag("--url <origin>", "where players reach the hub").argParser(origin),
  nodeUrl: flag("--node-url <origin>", "where they reach this process, of several").argParser(
    origin,
  ),
  proxies: flag("--proxies <n>", "how many proxies in front add to X-Forwarded-For").default(0)
    .argParser(integer(0, 10)),
  hub: flag("--hub <url>", "a hub, for cloud saves and ranked runs").argParser(origin),
  hubToken: flag("--hub-token <token>", "of your account there (default: the last, or a guest's)")
    .argParser(parser("a token", (text) => text.trim().match(/^[!-~]+$/)?.[0])),
} as const;
