import type { Bundle } from "../game/bundle.ts";
import { type Infer, t } from "../plugin/schema.ts";
import { type JsonObject, weigh } from "../world/json.ts";
import { type Root, Store } from "../world/store.ts";
import { LAST_TICK } from "../world/timers.ts";
import { exportSnapshot, ORIGIN, originOf } from "./snapshot.ts";

export const REPLAY_VERSION = 1;

/**
 * When a log passes this many commands, it starts again from a snapshot of that moment. A large
 * one, such as a reload with its files, counts once for each 200 bytes.
 */
export const MAX_LOG = 100_000;

const TICK = t.integer({ minimum: 0, maximum: LAST_TICK });

const STEP = t.object({
  tick: TICK,
  method: t.string(),
  params: t.record(t.json()),
  /** Left out for the game's first actor. */
  actor: t.optional(t.string()),
});

const START = t.union([
  t.object({ seed: t.integer(), options: t.record(t.json()) }),
  t.object({ snapshot: t.json() }),
]);

export const REPLAY = t.object({
  format: t.enum(["tickwright-replay"]),
  version: t.integer(),
  ...ORIGIN,
  start: START,
  log: t.list(STEP, { maxItems: MAX_LOG }),
  /** The tick at the end, and the hash there. */
  tick: TICK,
  hash: t.string(),
});

export type Replay = Infer<typeof REPLAY>;
export type Step = Infer<typeof STEP>;

/** A start that is kept as a root is written out only if a replay is asked for. */
type Start = Replay["start"] | { bundle: Bundle; root: Root };

/** How a world got to where it is. It never changes, so forks and checkpoints share their past. */
export class History {
  private constructor(
    private start: Start,
    private weight: number,
    private last?: Step,
    private before?: History,
  ) {}

  static from(start: Start): History {
    return new History(start, 0);
  }

  static of({ start, log }: Replay): History {
    return log.reduce((history, step) => history.with(step), History.from(start));
  }

  get full(): boolean {
    return this.weight > MAX_LOG;
  }

  /** Whether it began from a seed, and no command has come since. */
  get isAtSeed(): boolean {
    return !this.last && "seed" in this.start;
  }

  with(step: Step): History {
    return new History(this.start, this.weight + Math.ceil(weigh(step.params) / 200), step, this);
  }

  export(bundle: Bundle, tick: number, hash: string): Replay {
    const log: Step[] = [];
    for (let { last, before } = this as History; before; { last, before } = before) log.push(last!);
    const { start } = this;
    return {
      format: "tickwright-replay",
      version: REPLAY_VERSION,
      ...originOf(bundle),
      start: "root" in start
        ? { snapshot: exportSnapshot(start.bundle, new Store(start.root)) as JsonObject }
        : start,
      log: log.reverse(),
      tick,
      hash,
    };
  }
}
