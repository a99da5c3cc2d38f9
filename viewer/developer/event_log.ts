import type { WorldEvent } from "../link/link.ts";

const MOST_KEPT = 1000;

export interface LoggedEvent extends WorldEvent {
  serial: number;
}

/** The latest events that this page has heard. */
export class EventLog {
  #events: LoggedEvent[] = [];
  #serial = 0;

  add(event: WorldEvent): void {
    this.#events.push({ ...event, serial: ++this.#serial });
    // Trimming moves every event, so it waits until there is as much to drop as to keep.
    if (this.#events.length >= 2 * MOST_KEPT) this.#events = this.#events.slice(-MOST_KEPT);
  }

  clear(): void {
    this.#events = [];
  }

  matching(filter: string): LoggedEvent[] {
    return this.#events.slice(-MOST_KEPT)
      .filter(({ type, data }) => passes(filter, `${type} ${JSON.stringify(data)}`));
  }
}

/** Every word of the filter must be in the text, but for those after a `-`, which must not. */
export function passes(filter: string, text: string): boolean {
  const lower = text.toLowerCase();
  return filter.toLowerCase().split(/\s+/).every((word) =>
    word.startsWith("-") ? word === "-" || !lower.includes(word.slice(1)) : lower.includes(word)
  );
}
