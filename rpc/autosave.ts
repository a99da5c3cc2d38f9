import type { Host } from "./host.ts";

const INTERVAL_MS = 3000;
/** Saving stops the game, so a large world is saved less often: at most this share of the time. */
const TIME_SHARE = 0.02;

/** Saves a host's default world soon after it changes: its present, whatever moment is on show. */
export class Autosave {
  #timer: ReturnType<typeof setTimeout> | undefined;
  #interval = INTERVAL_MS;

  constructor(private host: Host, private slot: string) {
    host.worlds.main.subscribe(() => this.#schedule());
  }

  /** Saves now if anything has changed. False if that failed; it is then tried again later. */
  flush(): boolean {
    if (this.#timer === undefined) return true;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const began = performance.now();
    try {
      this.host.saves.write(this.slot, this.host.timeline.present());
      this.#interval = Math.max(INTERVAL_MS, (performance.now() - began) / TIME_SHARE);
      return true;
    } catch (error) {
      this.host.onError(`Progress is not being saved. ${(error as Error).message}`);
      this.#schedule();
      return false;
    }
  }

  #schedule(): void {
    this.#timer ??= setTimeout(() => this.flush(), this.#interval);
  }
}
