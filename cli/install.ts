import type { Site } from "../rpc/transports/server.ts";
import type { WorkerSite } from "../rpc/worker/site.ts";
import type { Toolset } from "./editor/toolset.ts";
import type { GameJob } from "./job.ts";
import type { Release } from "./released.ts";
import type { AppWindow } from "./window.ts";

/** What differs between running from a checkout and from the bundled entry. */
export interface Install {
  /** What relative paths start from. */
  cwd: string;
  /** The built-in games, by name. */
  games: ReadonlyMap<string, GameJob["game"]>;
  /** The module that runs `worker.ts`. */
  worker: URL;
  site(minify?: boolean): Promise<Site>;
  /** The page that runs the engine in a Worker, for any game. */
  workerSite(): Promise<WorkerSite>;
  /** The hub's command, and the folders of code that it reads. The bundled entry has none. */
  hub?(): { module: string; sources: string[] };
  /** The pages of `docs`, by name. */
  manual(): Record<string, string>;
  toolset(): Promise<Toolset>;
  /** `bundled.ts`, bundled: what a packed game's program is made of. */
  code(): Promise<string>;
  /** In a packed game's program: which game, and the folder that the program is in. */
  release?: Release & { home: string };
  window?(): AppWindow;
  /** What the user types to run this program. */
  invocation: string;
}
