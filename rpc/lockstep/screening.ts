import { Refusal } from "../../engine/plugin/refusal.ts";
import { Unreadable } from "../../engine/save/format.ts";
import type { Replay } from "../../engine/save/history.ts";
import { perform, readReplay } from "../../engine/save/playback.ts";
import { differencesOf } from "../../engine/save/restore.ts";
import { messageOf } from "../../engine/sim/fault.ts";
import type { Checkpoint, World } from "../../engine/sim/world.ts";
import type { Conductor } from "../conductor.ts";
import { MAX_MOMENTS, SLICE_MS } from "../limits.ts";

export type ReplayCondition = {
  /** Ticks: the first, the last, and the one on show or being sought. */
  start: number;
  end: number;
  tick: number;
  tickRate: number;
  /** Times real time; 0 while it is paused. */
  speed: number;
  isSeeking: boolean;
  actors: { actor: string; name: string }[];
  watching: string;
  /** How it has turned out not to play as it was recorded. */
  problem: string | null;
};

/** A world, and how many of the log's commands it has had. */
interface Reel {
  world: World;
  next: number;
}

/** The least game time between two moments that are kept to seek from. */
const GAP_SECONDS = 2;

/** Shows a replay in a world, forwards at any speed and from any tick. */
export class Screening implements Conductor {
  readonly isBehind = false;
  readonly #replay: Replay;
  readonly #shown: Reel;
  readonly #moments: { tick: number; checkpoint: Checkpoint; next: number }[] = [];
  readonly #rate: number;
  readonly #gap: number;
  #speed = 0;
  #sought: number | undefined;
  #watching: string | undefined;
  #problem: string | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Takes the world over. Throws `Unreadable` if the replay is not one of its game as it is now. */
  constructor(world: World, value: unknown, private onChange: () => void) {
    const replay = this.#replay = readReplay(value);
    const differences = differencesOf(replay, world.bundle);
    if (replay.log.some(({ method }) => method === "world.reload")) {
      differences.push("the files changed while it was recorded");
    }
    if (differences.length > 0) {
      throw new Unreadable(
        `The replay is of another version of the game: ${differences.join("; ")}.`,
      );
    }
    if ("snapshot" in replay.start) world.loadSnapshot(replay.start.snapshot);
    else world.reset(replay.start);
    this.#shown = { world, next: 0 };
    this.#rate = world.bundle.game.tickRate || 1;
    this.#gap = Math.max(GAP_SECONDS * this.#rate, (replay.tick - world.tick) / MAX_MOMENTS);
    this.#catchUp(this.#shown);
  }

  get actor(): string {
    const { actors } = this.#shown.world;
    return actors.includes(this.#watching!) ? this.#watching! : actors[0];
  }

  get condition(): { replay: ReplayCondition } {
    const { world } = this.#shown;
    return {
      replay: {
        start: this.#moments[0].tick,
        end: this.#replay.tick,
        tick: this.#sought ?? world.tick,
        tickRate: this.#rate,
        speed: this.#speed,
        isSeeking: this.#sought !== undefined,
        actors: world.actors.map((actor) => ({ actor, name: world.call("party.name", {}, actor) })),
        watching: this.actor,
        problem: this.#problem,
      },
    };
  }

  submit(): Promise<never> {
    return Promise.reject(new Refusal("This is a replay."));
  }

  watch(actor: string): void {
    this.#watching = actor;
    this.onChange();
  }

  /** At the end, playing starts over. */
  play(speed: number): void {
    this.#speed = speed;
    if (this.#sought !== undefined) return this.onChange();
    if (speed > 0 && this.#shown.world.tick >= this.#replay.tick) return this.seek(0);
    clearTimeout(this.#timer);
    const { world } = this.#shown;
    const [began, from] = [performance.now(), world.tick];
    const beat = (): void => {
      const due = from + Math.floor((performance.now() - began) / 1000 * this.#rate * speed);
      this.#advance(this.#shown, due);
      if (world.tick >= this.#replay.tick) this.#speed = 0;
      else this.#timer = setTimeout(beat, world.tick < due ? 0 : 1000 / this.#rate);
      this.onChange();
    };
    if (speed > 0) beat();
    else this.onChange();
  }

  /** Works its way there aside, so that nothing on the way is seen or heard. */
  seek(tick: number): void {
    clearTimeout(this.#timer);
    const shown = this.#shown;
    const target = this.#sought = Math.max(
      this.#moments[0].tick,
      Math.min(tick, this.#replay.tick),
    );
    const moment = this.#moments.findLast((it) => it.tick <= target)!;
    const reel = { world: shown.world.fork(), next: moment.next };
    reel.world.restore(moment.checkpoint);
    const work = (): void => {
      this.#advance(reel, target);
      if (reel.world.tick < target) return void (this.#timer = setTimeout(work));
      this.#sought = undefined;
      shown.next = reel.next;
      shown.world.restore(reel.world.checkpoint());
      this.play(target < this.#replay.tick ? this.#speed : 0);
    };
    work();
    this.onChange();
  }

  /** Steps towards a tick, for one slice of time at most. */
  #advance(reel: Reel, tick: number): void {
    const until = performance.now() + SLICE_MS;
    while (reel.world.tick < Math.min(tick, this.#replay.tick) && performance.now() < until) {
      reel.world.step();
      this.#catchUp(reel);
    }
  }

  /** Gives a world the commands of its tick. */
  #catchUp(reel: Reel): void {
    const { world } = reel;
    const { log, tick, hash } = this.#replay;
    while (log[reel.next]?.tick <= world.tick) {
      try {
        perform(world, log[reel.next++]);
      } catch (error) {
        this.#problem ??= `Command ${reel.next} failed: ${messageOf(error)}`;
      }
    }
    if (world.tick >= tick && world.hash() !== hash) {
      this.#problem ??= "It does not end as it was recorded.";
    }
    if (world.tick < (this.#moments.at(-1)?.tick ?? -Infinity) + this.#gap) return;
    this.#moments.push({ tick: world.tick, checkpoint: world.checkpoint(), next: reel.next });
  }
}
