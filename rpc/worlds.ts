import { show } from "../engine/content/problem.ts";
import { Refusal } from "../engine/plugin/refusal.ts";
import type { Checkpoint, World } from "../engine/sim/world.ts";
import { badParam } from "./errors.ts";
import { MAX_CHECKPOINTS, MAX_WORLDS } from "./limits.ts";

export const DEFAULT_WORLD = "main";

export interface OpenWorld {
  readonly world: World;
  /** What it was last created or reset with. */
  options: object | undefined;
  readonly checkpoints: Set<string>;
  /** Each is called when the world closes. */
  readonly closers: Set<() => void>;
}

/** The open worlds and their checkpoints, by id. An id is never used twice. */
export class Worlds {
  readonly #open = new Map<string, OpenWorld>();
  readonly #checkpoints = new Map<string, { checkpoint: Checkpoint; owner: OpenWorld }>();
  #lastWorld = 0;
  #lastCheckpoint = 0;

  constructor(readonly main: World, options: object | undefined) {
    this.#keep(DEFAULT_WORLD, main, options);
  }

  get ids(): string[] {
    return [...this.#open.keys()];
  }

  has(id: string): boolean {
    return this.#open.has(id);
  }

  get(id: string): OpenWorld {
    const open = this.#open.get(id);
    if (open) return open;
    throw badParam("world", `there is no open world ${show(id)}. world.list names them.`);
  }

  add(make: () => World, options: object | undefined): string {
    if (this.#open.size >= MAX_WORLDS) {
      throw new Refusal(`At most ${MAX_WORLDS} worlds can be open. Close one with world.close.`);
    }
    const world = make();
    return this.#keep(`w${++this.#lastWorld}`, world, options);
  }

  close(id: string): void {
    if (id === DEFAULT_WORLD) throw new Refusal("The default world cannot be closed.");
    const { checkpoints, closers } = this.get(id);
    this.#open.delete(id);
    for (const checkpoint of checkpoints) this.#checkpoints.delete(checkpoint);
    for (const closer of closers) closer();
  }

  /** Leaves only the default world, with no checkpoints or options. */
  clear(): void {
    for (const id of this.ids.filter((it) => it !== DEFAULT_WORLD)) this.close(id);
    const main = this.get(DEFAULT_WORLD);
    for (const checkpoint of main.checkpoints) this.release(checkpoint);
    main.options = undefined;
  }

  checkpoint(worldId: string): string {
    if (this.#checkpoints.size >= MAX_CHECKPOINTS) {
      throw new Refusal(
        `At most ${MAX_CHECKPOINTS} checkpoints can be held. Free one with world.release.`,
      );
    }
    const owner = this.get(worldId);
    const id = `c${++this.#lastCheckpoint}`;
    this.#checkpoints.set(id, { checkpoint: owner.world.checkpoint(), owner });
    owner.checkpoints.add(id);
    return id;
  }

  held(id: string): { checkpoint: Checkpoint; owner: OpenWorld } {
    const held = this.#checkpoints.get(id);
    if (held) return held;
    throw badParam("checkpoint", `there is no checkpoint ${show(id)}. Was it released?`);
  }

  release(id: string): void {
    this.held(id).owner.checkpoints.delete(id);
    this.#checkpoints.delete(id);
  }

  #keep(id: string, world: World, options: object | undefined): string {
    this.#open.set(id, { world, options, checkpoints: new Set(), closers: new Set() });
    return id;
  }
}
