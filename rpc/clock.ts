import type { World } from "../engine/sim/world.ts";
import { SLICE_MS } from "./limits.ts";

/** After a longer stall, such as a laptop's sleep, the lost time is let go. */
const MAX_LAG_MS = 250;

/** Steps a world in real time, at its game's tick rate. */
export class Clock {
  #timer: ReturnType<typeof setTimeout> | undefined;
  #rate = 0;

  constructor(private world: World, private onError: (error: unknown) => void) {}

  /** Starts or stops. Call it again after a reload, which may have changed the tick rate. */
  run(running: boolean): void {
    const tickRate = running ? this.world.bundle.game.tickRate : 0;
    if (tickRate === this.#rate) return;
    this.#rate = tickRate;
    clearTimeout(this.#timer);
    if (tickRate === 0) return;
    const period = 1000 / tickRate;
    // Each tick is due a period after the last was due, not after it ran, so lateness never adds up.
    let due = performance.now() + period;
    const beat = (): void => {
      const now = performance.now();
      due = Math.max(due, now - MAX_LAG_MS);
      for (; due <= now && performance.now() < now + SLICE_MS; due += period) this.#tick();
      this.#timer = setTimeout(beat, Math.max(0, Math.ceil(due - performance.now())));
    };
    this.#timer = setTimeout(beat, period);
  }

  #tick(): void {
    try {
      this.world.step();
    } catch (error) {
      this.onError(error);
    }
  }
}
