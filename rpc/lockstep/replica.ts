import { Refusal } from "../../engine/plugin/refusal.ts";
import type { Checkpoint, World } from "../../engine/sim/world.ts";
import { hashOf } from "../../engine/world/digest.ts";
import type { Json } from "../../engine/world/json.ts";
import { unpack } from "./packing.ts";
import {
  CHECK_TURNS,
  type Entry,
  type Footing,
  KEPT_CHECKS,
  type Report,
  type Standing,
  stepOf,
  type Trace,
  type Turn,
} from "./protocol.ts";

export type Outcome = { result: Json } | { error: unknown };

interface Check {
  checkpoint: Checkpoint;
  ticks: number;
  trace: Trace;
  report: Report;
}

/** One client's copy of a match's world, with what it keeps of its recent checks. */
export class Replica {
  /** The last turn that has been played through. */
  turn = 0;
  /** Since the match began. */
  ticks = 0;
  /** By turn, oldest first. */
  readonly checks = new Map<number, Check>();
  /** Turns up to this one were settled long ago, and are played without hashing. */
  #settled = 0;
  #trace: Trace = [];
  #failed: number[] = [];
  #entries = 0;

  constructor(readonly world: World, private onEntry: (entry: Entry, outcome: Outcome) => void) {}

  /** Whether the game has ended the match, as far as this copy knows. */
  get isOver(): boolean {
    return this.turn > 0 && this.turn % CHECK_TURNS === 0 && this.world.call("party.isOver");
  }

  /** The world of a footing, made aside. Throws if a snapshot is not of the agreed hash. */
  async prepare(footing: Footing): Promise<Checkpoint> {
    const start = "start" in footing ? footing.start : { snapshot: await unpack(footing.packed) };
    const copy = this.world.fork();
    if ("snapshot" in start) copy.loadSnapshot(start.snapshot);
    else copy.reset(start);
    if ("hash" in footing && copy.hash() !== footing.hash) {
      throw new Refusal(`Expected the hash ${footing.hash}, found ${copy.hash()}.`);
    }
    return copy.checkpoint();
  }

  /** Takes up a world as it was after a check. */
  place(checkpoint: Checkpoint, turn: number, ticks: number, settled: number): void {
    this.turn = turn;
    this.ticks = ticks;
    this.#settled = settled - settled % CHECK_TURNS;
    this.checks.clear();
    this.#beginSpan();
    this.world.restore(checkpoint);
  }

  /** Plays a turn, and yields between its ticks. Returns the report, if one is due. */
  *play({ turn, ticks, entries = [] }: Turn): Generator<void, Report | undefined> {
    const { world } = this;
    const note = (): void => {
      if (turn > this.#settled) this.#trace.push({ tick: world.tick, hashes: world.hashes() });
    };
    for (const entry of entries) this.#enter(entry);
    if (entries.length > 0) note();
    while (this.ticks < ticks) {
      world.step();
      note();
      if (++this.ticks < ticks) yield;
    }
    this.turn = turn;
    if (turn % CHECK_TURNS !== 0) return undefined;
    const report = turn > this.#settled ? this.#check() : undefined;
    this.#beginSpan();
    return report;
  }

  #enter(entry: Entry): void {
    const { world } = this;
    const { method, params, actor } = stepOf(entry);
    let outcome: Outcome;
    try {
      // The relay has refused these already, but it goes by a list that it cannot check.
      const { kind, role } = world.bundle.registry.methods.get(method) ?? {};
      if ("method" in entry && (kind !== "command" || role !== "player")) {
        throw new Refusal(`${method} is not a player's command.`);
      }
      outcome = { result: world.call(method, params, actor) };
    } catch (error) {
      outcome = { error };
      this.#failed.push(this.#entries);
    }
    this.#entries++;
    this.onEntry(entry, outcome);
  }

  #check(): Report {
    const { world, checks, ticks } = this;
    const hashes = world.hashes();
    const trace = [...this.#trace, { tick: world.tick, hashes }];
    const report: Report = { hash: hashOf(hashes), tick: world.tick, failed: this.#failed };
    if (this.isOver) report.over = standingOf(world);
    checks.set(this.turn, { checkpoint: world.checkpoint(), ticks, trace, report });
    checks.delete(this.turn - KEPT_CHECKS * CHECK_TURNS);
    return report;
  }

  #beginSpan(): void {
    this.#trace = [];
    this.#failed = [];
    this.#entries = 0;
  }
}

export function standingOf(world: World): Standing {
  const scoreOf = (actor: string): number => {
    try {
      return world.status(actor).score;
    } catch {
      // A score that cannot be worked out must not keep the match from ending.
      return 0;
    }
  };
  return {
    outcome: world.call("game.outcome"),
    scores: Object.fromEntries(world.actors.map((actor) => [actor, scoreOf(actor)])),
  };
}
