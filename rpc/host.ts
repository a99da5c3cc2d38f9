import { formatProblem } from "../engine/content/problem.ts";
import type { Engine } from "../engine/engine.ts";
import type { World } from "../engine/sim/world.ts";
import { Audience } from "./audience.ts";
import type { Conductor } from "./conductor.ts";
import type { Library } from "./library.ts";
import type { Method } from "./method.ts";
import type { EndpointSettings } from "./narrator/endpoint.ts";
import { Narrator } from "./narrator/narrator.ts";
import { Reloader } from "./reloader.ts";
import { Saves, type Storage } from "./saves.ts";
import { LocalScores, type Scoreboard } from "./scores.ts";
import type { Steering } from "./steering.ts";
import type { Opened, Studio } from "./studio.ts";
import { methodTable } from "./table.ts";
import { Timeline } from "./timeline.ts";
import { Worlds } from "./worlds.ts";

export interface HostOptions {
  engine: Engine;
  /** The default world, and the options that it was started with. */
  world: World;
  options?: object;
  storage: Storage;
  /** Where the engine came from. Without it, the host cannot reload. */
  library?: Library;
  /** Where lines go that a parser cannot place. */
  narrator?: EndpointSettings;
  /** False in a shipped game, whose player is an author only so as to save and choose mods. */
  tools?: boolean;
  /** Hears of an error that is no client's doing. */
  onError(error: unknown): void;
}

/** What all the connections to one game share. */
export class Host {
  /** The newest version of the game that loaded. A world may have an older one. */
  engine: Engine;
  /** How the game and its mods had changed since the default world's save was written. */
  differences: string[] = [];
  reloader: Reloader | undefined;
  /** Without it, the host keeps to its one game. */
  studio: Studio | undefined;
  /** With one, players' commands go through it, and nothing else moves the default world. */
  conductor: Conductor | undefined;
  readonly narrator: Narrator | undefined;
  readonly timeline: Timeline;
  readonly tools: boolean;
  /** Each is called when the host's condition may have changed. */
  readonly watchers = new Set<() => void>();
  /** Of the viewers that have steered. */
  readonly steerings: Set<Steering> = new Set();
  readonly worlds: Worlds;
  saves: Saves;
  scores: Scoreboard;
  readonly onError: (error: unknown) => void;
  readonly audience: Audience = new Audience(() => this.announce());
  /** The slot that the default world is saved in as it is played, if there is one. */
  autosaveSlot: string | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(given: HostOptions) {
    const { engine, world, options, storage, library, narrator, tools = true, onError } = given;
    this.tools = tools;
    this.engine = engine;
    this.worlds = new Worlds(world, options);
    this.saves = new Saves(storage);
    this.scores = new LocalScores(storage);
    this.onError = onError;
    this.narrator = narrator &&
      new Narrator(narrator, (problem) => onError(`The narrator was passed over: ${problem}.`));
    this.timeline = new Timeline(world, () => this.announce());
    this.reloader = library && new Reloader(this, library);
  }

  /** The default world's. */
  get methods(): ReadonlyMap<string, Method> {
    return this.methodsOf(this.worlds.main);
  }

  methodsOf(world: World): ReadonlyMap<string, Method> {
    return methodTable(world.bundle.registry);
  }

  get warnings(): string[] {
    return this.engine.warnings
      .map((warning) => formatProblem({ ...warning, message: `warning: ${warning.message}` }));
  }

  /** Runs another game from now on. The default world stays the same object, so all follow. */
  adopt({ engine, library, storage, world, differences = [] }: Opened): void {
    this.worlds.clear();
    this.engine = engine;
    this.saves = new Saves(storage);
    this.scores = new LocalScores(storage);
    this.reloader = new Reloader(this, library);
    this.differences = differences;
    this.timeline.restart(world.checkpoint());
  }

  /** Whatever reads or writes the game's files waits for the last that did. */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {}).then(() => this.announce()).catch(this.onError);
    return done;
  }

  announce(): void {
    for (const watcher of this.watchers) watcher();
  }
}
