import type { Engine } from "../engine/engine.ts";
import type { World } from "../engine/sim/world.ts";
import type { Method } from "./method.ts";
import { Saves, type Storage } from "./saves.ts";
import type { Subscription } from "./subscription.ts";
import { methodTable } from "./table.ts";
import { Worlds } from "./worlds.ts";

export interface HostOptions {
  engine: Engine;
  /** The default world, and the options that it was started with. */
  world: World;
  options?: object;
  storage: Storage;
  /** Hears of an error that is no client's doing. */
  onError(error: unknown): void;
}

/** What all the connections to one game share. */
export class Host {
  readonly engine: Engine;
  readonly methods: ReadonlyMap<string, Method>;
  readonly worlds: Worlds;
  readonly saves: Saves;
  readonly onError: (error: unknown) => void;
  /** Hears how many are being sent the default world's scene, whenever that changes. */
  onViewers: ((count: number) => void) | undefined;
  readonly #viewers = new Set<Subscription>();

  constructor({ engine, world, options, storage, onError }: HostOptions) {
    this.engine = engine;
    this.methods = methodTable(engine.bundle.registry);
    this.worlds = new Worlds(world, options);
    this.saves = new Saves(storage);
    this.onError = onError;
  }

  addViewer(viewer: Subscription): void {
    this.#viewers.add(viewer);
    this.onViewers?.(this.#viewers.size);
  }

  removeViewer(viewer: Subscription): void {
    if (this.#viewers.delete(viewer)) this.onViewers?.(this.#viewers.size);
  }
}
