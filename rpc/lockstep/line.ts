import { readFromRelay } from "./from_relay.ts";
import type { FromClient, FromRelay } from "./protocol.ts";

/** As much of a WebSocket as a client uses. */
export type Wire = Pick<WebSocket, "send" | "close" | "onopen" | "onmessage" | "onclose">;

export interface LineListener {
  opened(): void;
  received(message: FromRelay): void;
  /** The line tries again by itself. `seconds` is how long it has been down. */
  lost(seconds: number): void;
  /** Whether the relay should be heard from every turn. */
  expectsTurns(): boolean;
}

/** A connection that dies without a word is noticed after this long, at first. */
const SILENCE_MS = 5000;

/** A connection to a relay that comes back whenever it drops. */
export class Line {
  #wire: Wire | undefined;
  #isOpen = false;
  #failures = 0;
  #downSince = performance.now();
  #silence = SILENCE_MS;
  #isHeard = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private dial: () => Wire, private listener: LineListener) {}

  open(): void {
    const wire = this.#wire = this.dial();
    wire.onopen = () => {
      this.#isOpen = this.#isHeard = true;
      this.listener.opened();
    };
    wire.onmessage = ({ data }) => {
      this.#isHeard = true;
      this.#failures = 0;
      this.listener.received(readFromRelay(data));
    };
    wire.onclose = () => this.#retry();
    this.#watch();
  }

  /** What is sent while the line is down is lost. */
  send(message: FromClient): void {
    if (this.#isOpen) this.#wire!.send(JSON.stringify(message));
  }

  close(): void {
    clearTimeout(this.#timer);
    const wire = this.#wire;
    this.#wire = undefined;
    this.#isOpen = false;
    if (!wire) return;
    wire.onopen = wire.onmessage = wire.onclose = null;
    wire.close();
  }

  #watch(): void {
    this.#isHeard = false;
    this.#timer = setTimeout(() => {
      if (this.#isHeard || (this.#isOpen && !this.listener.expectsTurns())) return this.#watch();
      // A large snapshot on a slow line sounds the same, and must get through in the end.
      this.#silence *= 2;
      this.#retry();
    }, this.#silence);
  }

  #retry(): void {
    if (this.#failures === 0) this.#downSince = performance.now();
    this.close();
    // Clients that were cut off together do not all come back together.
    const wait = Math.min(100 * 2 ** this.#failures++, 4000) * (1 + Math.random() / 2);
    this.#timer = setTimeout(() => this.open(), wait);
    this.listener.lost((performance.now() - this.#downSince) / 1000);
  }
}
