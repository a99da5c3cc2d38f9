import { Derived } from "../sim/derived.ts";
import type { Runner } from "../sim/runner.ts";
import type { World } from "../sim/world.ts";
import { numberOf } from "./observations.ts";
import { AT, type Rules } from "./rules.ts";
import { Viewpoint } from "./viewpoint.ts";

/** For each action, 1 unless it would be refused. */
class Mask extends Derived<readonly number[]> {
  constructor(private actions: Rules["actions"], private actor: string) {
    super();
  }

  protected work(runner: Runner): number[] {
    return this.actions.map((action) => {
      // Each is a transaction of its own when it is taken, with a budget of its own.
      runner.begin();
      const refused = action && runner.whyNot(action.method, action.params, this.actor);
      return refused === undefined ? 1 : 0;
    });
  }
}

/** What a seat has observed of one moment: its record from `AT.rest` on, and its texts. */
export interface Sighting {
  bytes: Uint8Array;
  texts: readonly string[];
}

/** One actor's place in one world, and the record through which it is told what happened. */
export class Seat {
  readonly at: Viewpoint;
  /** The environment's `score` after the last step. */
  score = 0;
  /** The reward since the last report. */
  earned = 0;
  readonly texts: string[] = [];
  readonly #observers: ((afresh: boolean) => string | void)[];
  readonly #mask: Mask;
  #reward = 0;
  #ended = false;
  /** Whether the reward and ending, and the observations, hold for as long as the world does. */
  #judged = false;
  #observed = false;
  /** Whether the record holds something else than the observers last put there. */
  #overwritten = false;
  readonly #observations: Uint8Array;

  /** The record begins at `start` in `records`. */
  constructor(
    private rules: Rules,
    world: World,
    actor: string,
    private records: DataView,
    private start: number,
  ) {
    this.at = new Viewpoint(world, actor);
    this.#observers = rules.fields.map(({ attach, offset, bytes }) =>
      attach(this.at, new Uint8Array(records.buffer, start + offset, bytes))
    );
    this.#observations = new Uint8Array(
      records.buffer,
      start + AT.rest,
      rules.recordBytes - AT.rest,
    );
    this.#mask = new Mask(rules.actions, actor);
  }

  get mask(): readonly number[] {
    return this.at.world.derive(this.#mask);
  }

  /** The world is not as it was. */
  refresh(): void {
    this.#judged = this.#observed = false;
  }

  /** Missing if the observations depend on more than the world. */
  get sighting(): Sighting | undefined {
    if (!this.#observed) return undefined;
    return { bytes: this.#observations.slice(), texts: [...this.texts] };
  }

  /** The world is again as it was at a sighting. */
  recall({ bytes, texts }: Sighting): void {
    this.#observations.set(bytes);
    texts.forEach((text, i) => this.texts[i] = text);
    this.#observed = this.#overwritten = true;
  }

  measure(): number {
    const { score } = this.rules;
    return score ? numberOf(score(this.at), "score") : 0;
  }

  /** Adds the reward for the step that `at.facts` describes. Says whether the episode is over. */
  settle(): boolean {
    if (!this.#judged) {
      const { rules, at } = this;
      at.usedFacts = false;
      const score = this.measure();
      at.facts.gain = score - this.score;
      this.score = score;
      this.#reward = numberOf(rules.reward(at), "reward");
      this.#ended = Boolean(rules.terminated(at));
      this.#judged = !at.usedFacts;
    } else this.at.facts.gain = 0;
    this.earned += this.#reward;
    return this.#ended;
  }

  report(terminated: boolean, truncated: boolean): void {
    const { records, start, rules, at } = this;
    records.setFloat64(start + AT.reward, this.earned, true);
    this.earned = 0;
    records.setUint8(start + AT.terminated, terminated ? 1 : 0);
    records.setUint8(start + AT.truncated, truncated ? 1 : 0);
    records.setUint8(start + AT.refused, at.facts.refused ? 1 : 0);
    records.setUint8(start + AT.success, (terminated || truncated) && rules.success(at) ? 1 : 0);
    if (this.#observed) return;
    at.usedFacts = false;
    let texts = 0;
    for (const observe of this.#observers) {
      const text = observe(this.#overwritten);
      if (text !== undefined) this.texts[texts++] = text;
    }
    const { maskOffset } = rules;
    if (maskOffset !== undefined) {
      this.mask.forEach((allowed, i) => records.setUint8(start + maskOffset + i, allowed));
    }
    this.#observed = !at.usedFacts;
    this.#overwritten = false;
  }
}
