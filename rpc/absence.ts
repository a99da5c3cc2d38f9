import type { World } from "../engine/sim/world.ts";

/** Whether a player is there. While it is `frozen`, as when the past is on show, nothing counts. */
export type Presence = "present" | "absent" | "frozen";

/** In milliseconds: the time of day, which anyone may set, and a time that only ever rises. */
export type Watch = () => { now: number; steady: number };

/** Milliseconds by which a beat must be late for the computer to have slept. */
const SLEEP_MS = 5000;

/** Tells a world that has the plugin `away` what the real time is, and when nobody was there. */
export class Absence {
  #presence: Presence | undefined;
  /** Milliseconds from one beat of the clock to the next; 0 while it stands still. */
  #period = 0;
  /** The latest real time seen. It goes on rising while the computer's clock is set back. */
  #latest = 0;
  #noticedAt = 0;
  /** The world's mark when the player left. Another means that it has been loaded or reset since. */
  #left: unknown;

  constructor(private world: World, private watch: Watch) {}

  change(presence: Presence, period: number): void {
    if (presence === this.#presence && period === this.#period) return;
    // A world that the host starts with has been left since its last mark.
    if (!this.#presence) this.#left = this.#until;
    const before = this.#presence ?? "absent";
    if (presence === "frozen") this.#period = 0;
    this.notice();
    [this.#presence, this.#period] = [presence, period];
    if (presence === before || presence === "frozen") return;
    this.#mark(before === "absent" && this.#until === this.#left);
    this.#left = this.#until;
  }

  /** Call it at each beat. */
  notice(): void {
    const { now, steady } = this.watch();
    const patience = this.#period + SLEEP_MS;
    const hasSlept = this.#period > 0 && now - this.#latest > patience;
    if (hasSlept) this.#mark(false);
    const passed = this.#period > 0 ? Math.min(steady - this.#noticedAt, patience) : 0;
    [this.#latest, this.#noticedAt] = [Math.max(now, this.#latest + passed), steady];
    if (hasSlept) this.#mark(true);
  }

  /** Call it before a save, so that time which was played is never counted as time away too. */
  keep(): void {
    const isReplaced = this.#presence === "absent" && this.#until !== this.#left;
    if (this.#presence !== "present" && !isReplaced) return;
    this.notice();
    this.#mark(false);
    this.#left = this.#until;
  }

  get #isWanted(): boolean {
    return this.world.bundle.registry.plugins.get("away")?.isMod === false;
  }

  get #until(): unknown {
    return this.#isWanted ? this.world.state("away").until : undefined;
  }

  #mark(absent: boolean): void {
    const { world } = this;
    // A mark would make a new game look played.
    if (!this.#isWanted || (world.tick === 0 && world.checkpoint().history?.isAtSeed)) return;
    world.call("away.mark", { time: Math.floor(this.#latest), absent });
  }
}
