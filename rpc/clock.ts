import type { World } from "../engine/sim/world.ts";
import { Absence, type Presence, type Watch } from "./absence.ts";
import { SLICE_MS } from "./limits.ts";

/** After a longer stall the lost ticks are let go. A game with `away` is owed a sleep's. */
const MAX_LAG_MS = 250;
/** Each break in a catch-up costs a scene, so these are longer than other slices. */
const CATCH_UP_MS = 3 * SLICE_MS;

/** Steps a world in real time, at its game's tick rate and speed, once it has caught up. */
export class Clock {
  readonly #absence: Absence;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #unsubscribe: (() => void) | undefined;
  #presence: Presence = "frozen";
  /** Milliseconds to a tick; 0 while none is due. */
  #period = 0;
  #due = 0;
  #isOwed = false;
  #isStale = false;

  constructor(
    private world: World,
    private onError: (error: unknown) => void,
    watch: Watch = () => ({ now: Date.now(), steady: performance.now() }),
  ) {
    this.#absence = new Absence(world, watch);
  }

  /** Starts or stops. */
  run(running: boolean, presence: Presence = running ? "present" : "frozen"): void {
    this.#presence = presence;
    if (running) this.#unsubscribe ??= this.world.subscribe(() => this.#followSoon());
    else this.#unsubscribe = void this.#unsubscribe?.();
    this.#follow();
  }

  /** Puts the real time in a world that is about to be saved. */
  mark(): void {
    this.#guard(() => this.#absence.keep());
  }

  #has(plugin: string): boolean {
    return this.world.bundle.registry.plugins.get(plugin)?.isMod === false;
  }

  /** Not at once, since the world is in the middle of telling its listeners. */
  #followSoon(): void {
    if (this.#isStale) return;
    this.#isStale = true;
    queueMicrotask(() => {
      this.#isStale = false;
      this.#follow();
    });
  }

  /** Takes up the world's rate and its debt, which any command, load or reload may change. */
  #follow(): void {
    const { world } = this;
    const isRunning = this.#unsubscribe !== undefined;
    const speed = !isRunning ? 0 : this.#has("speed") ? world.call("speed.current") : 1;
    const rate = speed * world.bundle.game.tickRate;
    const period = rate > 0 ? 1000 / rate : 0;
    this.#guard(() => this.#absence.change(this.#presence, period));
    const isOwed = isRunning && this.#has("away") && world.call("away.owed") > 0;
    if (period === this.#period && isOwed === this.#isOwed) return;
    // What had passed of a tick is kept, so that changing speed again and again stops nothing.
    const now = performance.now();
    const left = this.#period > 0 && !this.#isOwed ? (this.#due - now) / this.#period : 1;
    [this.#period, this.#isOwed, this.#due] = [period, isOwed, now + left * period];
    this.#wait(isOwed ? now : this.#due);
  }

  #wait(until: number): void {
    clearTimeout(this.#timer);
    if (this.#period === 0 && !this.#isOwed) return;
    this.#timer = setTimeout(() => this.#beat(), Math.max(0, Math.ceil(until - performance.now())));
  }

  #beat(): void {
    this.#guard(() => this.#absence.notice());
    const now = performance.now();
    if (this.#isOwed) {
      const isPaying = this.#guard(() => {
        while (this.world.call("away.pay") > 0 && performance.now() < now + CATCH_UP_MS);
      });
      return this.#wait(isPaying ? now : now + 1000);
    }
    // Each tick is due a period after the last was due, not after it ran, so lateness never adds up.
    this.#due = Math.max(this.#due, now - MAX_LAG_MS);
    while (this.#period > 0 && this.#due <= now && performance.now() < now + SLICE_MS) {
      this.#due += this.#period;
      this.#guard(() => this.world.step());
    }
    this.#wait(this.#due);
  }

  #guard(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      this.onError(error);
      return false;
    }
  }
}
