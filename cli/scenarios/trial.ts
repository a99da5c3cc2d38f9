import type { Position } from "../../engine/content/problem.ts";
import type { Engine } from "../../engine/engine.ts";
import type { GameEvent } from "../../engine/plugin/plugin.ts";
import { Refusal } from "../../engine/plugin/refusal.ts";
import { callOf } from "../../engine/rules/effects.ts";
import type { Surroundings } from "../../engine/rules/expression.ts";
import { messageOf } from "../../engine/sim/fault.ts";
import type { World } from "../../engine/sim/world.ts";
import { equal, isObject, type Json, type JsonObject } from "../../engine/world/json.ts";
import type { FieldsOf } from "./format.ts";
import type { Scenario, Step } from "./read.ts";
import { shown, sidesOf } from "./sides.ts";

const MAX_EVENTS_SHOWN = 5;

/** A scenario has failed. */
export class Setback extends Error {
  constructor(readonly position: Position, public step: string, message: string) {
    super(message);
  }
}

/** One run of a scenario. `faults` is the list that the engine's faults are added to. */
export class Trial {
  #world!: World;
  /** Of the last command, step or repeat. */
  #events: GameEvent[] = [];

  constructor(private engine: Engine, private faults: string[]) {}

  /** Throws {@link Setback}. */
  async run({ seed, options, source }: Scenario, steps: readonly Step[]): Promise<void> {
    const position = source.locate([], "key");
    this.faults.length = 0;
    this.#attempt({ position, text: "at the start" }, () => {
      this.#world = this.engine.createWorld({ seed, options });
      this.#world.subscribe((events) => events.forEach((event) => this.#events.push(event)));
    });
    this.#perform(steps);
    const world = this.#world;
    // A panel's or a layer's fault shows only when it is drawn.
    this.#attempt({ position, text: "drawing the last scene" }, () => world.scene());
    this.#attempt({ position, text: "saving and loading" }, () => {
      const loaded = this.engine.createWorld({ seed, options });
      loaded.load(world.save());
      this.#expectSame(loaded);
    });
    try {
      this.#expectSame(await this.engine.replay(world.replay()));
    } catch (error) {
      throw new Setback(position, "replaying", messageOf(error));
    }
  }

  #attempt({ position, text }: Pick<Step, "position" | "text">, work: () => void): void {
    try {
      work();
    } catch (error) {
      if (error instanceof Setback) throw error;
      throw new Setback(position, text, this.faults[0] ?? messageOf(error));
    }
    if (this.faults.length > 0) throw new Setback(position, text, this.faults[0]);
  }

  /** Returns all the events that the steps caused. */
  #perform(steps: readonly Step[]): GameEvent[] {
    const caused: GameEvent[][] = [];
    for (const step of steps) {
      this.#attempt(step, () => {
        if ("expect" in step) return this.#expect(step);
        if ("event" in step) return this.#expectEvent(step);
        if ("state" in step) return this.#expectState(step);
        if ("repeat" in step) this.#events = this.#repeat(step.repeat, step.steps);
        else {
          this.#events = [];
          if ("effect" in step) this.#command(step);
          else for (let left = step.step; left > 0 && !this.faults[0]; left--) this.#world.step();
        }
        caused.push(this.#events);
      });
    }
    return caused.flat();
  }

  #repeat(times: number, steps: readonly Step[]): GameEvent[] {
    return Array.from({ length: times }, (_, round) => {
      try {
        return this.#perform(steps);
      } catch (error) {
        if (error instanceof Setback) error.step += ` (round ${round + 1} of ${times})`;
        throw error;
      }
    }).flat();
  }

  #command({ effect, actor, refused = false }: Extract<Step, { effect: unknown }>): void {
    const { method, params } = callOf(effect, this.#world.content, this.#surroundings(actor));
    try {
      this.#world.call(method, params, actor);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (refused === false) throw new Error(`it was refused: ${error.reason}`);
      if (refused === true || error.reason.includes(refused)) return;
      throw new Error(`expected a reason with ${shown(refused)}, found ${shown(error.reason)}`);
    }
    if (refused !== false) throw new Error("expected a refusal, but the command was carried out");
  }

  #expect({ expect, actor }: FieldsOf<"expect">): void {
    const evaluate = (text: string): Json => this.#evaluate(text, actor);
    if (!evaluate(expect)) throw new Error(sidesOf(expect, evaluate).join("\n") || "it is false");
  }

  #expectEvent({ event, when, count }: FieldsOf<"event">): void {
    const named = this.#events.filter(({ type }) => type === event);
    const found = named.filter(({ actor, data }) => !when || this.#evaluate(when, actor, data));
    if (count === undefined ? found.length > 0 : found.length === count) return;
    const types = [...new Set(this.#events.map(({ type }) => type))];
    throw new Error([
      `expected ${count ?? "at least 1"}, found ${found.length}`,
      ...named.length > 0
        ? named.slice(0, MAX_EVENTS_SHOWN).map(({ data }) => `${event} ${shown(data)}`)
        : [`the events were: ${types.join(", ") || "none"}`],
    ].join("\n"));
  }

  #expectState({ state }: FieldsOf<"state">): void {
    const lines = Object.entries(state)
      .flatMap(([id, wanted]) => mismatches(id, wanted, this.#world.state(id)));
    if (lines.length > 0) throw new Error(lines.join("\n"));
  }

  #expectSame(other: World): void {
    const [ours, theirs] = [this.#world.hashes(), other.hashes()];
    const differing = Object.keys(ours).filter((id) => ours[id] !== theirs[id]);
    if (differing.length > 0) throw new Error(`the hash differs in: ${differing.join(", ")}`);
  }

  #evaluate(text: string, actor: string | undefined, event?: JsonObject): Json {
    return this.#world.content.expression(text, {})(this.#surroundings(actor, event));
  }

  #surroundings(actor = this.#world.bundle.game.actors[0], event: JsonObject = {}): Surroundings {
    const world = this.#world;
    return {
      event,
      actor,
      tick: world.tick,
      query: (it, params) => world.call(it.name, params, actor),
    };
  }
}

function mismatches(path: string, wanted: Json, found: Json | undefined): string[] {
  if (isObject(wanted) && isObject(found)) {
    return Object.keys(wanted).flatMap((key) =>
      mismatches(`${path}.${key}`, wanted[key], found[key])
    );
  }
  return equal(wanted, found) ? [] : [`${path}: expected ${shown(wanted)}, found ${shown(found)}`];
}
