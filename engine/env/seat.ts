import { Derived } from "../sim/derived.ts";
import type { World } from "../sim/world.ts";
import { numberOf } from "./observations.ts";
import { AT, type Rules } from "./rules.ts";
import { Viewpoint } from "./viewpoint.ts";

/** One actor's place in one world, and the record through which it is told what happened. */
export class Seat {
  readonly at: Viewpoint;
  /** The environment's `score` after the last step. */
  score = 0;
  texts: string[] = [];
  readonly #reward: Float64Array;
  readonly #observers: (() => string | void)[];
  readonly #mask: Derived<readonly number[]>;

  constructor(private rules: Rules, world: World, actor: string, readonly record: Uint8Array) {
    this.at = new Viewpoint(world, actor);
    this.#reward = new Float64Array(record.buffer, record.byteOffset + AT.reward, 1);
    this.#observers = rules.fields.map(({ attach, offset, bytes }) =>
      attach(this.at, record.subarray(offset, offset + bytes))
    );
    this.#mask = new Derived((runner) =>
      rules.actions.map((action) => {
        // Each is a transaction of its own when it is taken, with a budget of its own.
        runner.begin();
        return action && runner.whyNot(action.method, action.params, actor) !== undefined ? 0 : 1;
      })
    );
  }

  /** For each action, 1 unless it would be refused. */
  get mask(): readonly number[] {
    return this.at.world.derive(this.#mask);
  }

  clearReward(): void {
    this.#reward[0] = 0;
  }

  measure(): number {
    const { score } = this.rules;
    return score ? numberOf(score(this.at), "score") : 0;
  }

  /** Adds the reward for the step that `at.event` describes. Says whether the episode is over. */
  settle(): boolean {
    const { rules, at } = this;
    const score = this.measure();
    at.event.gain = score - this.score;
    this.score = score;
    this.#reward[0] += numberOf(rules.reward(at), "reward");
    return Boolean(rules.terminated(at));
  }

  report(terminated: boolean, truncated: boolean): void {
    const { record, rules, at } = this;
    record[AT.terminated] = terminated ? 1 : 0;
    record[AT.truncated] = truncated ? 1 : 0;
    record[AT.refused] = at.event.refused ? 1 : 0;
    const outcome = terminated || truncated ? rules.outcome(at) : null;
    record[AT.outcome] = outcome === null ? 0 : outcome === "won" ? 1 : 2;
    let texts = 0;
    for (const observe of this.#observers) {
      const text = observe();
      if (text !== undefined) this.texts[texts++] = text;
    }
    if (rules.maskOffset !== undefined) record.set(this.mask, rules.maskOffset);
  }
}
