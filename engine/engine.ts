import { Findings, type Problem } from "./content/problem.ts";
import type { Bundle } from "./game/bundle.ts";
import { type GameFiles, loadBundle } from "./game/load.ts";
import { playBack, readReplay } from "./save/playback.ts";
import type { Report } from "./sim/runner.ts";
import { World, type WorldOptions } from "./sim/world.ts";

export interface EngineOptions extends GameFiles {
  /** Hears of each fault and each `ctx.log`, in any of the engine's worlds. */
  onReport?: (report: Report) => void;
}

export interface NewWorld extends WorldOptions {
  /** Start from what `world.snapshot` gave, instead of from a seed and options. */
  snapshot?: unknown;
  /** Whether to keep the command log that a replay needs. Defaults to true. */
  log?: boolean;
}

/** A loaded game with its mods, from which worlds are made. */
export class Engine {
  private constructor(
    readonly bundle: Bundle,
    readonly warnings: readonly Problem[],
    private onReport: EngineOptions["onReport"],
  ) {}

  /** Throws `LoadError`, which lists every error in the files. */
  static async load(options: EngineOptions): Promise<Engine> {
    const findings = new Findings();
    return new Engine(await loadBundle(options, findings), findings.warnings, options.onReport);
  }

  createWorld({ snapshot, log = true, ...start }: NewWorld = {}): World {
    const world = this.#blank(log);
    if (snapshot === undefined) world.reset(start);
    else world.loadSnapshot(snapshot);
    return world;
  }

  /** The world at the end of a replay. Throws `Unreadable` unless it ends as it was recorded. */
  replay(replay: unknown): World {
    const world = this.#blank(true);
    playBack(world, readReplay(replay));
    return world;
  }

  #blank(log: boolean): World {
    return World.blank(this.bundle, { log, onReport: this.onReport });
  }
}
