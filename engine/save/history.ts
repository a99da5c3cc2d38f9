import type { Bundle } from "../game/bundle.ts";
import { type Infer, t } from "../plugin/schema.ts";
import { type Digest, Hasher } from "../world/digest.ts";
import { canonical, type JsonObject, weigh } from "../world/json.ts";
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

/** Commands as a save holds them: JSON without its brackets, and the digest of the log so far. */
class Written {
  constructor(readonly text: string, readonly digest: Digest) {}
}

/** Room for the levels of nesting that a save puts around a world's own values. */
export const WRAPPING = -16;

/** It goes from command to command, so a longer log's follows from a shorter one's. */
export function digestOfLog(steps: readonly unknown[], before: Digest = { a: 0, b: 0 }): Digest {
  return steps.reduce<Digest>(
    ({ a, b }, step) => new Hasher().word(a).word(b).value(canonical(step, WRAPPING)).finish(),
    before,
  );
}

/**
 * How a world got to where it is. What it tells never changes, so forks and checkpoints share their
 * past. Once saved, commands are kept as text: it is smaller, and the next save need only copy it.
 */
export class History {
  private constructor(
    private start: Start,
    private weight: number,
    private last?: Step | Written,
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

  get isFromSeed(): boolean {
    return "seed" in this.start;
  }

  /** Whether it began from a seed, and no command has come since. */
  get isAtSeed(): boolean {
    return !this.last && "seed" in this.start;
  }

  with(step: Step): History {
    return new History(this.start, this.weight + Math.ceil(weigh(step.params) / 200), step, this);
  }

  export(bundle: Bundle, tick: number, hash: string): Replay {
    const log = this.#parts()
      .flatMap((part) => part instanceof Written ? JSON.parse(`[${part.text}]`) : part);
    return { ...this.outline(bundle, tick, hash), log };
  }

  /** The replay, short of its commands. */
  outline(bundle: Bundle, tick: number, hash: string): Replay {
    const { start } = this;
    return {
      format: "tickwright-replay",
      version: REPLAY_VERSION,
      ...originOf(bundle),
      start: "root" in start
        ? { snapshot: exportSnapshot(start.bundle, new Store(start.root)) as JsonObject }
        : start,
      log: [],
      tick,
      hash,
    };
  }

  /** The log as JSON, and its {@link digestOfLog}. Only the commands since the last time are read. */
  written(): { text: string; digest: Digest } {
    const fresh: Step[] = [];
    let known = this as History;
    for (; known.last && !(known.last instanceof Written); known = known.before!) {
      fresh.push(known.last);
    }
    const digest = digestOfLog(fresh.reverse(), (known.last as Written | undefined)?.digest);
    if (fresh.length > 0) {
      [this.last, this.before] = [new Written(JSON.stringify(fresh).slice(1, -1), digest), known];
    }
    return { text: `[${this.#parts().map((part) => (part as Written).text).join()}]`, digest };
  }

  #parts(): (Step | Written)[] {
    const parts: (Step | Written)[] = [];
    for (let part = this as History; part.last; part = part.before!) parts.push(part.last);
    return parts.reverse();
  }
}
