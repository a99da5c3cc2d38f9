import type { Host } from "./host.ts";
import { Steering } from "./steering.ts";

const INTERVAL_MS = 3000;
/** Saving stops the game, so a large world is saved less often: at most this share of the time. */
const TIME_SHARE = 0.02;

/**
 * Saves a host's default world soon after it changes: its present, whatever moment is on show. A
 * game's `autosave` says how many ticks may go by first.
 */
export class Autosave {
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isDirty = false;
  /** By `performance.now`, when the last save will have had no more than its share. */
  #earliest = 0;
  #lastTick: number;
  #unsavedTicks = 0;

  /** `prepare` may change the world just before it is saved. */
  constructor(private host: Host, private slot: string, private prepare?: () => void) {
    this.#lastTick = host.worlds.main.tick;
    host.worlds.main.subscribe(() => this.#notice());
  }

  /** Saves now if anything has changed. False if that failed; it is then tried again later. */
  flush(): boolean {
    if (!this.#isDirty) return true;
    this.prepare?.();
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const began = performance.now();
    try {
      const { host } = this;
      host.saves.write(this.slot, Steering.atRest(host, host.timeline.present()));
      this.#earliest = began + (performance.now() - began) / TIME_SHARE;
      [this.#isDirty, this.#unsavedTicks] = [false, 0];
      return true;
    } catch (error) {
      this.host.onError(`Progress is not being saved. ${(error as Error).message}`);
      this.#schedule(INTERVAL_MS);
      return false;
    }
  }

  #notice(): void {
    const { tick, bundle: { game: { autosave } } } = this.host.worlds.main;
    const isTick = tick === this.#lastTick + 1;
    [this.#isDirty, this.#lastTick] = [true, tick];
    if (!isTick || autosave === undefined) this.#schedule(INTERVAL_MS);
    else if (++this.#unsavedTicks >= autosave) this.#schedule(0);
  }

  #schedule(ms: number): void {
    const rest = this.#earliest - performance.now();
    this.#timer ??= setTimeout(() => this.flush(), Math.max(ms, rest));
  }
}
