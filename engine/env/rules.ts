import { resolve, unknown } from "../content/names.ts";
import { InvalidInput } from "../content/validate.ts";
import { Refusal } from "../plugin/refusal.ts";
import type { Expression } from "../rules/expression.ts";
import type { Registry } from "../sim/registry.ts";
import type { World } from "../sim/world.ts";
import type { JsonObject } from "../world/json.ts";
import { actionOf, type Command, commandOf } from "./actions.ts";
import type { Declaration, EpisodeSet } from "./declaration.ts";
import { type Observation, observationOf } from "./observations.ts";
import { Viewpoint } from "./viewpoint.ts";

/** What a client chooses when it opens an environment. Each has a default in the declaration. */
export interface Choices {
  id?: string;
  observe?: string | readonly string[];
  actors?: readonly string[];
  set?: string;
  limit?: number;
  frameSkip?: number;
  /** Whether every record holds the action mask. */
  mask?: boolean;
  /** Whether every step is noted in the world's log. */
  note?: boolean;
}

/**
 * Where things are in a record: the bytes that tell one actor of one world about a step. The
 * reward is a 64-bit float. Success is 1 only in the step that ends an episode. Observations follow.
 */
export const AT = { reward: 0, terminated: 8, truncated: 9, refused: 10, success: 11, rest: 12 };

const aligned = (offset: number, to: number): number => Math.ceil(offset / to) * to;

function pick<T>(what: string, name: string, known: Readonly<Record<string, T>>): T {
  if (Object.hasOwn(known, name)) return known[name];
  const message = unknown(what, name, new Map(Object.entries(known)));
  throw new InvalidInput("env.open", [{ path: [], message }]);
}

/** A declaration made ready to run. All the worlds of a batch share it. */
export class Rules {
  readonly id: string;
  readonly declared: Declaration;
  readonly registry: Registry;
  readonly actors: readonly string[];
  readonly actions: readonly (Command | undefined)[];
  readonly note: Command | undefined;
  readonly observe: string | readonly string[];
  readonly fields: readonly (Observation & { name: string; offset: number })[];
  readonly maskOffset: number | undefined;
  readonly recordBytes: number;
  readonly frameSkip: number;
  readonly limit: Expression;
  readonly score: Expression | undefined;
  readonly reward: Expression;
  readonly terminated: Expression;
  readonly success: Expression;
  readonly wait: Expression | undefined;
  readonly #set: EpisodeSet;

  constructor(world: World, choices: Choices) {
    const { content } = world;
    const all = content.entries.get("env");
    if (!all?.size) {
      throw new Refusal("This game declares no environment. Add the env plugin and an env entry.");
    }
    const wanted = choices.id ?? (all.size === 1 ? [...all.keys()][0] : "default");
    this.id = resolve(all, wanted, content.outside.speaker) ?? wanted;
    const declared = pick("environment", this.id, Object.fromEntries(all)) as unknown;
    const { actions, observations, sets, ...rest } = this.declared = declared as Declaration;
    this.registry = content.registry;
    const { actors } = world.bundle.game;
    const known = Object.fromEntries(actors.map((actor) => [actor, actor]));
    this.actors = [...new Set(choices.actors ?? actors)].map((name) => pick("actor", name, known));
    this.actions = actions.map((action) => actionOf(action.do, content));
    this.note = choices.note ? commandOf("env.note", { actions: [] }, content) : undefined;
    const set = choices.set ?? rest.set;
    this.#set = set === undefined ? {} : pick("set", set, sets);
    this.frameSkip = choices.frameSkip ?? rest.frameSkip;

    const compile = (text: string): Expression => content.expression(text, {});
    const limit = choices.limit ?? rest.limit;
    this.limit = typeof limit === "number" ? () => limit : compile(limit);
    this.score = rest.score === undefined ? undefined : compile(rest.score);
    this.reward = compile(rest.reward);
    this.terminated = compile(rest.terminated);
    this.success = compile(rest.success);
    this.wait = rest.wait === undefined ? undefined : compile(rest.wait);

    const first = new Viewpoint(world, this.actors[0]);
    let end = AT.rest;
    this.observe = choices.observe ?? rest.observe;
    this.fields = [...new Set([this.observe].flat())].map((name) => {
      const observation = observationOf(pick("observation", name, observations), content, first);
      const offset = aligned(end, 4);
      end = offset + observation.bytes;
      return { ...observation, name, offset };
    });
    this.maskOffset = choices.mask ? end : undefined;
    this.recordBytes = aligned(end + (choices.mask ? actions.length : 0), 8);
  }

  /** The world that an episode's seed stands for, in the chosen set. */
  start(seed: number, given: object | undefined): { seed: number; options: JsonObject } {
    const { seeds, options } = this.#set;
    return {
      seed: seeds ? seeds.from + seed % seeds.count : seed,
      options: { ...options?.[seed % options.length], ...given },
    };
  }
}
