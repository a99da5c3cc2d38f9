import type { Content } from "../content/content.ts";
import { validate } from "../content/validate.ts";
import type { Effect } from "../plugin/schema.ts";
import type { Method } from "../sim/registry.ts";
import type { JsonObject } from "../world/json.ts";

/** An action's command, with its params checked once and for all. */
export interface Command {
  method: Method;
  params: JsonObject;
}

export function commandOf(name: string, params: unknown, content: Content): Command {
  const method = content.registry.methods.get(name)!;
  return { method, params: validate(method.params, params, content.stored, name) };
}

/** One effect with no expression in it is the very command that a player would send. */
export function actionOf(effects: readonly Effect[], content: Content): Command | undefined {
  if (effects.length === 0) return undefined;
  const [[name, params]] = Object.entries(effects[0]);
  const computed = Object.values(params as JsonObject)
    .some((value) => typeof value === "string" && value.startsWith("="));
  return effects.length === 1 && !computed
    ? commandOf(name, params, content)
    : commandOf("rule.run", { effects }, content);
}
