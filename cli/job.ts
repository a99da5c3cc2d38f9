/** What the launcher, which reads flags, and the confined worker, which runs the game, exchange. */
import type { HubOptions } from "../hub/mod.ts";
import type { AgentSettings } from "../rpc/mcp/settings.ts";
import type { Role } from "../rpc/method.ts";
import type { EndpointSettings } from "../rpc/narrator/endpoint.ts";
import type { Site } from "../rpc/transports/server.ts";
import type { PackedFolder, Parcel } from "../rpc/worker/parcel.ts";
import type { Toolset } from "./editor/toolset.ts";
import type { Product } from "./pack/product.ts";

export interface DiskFolder {
  /** As the user wrote it. */
  name: string;
  /** Absolute, with links resolved. */
  path: string;
}

/** A folder inside the bundled entry. */
export type { PackedFolder };

export interface GameJob {
  /** A packed game brings the kits and the choice of mods that it was packed with. */
  game: DiskFolder | PackedFolder & Partial<Pick<Parcel, "kits" | "choices">>;
  /** Each is a folder of mods, one mod, or one zip. */
  mods: DiskFolder[];
  trust: string[];
  /** The file given with `--mod-config`. */
  modConfig: DiskFolder | undefined;
}

export interface WorldJob extends GameJob {
  seed: number | undefined;
  options: object | undefined;
}

/** A game that runs for clients. */
export interface HostJob extends WorldJob {
  saves: string;
  /** Whether its `game.yaml` and `content` may be written. */
  editable: boolean;
  /** Whether the viewer offers an author the editor and the developer panel. */
  tools: boolean;
  /** With `--games`: where games are made and found. */
  studio: { folder: DiskFolder; builtIn: Record<string, GameJob["game"]> } | undefined;
  narrator: EndpointSettings | undefined;
}

export interface RpcJob extends HostJob {
  script: string | undefined;
}

export interface ServeJob extends HostJob {
  site: Site;
  port: number;
  token: string | undefined;
  paused: boolean;
  agents: AgentSettings;
}

/** With the viewer, it is a `ServeJob` too. */
export interface McpJob extends HostJob {
  role: Role;
  actor: string | undefined;
  agents: AgentSettings;
}

export interface TextJob extends HostJob {
  slot: string;
  fresh: boolean;
  hub: { url: string; token: string | undefined } | undefined;
}

export interface PlayJob extends ServeJob, TextJob {
  open: boolean;
}

export interface ReplayJob extends GameJob {
  /** A replay or a save. */
  text: string;
}

export interface JoinJob extends GameJob {
  /** The address of the match's relay, with the ticket that an invite was traded for. */
  socket: string;
}

export interface PlayCheck {
  runs: number;
  /** In each run. */
  ticks: number;
  /** Written only if something is found. */
  out: DiskFolder;
}

export interface CheckJob extends WorldJob {
  toolset: Toolset;
  play: PlayCheck | undefined;
}

export interface SolveJob extends WorldJob {
  deadEnds: boolean;
  ignoreLosses: boolean;
  shortest: boolean;
  states: number;
  seconds: number;
  out: DiskFolder | undefined;
}

export interface TestJob extends GameJob {
  /** The one mod to test. It is among `mods` too. */
  subject: DiskFolder | undefined;
  /** Whether to leave out the scenarios of the game and of the mods that it comes with. */
  givenOnly: boolean;
}

export interface PackJob extends GameJob {
  /** The one mod to pack in place of the game. It is among `mods` too. */
  subject: DiskFolder | undefined;
}

export interface TypesJob extends GameJob {
  toolset: Toolset;
  /** The game's folder, or that of a mod which is among `mods` too. */
  subject: DiskFolder;
}

export interface NewJob extends Omit<GameJob, "game"> {
  toolset: Toolset;
  /** Where to make it. */
  room: DiskFolder;
  /** For a mod, its game; without one, a game is made. */
  game: GameJob["game"] | undefined;
  /** For a game, what to start from. Without this, the plain template. */
  from?: GameJob["game"] | "empty";
  /** The commands to type next. */
  next: string[];
}

export interface ExplainJob extends WorldJob {
  kind: string;
  id: string;
}

export interface ProfileJob extends WorldJob {
  ticks: number;
  /** A replay or a save, to run instead of random play. */
  recording: string | undefined;
}

/** A Tiled map with all that it names, each under its path on disk after `assets/`. */
export interface MapFile {
  entry: string;
  files: Record<string, Uint8Array>;
  /** What messages call each file. */
  names: Record<string, string>;
  tileSize: number;
  /** In tiles. */
  width: number;
  height: number;
  /** What its picture takes in, in pixels. */
  frame: { x: number; y: number; width: number; height: number };
}

export interface RenderJob extends WorldJob {
  /** To draw in place of the game, which is then empty. */
  map?: MapFile;
  /** A `.png` or `.txt` file. Without one, the text is printed. */
  out: DiskFolder | undefined;
  ticks: number;
  scale: number;
  whole: boolean;
  /** To draw in place of where the game starts. */
  room?: string;
  layer?: "look" | "meaning";
}

export interface HubJob {
  /** The address of `commands/hub.ts`. No import names it, so no bundle takes it in. */
  module: string;
  games: GameJob["game"][];
  settings: Omit<HubOptions, "games" | "site" | "onError">;
  site: HubOptions["site"];
  /** Besides reading its games. */
  needs: Record<"read" | "write" | "net", string[]>;
  game: undefined;
  mods: never[];
  modConfig: undefined;
}

export type Job =
  | { command: "hub" } & HubJob
  | { command: "render" } & RenderJob
  | { command: "explain" } & ExplainJob
  | { command: "profile" } & ProfileJob
  | { command: "solve" } & SolveJob
  | { command: "check" } & CheckJob
  | { command: "test" } & TestJob
  | { command: "pack" } & PackJob
  | { command: "types" } & TypesJob
  | { command: "new" } & NewJob
  | { command: "replay" } & ReplayJob
  | { command: "join" } & JoinJob
  | { command: "rpc" } & RpcJob
  | { command: "mcp" } & (McpJob | McpJob & ServeJob)
  | { command: "serve" } & ServeJob
  | { command: "text" } & TextJob
  | { command: "play" } & PlayJob;

export type ToWorker = { job: Job } | { stop: true };
export type FromWorker =
  /** No more code will be imported. */
  | { loaded: true }
  /** The viewer is ready to be opened here. */
  | { address: string }
  | { product: Product }
  | { exit: number };
