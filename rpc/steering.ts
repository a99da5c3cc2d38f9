import type { Scene } from "../engine/scene/scene.ts";
import { Refusal } from "../engine/plugin/refusal.ts";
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
    }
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
  }
}
