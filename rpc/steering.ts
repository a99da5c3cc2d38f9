import type { Scene } from "../engine/scene/scene.ts";
import { Refusal } from "../engine/plugin/refusal.ts";
import type { World } from "../engine/sim/world.ts";
import type { Host } from "./host.ts";

type Params = Record<string, unknown>;

/** The analogue controls that one viewer holds, which it cannot let go of once it is cut off. */
export class Steering {
  readonly #held = new Map<string, { params: Params; actor: string }>();

  constructor(private host: Host) {}

  /** Hears of each command that the viewer has run in the default world. */
  note({ controls }: Scene, method: string, params: Params, actor: string): void {
    if (!params.x && !params.y) this.#held.delete(method);
    else if (Object.values(controls).some((it) => it.stick && it.method === method)) {
      this.#held.set(method, { params, actor });
      this.host.steerings.add(this);
    }
  }

  /** The world as it is to be saved: nobody who loads it will be holding these keys. */
  static atRest(host: Host, world: World): World {
    const held = [...host.steerings].flatMap((steering) => [...steering.#held]);
    if (held.length === 0 || world !== host.worlds.main) return world;
    const copy = world.fork();
    for (const [method, { params, actor }] of held) {
      if (!copy.bundle.registry.methods.has(method) || !copy.actors.includes(actor)) continue;
      try {
        copy.call(method, { ...params, x: 0, y: 0 } as never, actor);
      } catch (error) {
        if (!(error instanceof Refusal)) host.onError(error);
      }
    }
    return copy;
  }

  release(): void {
    const { worlds: { main }, timeline, conductor, onError } = this.host;
    for (const [method, { params, actor }] of this.#held) {
      // The past takes no commands, and a reload may have taken this one away.
      if (timeline.inPast || !main.bundle.registry.methods.has(method)) continue;
      const zeros = { ...params, x: 0, y: 0 } as never;
      try {
        if (conductor) conductor.submit(method, zeros).catch(() => {});
        else main.call(method, zeros, actor);
      } catch (error) {
        if (!(error instanceof Refusal)) onError(error);
      }
    }
    this.#held.clear();
    this.host.steerings.delete(this);
  }
}
