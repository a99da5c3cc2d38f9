import { validate } from "../content/validate.ts";
import type { Surroundings } from "../rules/expression.ts";
import { Derived } from "../sim/derived.ts";
import type { Method } from "../sim/registry.ts";
import type { World } from "../sim/world.ts";
import { equal, type Json, type JsonObject } from "../world/json.ts";

/** For each query, how many different params keep their answers. */
const MAX_ANSWERS = 32;

/** What one actor's expressions see. A query is run again only if what it read has changed. */
export class Viewpoint implements Surroundings {
  readonly event = { step: 0, limit: 0, gain: 0, refused: false, map: "" };
  readonly #answers = new Map<Method, { params: JsonObject; answer: Derived<Json> }[]>();

  constructor(readonly world: World, readonly actor: string) {}

  get tick(): number {
    return this.world.tick;
  }

  query(method: Method, params: JsonObject): Json {
    let known = this.#answers.get(method);
    if (!known) this.#answers.set(method, known = []);
    for (const entry of known) {
      if (equal(params, entry.params)) return this.world.derive(entry.answer);
    }
    const { content } = this.world;
    const checked = validate(method.params, params, content.stored, method.name);
    const caller = content.registry.plugins.get("rule");
    const answer = new Derived((runner) => runner.call(method, checked, this.actor, caller));
    if (known.length >= MAX_ANSWERS) known.shift();
    // `params` may hold `event`, which changes.
    known.push({ params: Object.keys(params).length > 0 ? checked : params, answer });
    return this.world.derive(answer);
  }
}
