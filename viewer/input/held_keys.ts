import type { Control } from "../../engine/scene/scene.ts";
import { type Clock, realClock } from "../clock.ts";

/** Resolves, and never rejects, once the command has been answered or dropped. */
export type SendControl = (control: Control) => Promise<void>;

/** Turns key presses into commands, repeating at each control's own pace instead of the system's. */
export class HeldKeys {
  controls: Record<string, Control> = {};
  /** How many unanswered commands a repeat may run ahead of. In a match each waits for a turn. */
  lead = 0;
  #send: SendControl;
  /** Keys with a control that repeats, oldest first. Only the newest acts. */
  #held: string[] = [];
  /** When each of the acting key's controls is next to be sent, in milliseconds. */
  #due = new Map<string, number>();
  #unanswered = 0;
  #clock: Clock;
  #cancelTimer: (() => void) | undefined;

  constructor(send: SendControl, clock: Clock = realClock) {
    this.#clock = clock;
    this.#send = send;
  }

  isBound(code: string): boolean {
    return this.#boundTo(code).length > 0;
  }

  press(code: string): void {
    const bound = this.#boundTo(code);
    const repeating = bound.filter(([, control]) => control.repeat);
    if (repeating.length > 0) {
      this.#held = [...this.#held.filter((held) => held !== code), code];
      const now = this.#clock.now();
      this.#due = new Map(repeating.map(([id, control]) => [id, now + control.repeat! * 1000]));
    }
    for (const [, control] of bound) this.#dispatch(control);
  }

  release(code: string): void {
    const wasActing = this.#held.at(-1) === code;
    this.#held = this.#held.filter((held) => held !== code);
    if (!wasActing) return;
    // The key underneath takes over on the same beat, so that a walk keeps its pace round a corner.
    const beat = Math.min(...this.#due.values());
    this.#due = new Map(this.#acting().map(([id]) => [id, beat]));
    this.#schedule();
  }

  releaseAll(): void {
    this.#held = [];
    this.#cancelTimer?.();
  }

  #boundTo(code: string): [string, Control][] {
    return Object.entries(this.controls).filter(([, control]) => control.keys.includes(code));
  }

  #acting(): [string, Control][] {
    const code = this.#held.at(-1);
    return code === undefined ? [] : this.#boundTo(code).filter(([, control]) => control.repeat);
  }

  async #dispatch(control: Control): Promise<void> {
    this.#unanswered++;
    this.#schedule();
    await this.#send(control);
    this.#unanswered--;
    this.#schedule();
  }

  /** Always by way of a timer, which lets a release that is already waiting be heard first. */
  #schedule(): void {
    this.#cancelTimer?.();
    const times = this.#acting().map(([id]) => this.#due.get(id) ?? 0);
    if (times.length === 0 || this.#unanswered > this.lead) return;
    const wait = Math.ceil(Math.min(...times) - this.#clock.now());
    this.#cancelTimer = this.#clock.after(Math.max(0, wait), () => this.#repeat());
  }

  #repeat(): void {
    if (this.#unanswered > this.lead) return;
    const now = this.#clock.now();
    for (const [id, control] of this.#acting()) {
      const due = this.#due.get(id) ?? now;
      if (due > now) continue;
      // Counting from when it was due keeps a late timer from slowing the pace; counting from now,
      // after a real stall, keeps the missed repeats from coming in a burst.
      const period = control.repeat! * 1000;
      this.#due.set(id, (now - due < period / 2 ? due : now) + period);
      this.#dispatch(control);
    }
    this.#schedule();
  }
}
