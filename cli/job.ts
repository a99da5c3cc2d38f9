/** What the launcher, which reads flags, and the confined worker, which runs the game, exchange. */
import type { Site } from "../rpc/transports/server.ts";

export interface DiskFolder {
  /** As the user wrote it. */
  name: string;
  /** Absolute, with links resolved. */
  path: string;
}

/** A folder inside the bundled entry. Its files are in base64. */
export interface PackedFolder {
  name: string;
  files: Record<string, string>;
}

export interface GameJob {
  game: DiskFolder | PackedFolder;
  mods: DiskFolder[];
  trust: string[];
}

export interface WorldJob extends GameJob {
  seed: number | undefined;
  options: object | undefined;
}

export interface RpcJob extends WorldJob {
  saves: string;
  script: string | undefined;
}

export interface ServeJob extends WorldJob {
  saves: string;
  site: Site;
  port: number;
  token: string | undefined;
  paused: boolean;
}

export interface PlayJob extends ServeJob {
  slot: string;
  fresh: boolean;
  open: boolean;
}

export interface ReplayJob extends GameJob {
  /** A replay or a save. */
  text: string;
}

export type Job =
  | { command: "check" } & WorldJob
  | { command: "replay" } & ReplayJob
  | { command: "rpc" } & RpcJob
  | { command: "serve" } & ServeJob
  | { command: "play" } & PlayJob;

export type ToWorker = { job: Job } | { stop: true };
export type FromWorker =
  /** No more code will be imported. */
  | { loaded: true }
  /** The viewer is ready to be opened here. */
  | { address: string }
  | { exit: number };
