import type { Content } from "../content/content.ts";
import { Refusal } from "../plugin/refusal.ts";
import type { Checkpoint, World } from "../sim/world.ts";
import type { Root } from "../world/store.ts";
import { numberOf } from "./observations.ts";
import type { Rules } from "./rules.ts";
import { Seat, type Sighting } from "./seat.ts";

/** The most ticks that `wait` may add to one step. */
const MAX_WAIT = 10_000;

/** All that an episode knows and its world does not. */
export interface Progress {
  steps: number;
  limit: number;
  terminated: boolean;
  scores: readonly number[];
  /** So that going back to a moment need not observe it again. */
  sightings?: readonly (Sighting | undefined)[];
}

/** One world, played a step at a time. */
export class Episode {
  readonly seats: Seat[];
  terminated = false;
  #steps = 0;
  #limit = 0;
  /** The world as the seats last saw it. */
  #root: Root | undefined;
  #content: Content | undefined;

  /** Where a shared world was when this episode last left it. */
  #parked: Checkpoint | undefined;

  /**
   * From `start` on, `records` has room for a record for each actor. Episodes that are `shared`
   * take turns in one world: a restore is a pointer, and their own would crowd the CPU's cache.
   */
  constructor(
    private rules: Rules,
    private world: World,
    records: DataView,
    start: number,
    shared = false,
  ) {
    this.#parked = shared ? world.checkpoint() : undefined;
    this.seats = rules.actors.map((actor, i) =>
      new Seat(rules, world, actor, records, start + i * rules.recordBytes)
    );
  }

  get progress(): Progress {
    const scores = this.seats.map(({ score }) => score);
    const sightings = this.#isSeen ? this.seats.map(({ sighting }) => sighting) : undefined;
    const { terminated } = this;
    return { steps: this.#steps, limit: this.#limit, terminated, scores, sightings };
  }

  /** A client may have changed the world by other means than a step. */
  get #isSeen(): boolean {
    return this.world.root === this.#root && this.world.content === this.#content;
  }

  reset(seed: number, options: object | undefined): void {
    this.enter().reset(this.rules.start(seed, options));
    this.#leave();
    this.begin();
  }

  /** The world, as this episode has it until another enters. */
  enter(): World {
    const { world } = this;
    if (this.#parked) world.restore(this.#parked);
    if (world.bundle.registry === this.rules.registry) return world;
    throw new Refusal("The game has been reloaded. Open the environment again.");
  }

  /** Counts an episode from the world as it stands. */
  begin(): void {
    this.enter();
    const limit = numberOf(this.rules.limit(this.seats[0].at), "limit");
    this.resume({ steps: 0, limit, terminated: false, scores: this.seats.map((s) => s.measure()) });
  }

  resume({ steps, limit, terminated, scores, sightings }: Progress): void {
    this.#steps = steps;
    this.#limit = limit;
    this.terminated = terminated;
    this.#see();
    this.seats.forEach((seat, i) => {
      seat.score = scores[i];
      const { facts } = seat.at;
      facts.step = steps;
      facts.limit = limit;
      facts.gain = 0;
      facts.refused = false;
      seat.earned = 0;
      seat.refresh();
      if (sightings?.[i]) seat.recall(sightings[i]);
    });
    this.report();
  }

  /** Takes each actor's action from `actions`, starting at `first`. */
  step(actions: readonly number[], first: number): void {
    this.enter();
    // An episode that is over stays as it is, or its last reward would be paid again and again.
    for (let left = this.terminated ? 0 : this.rules.frameSkip; left > 0; left--) {
      this.#act(actions, first);
      this.#passTime();
      this.#leave();
      this.settle();
      if (this.terminated || this.#steps >= this.#limit) break;
    }
    this.report();
  }

  /** Counts a step, and adds its rewards. An ending for any actor is the end for all. */
  settle(): void {
    this.#steps += 1;
    this.terminated = false;
    const changed = !this.#isSeen;
    this.#see();
    for (const seat of this.seats) {
      if (changed) seat.refresh();
      seat.at.facts.step = this.#steps;
      if (seat.settle()) this.terminated = true;
    }
  }

  report(): void {
    for (const seat of this.seats) seat.report(this.terminated, this.#steps >= this.#limit);
  }

  #see(): void {
    this.#root = this.world.root;
    this.#content = this.world.content;
  }

  #leave(): void {
    const parked = this.#parked;
    if (parked && (parked.root !== this.world.root || this.rules.note)) {
      this.#parked = this.world.checkpoint();
    }
  }

  #act(actions: readonly number[], first: number): void {
    const { world, seats, rules: { note, actions: commands } } = this;
    if (note) {
      const chosen = Object.freeze(actions.slice(first, first + seats.length));
      world.attempt(note.method, Object.freeze({ actions: chosen }), seats[0].at.actor);
    }
    for (let turn = 0; turn < seats.length; turn++) {
      // Actors take turns to go first, so that none wins every race for a tile.
      const i = (turn + this.#steps) % seats.length;
      const { at } = seats[i];
      const command = commands[actions[first + i]];
      at.facts.refused = command !== undefined &&
        !world.attempt(command.method, command.params, at.actor);
    }
  }

  #passTime(): void {
    const { world, seats, rules: { wait, declared: { ticks } } } = this;
    if (ticks > 0) world.step(ticks);
    if (!wait) return;
    for (let left = MAX_WAIT; left > 0 && seats.some(({ at }) => wait(at)); left--) world.step();
  }
}
