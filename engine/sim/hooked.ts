/** Calls that other plugins have a say in: `beforeX` hooks on commands, adjustments of queries. */
import { show } from "../content/problem.ts";
import { validate } from "../content/validate.ts";
import { Refusal } from "../plugin/refusal.ts";
import { canonical, isObject, type Json, type JsonObject } from "../world/json.ts";
import type { LoadedPlugin } from "./loaded.ts";
import { type Handler, inHouse, type Method } from "./registry.ts";
import type { Runner } from "./runner.ts";

export function callHooked(
  runner: Runner,
  method: Method,
  params: JsonObject,
  actor: string,
  caller: LoadedPlugin | undefined,
): Json {
  if (!runner.active(method.plugin)) throw new Refusal(`The mod "${method.plugin.id}" is off.`);
  const { readOnly } = runner;
  const raw = inHouse(method, caller);
  const own = (value: unknown): Json => resultOf(runner, method, method, value, raw);
  const run = (checked: JsonObject): Json => runner.invoke(method, actor, [checked], own, caller);
  runner.budget.descend();
  try {
    if (method.kind === "command") {
      return runner.atomically(() =>
        run(method.hooks.reduce((now, hook) => before(runner, method, hook, now, actor), params))
      );
    }
    runner.readOnly = true;
    let result = run(params);
    for (const hook of method.hooks) {
      const accept = (value: unknown): Json =>
        value === undefined ? result : resultOf(runner, method, hook, value, raw);
      const adjusted = intervene(runner, hook, actor, [result, params], "fault", accept);
      if (adjusted !== undefined) result = adjusted;
    }
    return result;
  } finally {
    runner.readOnly = readOnly;
    runner.budget.ascend();
  }
}

/** What a handler returned for `method`, made fit to hand on. A `raw` one stays in-house. */
export function resultOf(
  runner: Runner,
  method: Method,
  from: Handler,
  value: unknown,
  raw: boolean,
): Json {
  if (value instanceof Refusal) throw value;
  if (raw || (method.sealed && from === method)) return value as Json ?? null;
  if (!from.plugin.isMod || !method.result) return canonical(value ?? null);
  return validate(method.result, value ?? null, runner.content.scopeOf(from.plugin), "result");
}

function before(
  runner: Runner,
  method: Method,
  hook: Handler,
  params: JsonObject,
  actor: string,
): JsonObject {
  return intervene(runner, hook, actor, [params], "pass", (changes) => {
    if (changes === undefined) return params;
    if (!isObject(changes)) {
      throw new TypeError(`expected params to change, or nothing, found ${show(changes)}`);
    }
    const scope = runner.content.scopeOf(hook.plugin);
    return validate(method.params, { ...params, ...changes }, scope, method.name);
  }) ?? params;
}

function intervene<T>(
  runner: Runner,
  hook: Handler,
  actor: string,
  args: readonly unknown[],
  refusals: "pass" | "fault",
  accept: (result: unknown) => T,
): T | undefined {
  if (!hook.plugin.isMod) return runner.invoke(hook, actor, args, accept);
  if (!runner.active(hook.plugin)) return undefined;
  const work = (): T => runner.invoke(hook, actor, args, accept);
  return runner.contain(hook.plugin, hook.label, work, refusals);
}
