import { InvalidInput } from "../content/validate.ts";
import { Refusal } from "../plugin/refusal.ts";
import type { World } from "../sim/world.ts";
import { Episode } from "./episode.ts";
import { type Choices, Rules } from "./rules.ts";

/** The most that one reply's records may take. */
export const MAX_RECORD_BYTES = 1 << 28;

/** A new episode for one of a batch's worlds. */
export interface Start {
  index: number;
  seed: number;
  options?: object;
}

/** A world and some forks of it, stepped together, with all their records in one buffer. */
export class Batch {
  readonly rules: Rules;
  /** World after world, and within a world actor after actor. */
  readonly records: Uint8Array;
  readonly episodes: Episode[];

  constructor(world: World, count: number, choices: Choices) {
    const rules = this.rules = new Rules(world, choices);
    const size = rules.actors.length * rules.recordBytes;
    if (count * size > MAX_RECORD_BYTES) {
      throw new Refusal(`A step may give ${MAX_RECORD_BYTES} bytes, and this is ${count * size}.`);
    }
    this.records = new Uint8Array(count * size);
    const fork = world.fork();
    const view = new DataView(this.records.buffer);
    this.episodes = Array.from(
      { length: count },
      (_, i) => new Episode(rules, i === 0 ? world : fork, view, i * size, i > 0),
    );
    for (const episode of this.episodes) episode.begin();
  }

  /** The text observations, in the order of the records; `undefined` if there are none. */
  get texts(): string[] | undefined {
    if (this.episodes[0].seats[0].texts.length === 0) return undefined;
    return this.episodes.flatMap(({ seats }) => seats.flatMap(({ texts }) => texts));
  }

  reset(starts: readonly Start[]): void {
    const { episodes } = this;
    const stray = starts.find(({ index }) => index >= episodes.length);
    if (stray) throw invalid(`expected an index below ${episodes.length}, found ${stray.index}`);
    for (const { index, seed, options } of starts) episodes[index].reset(seed, options);
  }

  /** The worlds in `starts` are reset instead, and their actions are passed over. */
  step(actions: readonly number[], starts: readonly Start[] | undefined): void {
    const { episodes, rules } = this;
    const seats = rules.actors.length;
    if (actions.length !== episodes.length * seats) {
      throw invalid(`expected ${episodes.length * seats} actions, found ${actions.length}`);
    }
    for (const action of actions) {
      if (action < rules.actions.length) continue;
      throw invalid(`expected an action from 0 to ${rules.actions.length - 1}, found ${action}`);
    }
    if (starts) this.reset(starts);
    const fresh = starts && new Set(starts.map(({ index }) => index));
    for (let i = 0; i < episodes.length; i++) {
      if (!fresh?.has(i)) episodes[i].step(actions, i * seats);
    }
  }

  masks(): Uint8Array {
    const { length } = this.rules.actions;
    const masks = new Uint8Array(this.episodes.length * this.rules.actors.length * length);
    let offset = -length;
    for (const episode of this.episodes) {
      episode.enter();
      for (const { mask } of episode.seats) masks.set(mask, offset += length);
    }
    return masks;
  }
}

function invalid(message: string): InvalidInput {
  return new InvalidInput("env", [{ path: [], message }]);
}
