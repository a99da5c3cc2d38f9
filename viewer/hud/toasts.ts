import { type Clock, realClock } from "../clock.ts";

export interface Notice {
  /** A `message` is the game speaking, a `refusal` answers the player, a `warning` is a fault. */
  kind: "message" | "refusal" | "warning";
  text: string;
  heading?: string;
}

export interface Toast extends Notice {
  key: string;
}

const MOST_AT_ONCE = 4;
const MOST_WAITING = 20;

/** Milliseconds on show: time to notice it, and then to read it slowly. */
export function readingTime({ kind, text }: Notice): number {
  const toNotice = { refusal: 1400, message: 2500, warning: 6000 }[kind];
  return Math.min(toNotice + text.length * 55, 20_000);
}

/** The notices on show. Those beyond a few wait their turn, so that a burst can still be read. */
export class Toasts {
  #queue: Toast[] = [];
  #timers = new Map<string, () => void>();
  #clock: Clock;
  #onChange: (shown: Toast[]) => void;

  constructor(onChange: (shown: Toast[]) => void, clock: Clock = realClock) {
    this.#clock = clock;
    this.#onChange = onChange;
  }

  /** A repeat only prolongs the first. */
  add(notice: Notice): void {
    const key = JSON.stringify([notice.kind, notice.heading, notice.text]);
    this.#stopTimer(key);
    if (!this.#queue.some((toast) => toast.key === key)) {
      // A refusal is about the last thing tried, so it makes any earlier one stale.
      if (notice.kind === "refusal") this.#remove((toast) => toast.kind === "refusal");
      this.#queue.push({ ...notice, key });
      if (this.#queue.length > MOST_AT_ONCE + MOST_WAITING) {
        this.#remove((toast) => toast === this.#queue[0]);
      }
    }
    this.#show();
  }

  dismiss(key: string): void {
    this.#remove((toast) => toast.key === key);
    this.#show();
  }

  #remove(isGone: (toast: Toast) => boolean): void {
    for (const toast of this.#queue.filter(isGone)) this.#stopTimer(toast.key);
    this.#queue = this.#queue.filter((toast) => !isGone(toast));
  }

  #stopTimer(key: string): void {
    this.#timers.get(key)?.();
    this.#timers.delete(key);
  }

  #show(): void {
    const shown = this.#queue.filter(({ kind }, index) =>
      index < MOST_AT_ONCE || kind === "refusal"
    );
    for (const toast of shown) {
      if (this.#timers.has(toast.key)) continue;
      this.#timers.set(
        toast.key,
        this.#clock.after(readingTime(toast), () => this.dismiss(toast.key)),
      );
    }
    this.#onChange(shown);
  }
}
