import { formatProblem, LoadError } from "../engine/content/problem.ts";
import type { Engine } from "../engine/engine.ts";
import type { Choices } from "../engine/mods/choices.ts";
import { Refusal } from "../engine/plugin/refusal.ts";
import { SET_ASIDE } from "../engine/save/restore.ts";
import { messageOf } from "../engine/sim/fault.ts";
import type { World } from "../engine/sim/world.ts";
import { equal } from "../engine/world/json.ts";
import type { Host } from "./host.ts";
import type { Edition, Library } from "./library.ts";
import { draftFor } from "./write_back.ts";

export interface Reloaded {
  /** False if the world had these very files and choices already. */
  changed: boolean;
  differences: string[];
  warnings: string[];
}

const MAX_LINES = 100;

/** Carries a host's worlds over to new versions of the game's files, one attempt at a time. */
export class Reloader {
  /** Why the files as they stand are not in use. */
  errors: string[] = [];
  /** Set while the game has yet to start. It starts it, or throws and changes nothing. */
  start: ((engine: Engine) => void) | undefined;
  /** What the default world was last carried over to. */
  #followed: Engine;

  constructor(private host: Host, readonly library: Library) {
    this.#followed = host.engine;
  }

  /** Loads the game for `start`. If either throws, each later attempt tries `start` again. */
  async open(start: (engine: Engine) => void): Promise<void> {
    this.start = start;
    this.#takeUp(await this.library.load(), this.host.worlds.main, true);
  }

  /** For when a file may have changed. Any errors are shown, not thrown. */
  async follow(): Promise<void> {
    const { main } = this.host.worlds;
    await this.#attempt(main, (engine) => engine !== this.#followed).catch(() => {});
  }

  reload(world: World): Promise<Reloaded> {
    return this.#attempt(world, (engine) => this.#lags(world, engine));
  }

  /** Reloads with other choices, and keeps them if that works. */
  configure(world: World, revise: (choices: Choices) => Choices): Promise<Reloaded> {
    return this.#inTurn(async () => {
      const choices = revise(this.library.choices);
      try {
        const edition = await this.library.load(choices);
        const reloaded = this.#takeUp(edition, world, this.#lags(world, edition.engine));
        this.library.choose(choices);
        return reloaded;
      } catch (error) {
        throw new Refusal(linesOf(error).join("\n"));
      }
    });
  }

  /** Writes a world's edits into the files, which it then follows. The watcher finds nothing new. */
  write(world: World, force: boolean): Promise<{ files: string[]; patched: string[] }> {
    const { library } = this;
    return this.#inTurn(async () => {
      if (!library.shelf.write) {
        throw new Refusal(
          "A built-in game is never written. Edit a copy: game.create with `from`, or " +
            "`tickwright new game NAME --from GAME`.",
        );
      }
      if (world.bundle.edits.length === 0) return { files: [], patched: [] };
      try {
        const { edition, changes, written, patched } = await draftFor(library, world, force);
        this.#checkActors(edition.engine);
        world.fork().reload(edition.engine.bundle, written);
        library.shelf.write(changes);
        this.#takeUp(edition, world, true, written);
        return { files: changes.map(({ path }) => path), patched };
      } catch (error) {
        throw new Refusal(linesOf(error).join("\n"));
      }
    });
  }

  /** Shows why the files cannot be used, until an attempt succeeds. */
  fail(error: unknown): void {
    const errors = linesOf(error);
    if (equal(errors, this.errors)) return;
    this.errors = errors;
    const outcome = this.start
      ? "The game has not started. Fix this, or switch the mod off in the viewer."
      : "Not reloaded: the last good version is still running.";
    this.library.shelf.tell([...errors, outcome].join("\n"));
  }

  #lags(world: World, engine: Engine): boolean {
    const { worlds, timeline } = this.host;
    return (world === worlds.main ? timeline.present() : world).bundle.unedited !== engine.bundle;
  }

  #attempt(world: World, isDue: (engine: Engine) => boolean): Promise<Reloaded> {
    return this.#inTurn(async () => {
      try {
        const edition = await this.library.load();
        return this.#takeUp(edition, world, isDue(edition.engine));
      } catch (error) {
        this.fail(error);
        throw new Refusal(this.errors.join("\n"));
      }
    });
  }

  /** Tokens and connections are made for the actors that there were at the start. */
  #checkActors({ bundle }: Engine): void {
    if (equal(bundle.game.actors, this.host.engine.bundle.game.actors)) return;
    throw new Refusal("The actors in game.yaml cannot change while the game runs. Restart it.");
  }

  #takeUp(edition: Edition, world: World, changed: boolean, written?: string[]): Reloaded {
    const { host, library } = this;
    const { engine } = edition;
    const { bundle } = engine;
    const isMain = world === host.worlds.main;
    this.#checkActors(engine);
    let differences: string[] = [];
    if (this.start) this.start(engine);
    else if (changed) {
      if (isMain) host.scores.ranked?.guard();
      differences = isMain ? host.timeline.reload(bundle, written) : world.reload(bundle, written);
    }

    const known = host.warnings;
    host.engine = engine;
    library.edition = edition;
    if (isMain) this.#followed = engine;
    for (const warning of host.warnings.filter((it) => !known.includes(it))) {
      library.shelf.tell(warning);
    }
    const setAside = differences.filter((line) => line.includes(SET_ASIDE));
    for (const line of setAside) library.shelf.tell(line);
    if (isMain && setAside.length > 0) host.differences = setAside;
    if (written) library.shelf.tell(`Wrote the edits at tick ${world.tick}.`);
    else if (changed && !this.start) library.shelf.tell(`Reloaded at tick ${world.tick}.`);
    else if (this.errors.length > 0) library.shelf.tell("The errors are gone.");
    this.start = undefined;
    this.errors = [];
    return { changed, differences, warnings: host.warnings };
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    return this.host.inTurn(() => {
      if (this.host.reloader === this) return work();
      throw new Refusal("Another game has been opened meanwhile.");
    });
  }
}

function linesOf(error: unknown): string[] {
  if (!(error instanceof LoadError)) return [messageOf(error)];
  const lines = error.problems.slice(0, MAX_LINES).map(formatProblem);
  const more = error.problems.length - lines.length;
  return more > 0 ? [...lines, `…and ${more} more`] : lines;
}
