/**
 * An effect is a command as YAML writes it: `item.give: { item: egg, count: =event.count * 2 }`.
 * A param that begins with `=` is an expression, worked out when the effect runs.
 */
import type { Content } from "../content/content.ts";
import { unknown } from "../content/names.ts";
import { show, suggest } from "../content/problem.ts";
import type { Scope } from "../content/scope.ts";
import type { Mistake } from "../content/validate.ts";
import { type Effect, t } from "../plugin/schema.ts";
import { type Call, isObject, type Json, type JsonObject } from "../world/json.ts";
import type { Surroundings } from "./expression.ts";

const EXPRESSION = t.expression();

function formula(value: Json | undefined): string | undefined {
  return typeof value === "string" && value.startsWith("=") ? value.slice(1) : undefined;
}

/** Rows of tiles and rules of `=` signs are not meant as expressions. */
const MEANT_AS_FORMULA = /^=\s*[\w("']/;

/** The paths of what looks like an expression inside a param. An inner effect has its own check. */
function buried(scope: Scope, value: Json, path: Mistake["path"]): Mistake["path"][] {
  if (typeof value === "string") return MEANT_AS_FORMULA.test(value) ? [path] : [];
  if (Array.isArray(value)) return value.flatMap((it, i) => buried(scope, it, [...path, i]));
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([key, it]) =>
    scope.registry.methods.has(key) ? [] : buried(scope, it, [...path, key])
  );
}

export function checkEffect(scope: Scope, effect: JsonObject, mistakes: Mistake[]): Effect {
  const names = Object.keys(effect);
  const [name] = names;
  const wrong = (path: Mistake["path"], message: string): Effect => {
    mistakes.push({ path, message, part: "key" });
    return effect;
  };
  if (names.length !== 1) {
    return wrong([], `expected one command with its params, found ${names.length} keys`);
  }
  const method = scope.registry.methods.get(name);
  if (!method) {
    const { registry } = scope;
    return wrong(
      [name],
      registry.lacking("commands", name) ?? unknown("command", name, registry.methods),
    );
  }
  if (method.kind === "query") return wrong([name], "an effect must be a command, not a query");
  const objection = scope.objection(method);
  if (objection) return wrong([name], objection);
  const given = effect[name] ?? {};
  if (!isObject(given)) return wrong([name], `expected params by name, found ${show(given)}`);

  const fields = method.params.properties!;
  const params: Record<string, Json> = {};
  for (const key of new Set([...Object.keys(given), ...method.params.required!])) {
    const text = formula(given[key]);
    if (!Object.hasOwn(fields, key)) {
      wrong([name, key], `unknown param.${suggest(key, Object.keys(fields))}`);
    } else if (text === undefined) {
      const strays = buried(scope, given[key], [name, key]);
      const message = `only a whole param can be an expression, and this is a part of "${key}"`;
      mistakes.push(...strays.map((path) => ({ path, message })));
      if (strays.length === 0) {
        params[key] = scope.part(fields[key], given[key], [name, key], mistakes);
      }
    } else params[key] = `=${scope.part(EXPRESSION, text, [name, key], mistakes)}`;
  }
  return { [name]: params };
}

/** The call that a checked effect makes here and now. */
export function callOf(effect: Effect, content: Content, at: Surroundings): Call {
  const [[method, given]] = Object.entries(effect);
  const params = Object.entries(given as JsonObject).map(([key, value]) => {
    const text = formula(value);
    return [key, text === undefined ? value : content.expression(text, {})(at)];
  });
  return { method, params: Object.fromEntries(params) };
}
