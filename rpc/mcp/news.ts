import type { GameEvent } from "../../engine/plugin/plugin.ts";
import type { World } from "../../engine/sim/world.ts";
import { MAX_EVENTS_SHOWN } from "./limits.ts";

/** The events that an agent has yet to be told of, in the world that it last used. */
export class News {
  #world: World | undefined;
  #unsubscribe: (() => void) | undefined;
  #events: GameEvent[] = [];
  #dropped = 0;
  #closed = false;

  constructor(private onChange: () => void) {}

  follow(world: World): void {
    if (world === this.#world || this.#closed) return;
    this.#unsubscribe?.();
    this.take();
    this.#world = world;
    this.#unsubscribe = world.subscribe((events) => {
      for (const event of events) this.#add(event);
      this.onChange();
    });
  }

  close(): void {
    this.#closed = true;
    this.#unsubscribe?.();
  }

  /** Empty if nothing has happened. */
  take(): string {
    const lines = this.#events.map(({ type, tick, data }) =>
      `tick ${tick}: ${type} ${JSON.stringify(data)}`
    );
    if (this.#dropped > 0) lines.unshift(`(${this.#dropped} earlier ones are left out)`);
    this.#events = [];
    this.#dropped = 0;
    return lines.length > 0 ? ["Events:", ...lines].join("\n") : "";
  }

  /**
   * Sounds and each step of a walk would crowd out what matters. So would a `transcriptLine`, which
   * repeats the `message` or `transcriptAdd` before it.
   */
  #add(event: GameEvent): void {
    if (event.type === "sound" || event.type === "transcriptLine") return;
    const last = this.#events.at(-1);
    if (event.type === "playerMove" && last?.type === event.type && last.actor === event.actor) {
      this.#events.pop();
    }
    if (this.#events.push(event) <= MAX_EVENTS_SHOWN) return;
    this.#events.shift();
    this.#dropped++;
  }
}
