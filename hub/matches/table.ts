import { setTimeout as sleep } from "node:timers/promises";
import type { Hub } from "../hub.ts";
import { Match, type MatchOptions, type MatchState } from "../relay/mod.ts";
import { record } from "./records.ts";

/** A process that is killed loses no more of a match's replay than this. */
const KEEP_MS = 60_000;
/** How long players may stay to look at the end. */
const LINGER_MS = 300_000;
const RETRY_MS = 5000;
const WIND_UP_MS = 1500;

type Timer = ReturnType<typeof setTimeout>;

/** A match that lives in this process, and keeps its row in the database up to date. */
export class Table {
  readonly match: Match;
  readonly #over = Promise.withResolvers<void>();
  readonly #keeper: Timer;
  #gathering: Timer | undefined;
  #lingering: Timer | undefined;
  #writing: Promise<void> = Promise.resolve();
  /** What the next write is to hold. Changes that come while one is under way share the next. */
  #due: "state" | "replay" | undefined;
  #retrying: Timer | undefined;
  #isClosed = false;

  /** One that `gathers` begins by itself. */
  constructor(
    private hub: Hub,
    readonly id: string,
    options: MatchOptions,
    private gathers: boolean,
    private onClose: () => void,
  ) {
    this.match = new Match({ ...options, onChange: (state) => this.#follow(state) });
    this.#keeper = setInterval(() => this.#keep("replay"), KEEP_MS);
  }

  /** Ends the match, and gives its players a moment to agree on its last turns. */
  async windUp(): Promise<void> {
    this.match.end();
    await Promise.race([this.#over.promise, sleep(WIND_UP_MS, null, { ref: false })]);
  }

  /** Settles once the replay is in the database. */
  close(reason?: string): Promise<void> {
    if (!this.#isClosed) {
      this.match.close(reason);
      this.#isClosed = true;
      if (this.#retrying) this.#keep("replay");
      for (const timer of [this.#keeper, this.#gathering, this.#lingering, this.#retrying]) {
        clearTimeout(timer);
      }
    }
    return this.#writing.then(this.onClose);
  }

  #follow({ phase, members, seats }: MatchState): void {
    if (this.#lingering || this.#isClosed) return;
    this.#keep(phase === "over" ? "replay" : "state");
    if (phase === "over") {
      this.#over.resolve();
      clearInterval(this.#keeper);
      this.#lingering = setTimeout(() => this.close(), LINGER_MS);
    }
    const present = members.filter(({ actor, connected }) => actor !== null && connected).length;
    if (!this.gathers || phase !== "waiting" || present < 2) {
      this.#gathering = void clearTimeout(this.#gathering);
    } else if (present === seats) queueMicrotask(() => this.match.begin());
    else this.#gathering ??= setTimeout(() => this.match.begin(), this.hub.limits.gatherMs);
  }

  #keep(what: "state" | "replay"): void {
    if (!this.#due) this.#writing = this.#writing.then(() => this.#write());
    if (this.#due !== "replay") this.#due = what;
  }

  async #write(): Promise<void> {
    const { hub, id, match } = this;
    const replay = this.#due === "replay" && match.seconds > 0 ? match.replay() : undefined;
    this.#due = undefined;
    try {
      await record(hub.db, id, match.state, match.seconds, replay);
    } catch (error) {
      hub.onError(error);
      if (this.#isClosed) return;
      this.#retrying ??= setTimeout(() => {
        this.#retrying = undefined;
        this.#keep("replay");
      }, RETRY_MS);
    }
  }
}
