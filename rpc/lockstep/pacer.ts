import { SLICE_MS } from "../limits.ts";
import { type Report, type Turn, TURN_MS } from "./protocol.ts";
import type { Replica } from "./replica.ts";

/**
 * Plays turns as they come. The newest one's ticks are spread over a turn, so that motion is even;
 * any earlier are rushed. The next turn finishes the last, so a timer that is held back, as in a
 * hidden tab, cannot leave it behind.
 */
export class Pacer {
  /** No turn after this is played. */
  last = Infinity;
  #waiting: Turn[] = [];
  #playing: { steps: Generator<void, Report | undefined>; gap: number } | undefined;
  #isHeld = true;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private replica: Replica,
    private onTurn: (report: Report | undefined) => void,
    private onError: (error: unknown) => void,
  ) {}

  get backlog(): number {
    return this.#isHeld ? 0 : this.#waiting.length;
  }

  add(turn: Turn): void {
    this.#waiting.push(turn);
    // With more waiting, a slice is due already, and what else is in the socket comes first.
    if (this.#waiting.length === 1) this.#run();
  }

  /** Drops all that waits, and keeps what comes until {@link release}. */
  hold(): void {
    clearTimeout(this.#timer);
    this.#isHeld = true;
    this.#waiting = [];
    this.#playing = undefined;
  }

  release(): void {
    this.#isHeld = false;
    this.#run();
  }

  #run(): void {
    clearTimeout(this.#timer);
    const due = performance.now() + SLICE_MS;
    try {
      while (!this.#isHeld && (this.#playing ??= this.#next())) {
        const { steps, gap } = this.#playing;
        const step = steps.next();
        if (step.done) {
          this.#playing = undefined;
          this.onTurn(step.value);
        } else if (this.#waiting.length === 0) return this.#runIn(gap);
        if (performance.now() >= due) return this.#runIn(0);
      }
    } catch (error) {
      this.hold();
      this.onError(error);
    }
  }

  #next(): { steps: Generator<void, Report | undefined>; gap: number } | undefined {
    const { replica } = this;
    if (this.#waiting.length === 0 || replica.turn >= this.last || replica.isOver) return undefined;
    const turn = this.#waiting.shift()!;
    return { steps: replica.play(turn), gap: TURN_MS / (turn.ticks - replica.ticks) };
  }

  #runIn(ms: number): void {
    this.#timer = setTimeout(() => this.#run(), ms);
  }
}
