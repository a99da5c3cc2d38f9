import { gunzipSync } from "node:zlib";
import type { Replay, Step } from "../../engine/save/history.ts";
import { MAX_UNPACKED } from "../../rpc/lockstep/packing.ts";
import {
  CHECK_TURNS,
  type Entry,
  type Fingerprint,
  type Footing,
  type Report,
  type Start,
  stepOf,
  type Turn,
} from "../../rpc/lockstep/protocol.ts";
import { LOG } from "./limits.ts";

/** A match's turns, each as the text that is sent, and the reports that were agreed on them. */
export class Log {
  /** What the first kept turn follows. */
  base: Footing;
  /** The last check that has been settled. */
  agreed = 0;
  #turns: { text: string; ticks: number; entries: number }[] = [];
  readonly #reports = new Map<number, Report>();
  #entries = 0;
  #characters = 0;

  constructor(start: Start) {
    this.base = { turn: 0, ticks: 0, start };
  }

  get turn(): number {
    return this.base.turn + this.#turns.length;
  }

  /** As a share of what a log may hold. */
  get fullness(): number {
    return Math.max(this.#entries / LOG.entries, this.#characters / LOG.characters);
  }

  add(ticks: number, entries: Entry[]): void {
    const turn: Turn = { type: "turn", turn: this.turn + 1, ticks };
    const text = JSON.stringify(entries.length > 0 ? { ...turn, entries } : turn);
    this.#turns.push({ text, ticks, entries: entries.length });
    this.#entries += entries.length;
    this.#characters += text.length;
  }

  textOf(turn: number): string {
    return this.#turns[turn - this.base.turn - 1].text;
  }

  ticksAt(turn: number): number {
    return this.#turns[turn - this.base.turn - 1]?.ticks ?? this.base.ticks;
  }

  reportAt(turn: number): Report | undefined {
    return this.#reports.get(turn);
  }

  agree(report: Report): void {
    this.#reports.set(this.agreed += CHECK_TURNS, report);
    this.#characters += JSON.stringify(report).length;
  }

  /** Forgets all that led to a snapshot. */
  rebase(footing: Footing): void {
    for (const { text, entries } of this.#turns.splice(0, footing.turn - this.base.turn)) {
      this.#entries -= entries;
      this.#characters -= text.length;
    }
    for (const [turn, report] of this.#reports) {
      if (turn >= footing.turn) break;
      this.#reports.delete(turn);
      this.#characters -= JSON.stringify(report).length;
    }
    this.base = footing;
  }

  /** The commands that happened, up to the last agreed check. */
  replay({ origin, seats }: Fingerprint): Replay | undefined {
    const { base, agreed } = this;
    const last = this.#reports.get(agreed);
    const start = startOf(base);
    if (!last || !start) return undefined;
    // A match that began from a snapshot did not begin at tick 0.
    const offset = last.tick - this.ticksAt(agreed);
    const log: Step[] = [];
    for (let check = base.turn + CHECK_TURNS; check <= agreed; check += CHECK_TURNS) {
      const failed = new Set(this.#reports.get(check)!.failed);
      let place = 0;
      for (let turn = check - CHECK_TURNS + 1; turn <= check; turn++) {
        for (const entry of (JSON.parse(this.textOf(turn)) as Turn).entries ?? []) {
          if (failed.has(place++)) continue;
          const { actor, ...step } = stepOf(entry);
          const tick = offset + this.ticksAt(turn - 1);
          log.push({ tick, ...step, ...actor && actor !== seats[0] && { actor } });
        }
      }
    }
    const { tick, hash } = last;
    return { format: "tickwright-replay", version: 1, ...origin, start, log, tick, hash };
  }
}

/** A relay cannot check a snapshot, so one that a client made up leaves the match with no replay. */
function startOf(base: Footing): Start | undefined {
  if ("start" in base) return base.start;
  try {
    const bytes = gunzipSync(Uint8Array.fromBase64(base.packed), { maxOutputLength: MAX_UNPACKED });
    return { snapshot: JSON.parse(bytes.toString()) };
  } catch {
    return undefined;
  }
}
