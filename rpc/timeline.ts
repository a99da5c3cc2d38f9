import type { Bundle } from "../engine/game/bundle.ts";
import type { Checkpoint, World } from "../engine/sim/world.ts";
import { MAX_MOMENTS } from "./limits.ts";

interface Moment {
  /** Never used twice, and rising, though ticks go back with a load or a reset. */
  id: number;
  tick: number;
  checkpoint: Checkpoint;
}

/** The most game time between two moments. */
const GAP_SECONDS = 0.5;

/** Moments from a world's past, to look at and to play on from. */
export class Timeline {
  /** Whether the clock is to stand still. It always is while the past is on show. */
  paused = false;
  #moments: Moment[] = [];
  #lastId = 0;
  #lastTick = 0;
  /** The past moment on show. The present is then the last of the moments. */
  #shown: Moment | undefined;
  #moving = false;

  constructor(private world: World, private onChange: () => void) {}

  get inPast(): boolean {
    return this.#shown !== undefined;
  }

  /** Begins to keep moments, if it has not. Each costs the world a copy of what it next changes. */
  record(): void {
    if (this.#moments.length > 0) return;
    this.#lastTick = this.#keep().tick;
    this.world.subscribe(() => this.#notice());
  }

  list(): { moments: { id: number; tick: number }[]; shown: number | null; paused: boolean } {
    this.record();
    const moments = this.#moments.map(({ id, tick }) => ({ id, tick }));
    return { moments, shown: this.#shown?.id ?? null, paused: this.paused };
  }

  /** The world as it really is, whatever is on show. It is only to be read. */
  present(): World {
    if (!this.#shown) return this.world;
    const copy = this.world.fork();
    copy.restore(this.#moments.at(-1)!.checkpoint);
    return copy;
  }

  pause(): void {
    this.record();
    if (!this.#shown && this.#moments.at(-1)!.tick !== this.world.tick) this.#keep();
    this.paused = true;
    this.onChange();
  }

  /** Pauses, and shows the last moment that is no later than `id`; without one, the present. */
  seek(id = Infinity): void {
    this.pause();
    const moment = this.#moments.findLast((it) => it.id <= id) ?? this.#moments[0];
    const shown = moment === this.#moments.at(-1) ? undefined : moment;
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.#move(() => this.world.restore(moment.checkpoint));
    this.onChange();
  }

  /** Goes on from the moment on show, under `newest`, and lets go of all that came after it. */
  play(newest: Bundle): void {
    if (this.#shown) {
      const outdated = this.world.bundle.unedited !== newest;
      if (outdated) this.#move(() => this.world.reload(newest));
      this.#branch();
      if (outdated) this.#keep();
    }
    this.paused = false;
    this.onChange();
  }

  /** Carries the present over to a bundle. The past stays as it was. */
  reload(bundle: Bundle, written?: readonly string[]): string[] {
    const present = this.present();
    const differences = present.reload(bundle, written);
    if (this.#shown) this.#moments.at(-1)!.checkpoint = present.checkpoint();
    return differences;
  }

  /** Puts another game's world in place, which has no past here. */
  restart(checkpoint: Checkpoint): void {
    this.#shown = undefined;
    this.paused = false;
    this.#move(() => this.world.restore(checkpoint));
    if (this.#moments.splice(0).length > 0) this.#keep();
  }

  #move(change: () => void): void {
    this.#moving = true;
    try {
      change();
    } finally {
      this.#moving = false;
      this.#lastTick = this.world.tick;
    }
  }

  #branch(): void {
    this.#moments.length = this.#moments.indexOf(this.#shown!) + 1;
    this.#shown = undefined;
  }

  /** Keeps a moment after every change but a plain tick, and after every few of those. */
  #notice(): void {
    if (this.#moving) return;
    const { tick, bundle } = this.world;
    const ticked = tick === this.#lastTick + 1;
    this.#lastTick = tick;
    if (this.#shown) {
      this.#branch();
      this.onChange();
    }
    const due = tick - this.#moments.at(-1)!.tick >= bundle.game.tickRate * GAP_SECONDS;
    if (!ticked || due || this.paused) this.#keep();
  }

  #keep(): Moment {
    // Thinning out the older half keeps the recent past fine and the far past within reach.
    if (this.#moments.length >= MAX_MOMENTS) {
      this.#moments = this.#moments.filter((_, i) => i % 2 === 0 || i >= MAX_MOMENTS / 2);
    }
    const { world } = this;
    const moment = { id: ++this.#lastId, tick: world.tick, checkpoint: world.checkpoint() };
    this.#moments.push(moment);
    return moment;
  }
}
