import { validate } from "../content/validate.ts";
import type { Surroundings } from "../rules/expression.ts";
import { Derived } from "../sim/derived.ts";
import type { Method } from "../sim/registry.ts";
import type { Runner } from "../sim/runner.ts";
import type { World } from "../sim/world.ts";
import { equal, type Json, type JsonObject, NOTHING } from "../world/json.ts";

/** How many answers one viewpoint keeps. */
const MAX_ANSWERS = 128;

class Answer extends Derived<Json> {
  constructor(
    readonly method: Method,
    readonly params: JsonObject,
    private actor: string,
    readonly next: Answer | undefined,
  ) {
    super();
  }

  protected work(runner: Runner): Json {
    return runner.call(this.method, this.params, this.actor, runner.registry.plugins.get("rule"));
  }
}

/** What one actor's expressions see. A query is run again only if what it read has changed. */
export class Viewpoint implements Surroundings {
  /** What expressions see as `event`. */
  readonly facts = { step: 0, limit: 0, gain: 0, refused: false, map: "" };
  /** Set when an expression looks at them, and so may change although the world has not. */
  usedFacts = false;
  #answers: Answer | undefined;
  #count = 0;

  constructor(readonly world: World, readonly actor: string) {}

  get event(): JsonObject {
    this.usedFacts = true;
    return this.facts;
  }

  get tick(): number {
    return this.world.tick;
  }

  query(method: Method, params: JsonObject): Json {
    return this.world.derive(this.#find(method, params) ?? this.#check(method, params));
  }

  #check(method: Method, params: JsonObject): Answer {
    const checked = validate(method.params, params, this.world.content.stored, method.name);
    const known = this.#find(method, checked);
    if (known) return known;
    if (++this.#count % MAX_ANSWERS === 0) this.#answers = undefined;
    // Most queries take nothing, and then a pointer tells.
    const kept = equal(checked, NOTHING) ? NOTHING : checked;
    return this.#answers = new Answer(method, kept, this.actor, this.#answers);
  }

  #find(method: Method, params: JsonObject): Answer | undefined {
    let answer = this.#answers;
    while (answer && !(answer.method === method && equal(params, answer.params))) {
      answer = answer.next;
    }
    return answer;
  }
}
