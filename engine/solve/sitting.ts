import type { Bundle } from "../game/bundle.ts";
import { Refusal } from "../plugin/refusal.ts";
import { Fault, messageOf } from "../sim/fault.ts";
import { type Checkpoint, World, type WorldOptions } from "../sim/world.ts";
import { equal } from "../world/json.ts";
import type { Move } from "./board.ts";
import type { Beat, Defect } from "./script.ts";

/** One world played straight through, as a viewer would, until something goes wrong in it. */
export class Sitting {
  readonly world: World;
  /** What has been played, and how the world stood after each beat. */
  readonly script: Beat[] = [];
  readonly moments: { checkpoint: Checkpoint; hashes: Record<string, string> }[] = [];
  #trouble: Omit<Defect, "script" | "replay"> | undefined;

  /** `drawing` is whether to ask for the scene and the score at every tick. */
  constructor(bundle: Bundle, start: WorldOptions, private drawing: boolean) {
    this.world = World.blank(bundle, {
      log: true,
      onReport: ({ kind, plugin, message }) => {
        if (kind === "fault") this.#trouble ??= { kind, culprits: [plugin], message };
      },
    });
    this.world.reset(start);
  }

  get defect(): Defect | undefined {
    return this.#trouble && { ...this.#trouble, script: this.script, replay: this.world.replay() };
  }

  /** Says whether all is still well. An action that is not on offer is passed over. */
  play(beat: Beat): boolean {
    if (this.#trouble) return false;
    const { world } = this;
    const began = world.tick;
    const played = this.#watch("game", () => {
      if (beat.type === "act") return this.#act(beat.move);
      if (beat.type === "wait") this.#wait(beat.ticks, beat.actor);
    });
    if (played !== false) {
      this.script.push(beat.type === "wait" ? { ...beat, ticks: world.tick - began } : beat);
      this.moments.push({ checkpoint: world.checkpoint(), hashes: world.hashes() });
    }
    return !this.#trouble;
  }

  /** Looks at all that a player could, where no beat follows to do so. */
  look(): void {
    for (const actor of this.world.bundle.game.actors) {
      this.#watch("game", () => {
        this.world.actions(actor);
        this.#draw(actor);
      });
    }
  }

  #act({ method, params, label, actor }: Move): boolean {
    const offered = this.world.actions(actor)
      .some((action) => action.method === method && equal(action.params, params));
    if (!offered || this.#trouble) return false;
    const [owner] = method.split(".");
    this.#watch(owner, () => {
      try {
        this.world.call(method, params, actor);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const call = `${method} ${JSON.stringify(params)}`;
        const message = `"${label}" is offered, but ${call} is refused: ${error.reason}`;
        this.#trouble ??= { kind: "uncallable", culprits: [owner], message };
      }
    });
    if (!this.#trouble) this.#watch("game", () => this.#draw(actor));
    return true;
  }

  #wait(ticks: number, actor: string): void {
    for (let left = ticks; left > 0 && !this.#trouble; left--) {
      this.world.step();
      this.#draw(actor);
    }
  }

  #draw(actor: string): void {
    if (!this.drawing) return;
    this.world.scene(actor);
    this.world.status(actor);
  }

  /** What is thrown is a fault too. Unless it names whose, it is the `suspect`'s. */
  #watch<T>(suspect: string, work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      const culprits = [error instanceof Fault ? error.plugin : suspect];
      this.#trouble ??= { kind: "fault", culprits, message: messageOf(error) };
    }
  }
}
