import { Findings, LoadError, type Problem } from "./content/problem.ts";
import type { Bundle } from "./game/bundle.ts";
import { kitNamesIn, kitPrefix } from "./game/kits.ts";
import { type GameFiles, loadBundle } from "./game/load.ts";
import { folderIn } from "./game/sources.ts";
import type { Choices } from "./mods/choices.ts";
import type { Manifest } from "./mods/manifest.ts";
import { Unreadable } from "./save/format.ts";
import { playBack, readReplay, type Revive } from "./save/playback.ts";
import type { Report } from "./sim/runner.ts";
import { World, type WorldOptions } from "./sim/world.ts";
import { equal } from "./world/json.ts";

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
    /** Every mod that was found: those loaded, in order, then those disabled. */
    readonly installed: readonly Manifest[],
    readonly warnings: readonly Problem[],
    private options: EngineOptions,
  ) {}

  /** Throws `LoadError`, which lists every error in the files. */
  static async load(options: EngineOptions): Promise<Engine> {
    const findings = new Findings();
    const { bundle, installed } = await loadBundle(options, findings);
    return new Engine(bundle, installed, findings.warnings, options);
  }

  createWorld({ snapshot, log = true, ...start }: NewWorld = {}): World {
    const world = World.blank(this.bundle, { log, onReport: this.options.onReport });
    if (snapshot === undefined) world.reset(start);
    else world.loadSnapshot(snapshot);
    return world;
  }

  /**
   * The world at the end of a replay, played with the mods, order and settings that it records.
   * `prepare` gets the world before anything has happened in it. Throws `Unreadable` unless it
   * ends as it was recorded.
   */
  async replay(value: unknown, prepare?: (world: World) => void): Promise<World> {
    const replay = readReplay(value);
    const { options } = this;
    const latest = equal(replay.mods, this.bundle.mods)
      ? this
      : await Engine.load({ ...options, choices: this.#choosing(replay.mods) }).catch((error) => {
        if (!(error instanceof LoadError)) throw error;
        throw new Unreadable(`The game does not load with the replay's mods:\n${error.message}`);
      });
    // Code that comes out of a replay is anyone's, so it is never trusted.
    const revive: Revive = async (mods, sources) =>
      (await Engine.load({
        ...options,
        game: folderIn(sources, "game"),
        mods: mods.map(({ id }) => folderIn(sources, id)),
        kits: new Map([
          ...options.kits ?? [],
          ...kitNamesIn(sources).map((name) => [name, folderIn(sources, kitPrefix(name))] as const),
        ]),
        choices: this.#choosing(mods),
        trust: [],
        hollowAssets: true,
      })).bundle;
    const host = { log: true, onReport: options.onReport };
    return playBack(replay, latest.bundle, revive, host, prepare);
  }

  #choosing(mods: Bundle["mods"]): Choices {
    const order = mods.map(({ id }) => id);
    return {
      order,
      disabled: this.installed.map(({ id }) => id).filter((id) => !order.includes(id)),
      settings: Object.fromEntries(mods.map(({ id, settings }) => [id, settings])),
    };
  }
}
