import { CHECK_TURNS, type Entry, type Phase, TURN_MS } from "../../rpc/lockstep/protocol.ts";
import { PATIENCE } from "./limits.ts";
import type { Log } from "./log.ts";
import type { Roster } from "./roster.ts";

/** A match's time: which beats become turns, and what goes in each. */
export class Course {
  phase: Phase = "waiting";
  /** Once set, no more is taken, and the match is over when its last turn has been agreed. */
  isEnding = false;
  #commands: Entry[] = [];
  /** Turns in which time passed. */
  #played = 0;
  #emptyFor = 0;

  constructor(private log: Log, private roster: Roster, private tickRate: number) {}

  get seconds(): number {
    return this.#played * TURN_MS / 1000;
  }

  get isAbandoned(): boolean {
    return this.#emptyFor >= PATIENCE.empty;
  }

  /** Why no command can be taken now, if none can. */
  get obstacle(): string | undefined {
    if (this.phase === "over" || this.isEnding) return "The match is over.";
    if (this.phase === "waiting") return "The match has not begun.";
    if (this.phase === "paused") return "The match is paused.";
    return this.#isAhead ? "The match is waiting for its players to catch up." : undefined;
  }

  get #isAhead(): boolean {
    return this.log.turn - this.log.agreed >= PATIENCE.silence;
  }

  take(command: Entry): void {
    this.#commands.push(command);
  }

  /** Adds a turn to the log if time passes, or if anything has happened while it stands still. */
  beat(): void {
    if (this.phase === "over" || this.isEnding) return;
    const { roster } = this;
    const isEmpty = roster.players.length === 0;
    this.#emptyFor = isEmpty ? this.#emptyFor + 1 : 0;
    if (!isEmpty && this.#isAhead) return;
    const passes = this.phase === "playing" && !isEmpty;
    const entries = roster.around(this.#commands.splice(0));
    if (passes) this.#played++;
    if (passes || entries.length > 0) this.#add(entries);
  }

  /** Fills the log up to a check, since only there is a hash agreed. */
  windUp(): void {
    if (this.isEnding) return;
    this.isEnding = true;
    if (this.#commands.length > 0) this.#add(this.#commands.splice(0));
    while (this.log.turn % CHECK_TURNS !== 0) this.#add([]);
  }

  #add(entries: Entry[]): void {
    this.log.add(Math.floor(this.#played * this.tickRate * TURN_MS / 1000), entries);
  }
}
