import type { GameEvent } from "../engine/plugin/plugin.ts";
import { MAX_EVENTS } from "../engine/sim/world.ts";

/** Events that wait to be sent: the latest, and a count of those that gave way. */
export class Backlog {
  #events: GameEvent[] = [];
  #dropped = 0;

  add(events: readonly GameEvent[], dropped = 0): void {
    for (const event of events) this.#events.push(event);
    this.#dropped += dropped;
    // Trimming moves every event, so it waits until there is as much to drop as to keep.
    if (this.#events.length > 2 * MAX_EVENTS) this.#trim();
  }

  take(): { events: GameEvent[]; dropped?: number } {
    this.#trim();
    const taken = { events: this.#events, ...this.#dropped > 0 && { dropped: this.#dropped } };
    this.#events = [];
    this.#dropped = 0;
    return taken;
  }

  #trim(): void {
    const excess = this.#events.length - MAX_EVENTS;
    if (excess > 0) this.#dropped += this.#events.splice(0, excess).length;
  }
}
