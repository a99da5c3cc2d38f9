import type { Feed } from "./feed.ts";

/** The connections that are shown the default world, and whether they want its time to pass. */
export class Audience {
  /** Whether a viewer that comes now should open on the title screen. */
  title = false;
  /** Whether the clock heeds `wantsTime`. A shared world's does not. */
  paces = false;
  /** For each viewer, whether it has a menu open. */
  readonly #holding = new Map<Feed, boolean>();
  /** A script has played since a menu was last opened, and may be waiting for time to pass. */
  #driven = false;

  constructor(private onChange: () => void) {}

  get size(): number {
    return this.#holding.size;
  }

  get wantsTime(): boolean {
    return this.size > 0 && (this.#driven || [...this.#holding.values()].includes(false));
  }

  /** Whether anyone but one viewer has a part in the world. */
  get isShared(): boolean {
    return !this.paces || this.size > 1 || this.#driven;
  }

  /** Whether a script's play would change anything here. */
  get isWaiting(): boolean {
    return this.title || (this.size > 0 && !this.wantsTime);
  }

  has(viewer: Feed): boolean {
    return this.#holding.has(viewer);
  }

  /** Adds a viewer, or changes its mind. */
  seat(viewer: Feed, held: boolean): void {
    if (held && !this.#holding.get(viewer)) this.#driven = false;
    if (!held) this.title = false;
    this.#holding.set(viewer, held);
    this.onChange();
  }

  leave(viewer: Feed): void {
    if (this.#holding.delete(viewer)) this.onChange();
  }

  /** Something other than a viewer has played. */
  drive(): void {
    this.title = false;
    this.#driven = true;
    this.onChange();
  }
}
