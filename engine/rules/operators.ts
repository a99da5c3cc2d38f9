import { show } from "../content/problem.ts";
import { equal, isList, type Json } from "../world/json.ts";

export class ExpressionError extends Error {
  override name = "ExpressionError";
}

export function number(value: Json): number {
  if (typeof value === "number" && Number.isFinite(value)) return value + 0;
  throw new ExpressionError(`expected a finite number, found ${show(value)}`);
}

function text(value: Json): string {
  if (typeof value === "object") {
    throw new ExpressionError(`expected text or a number to join, found ${show(value)}`);
  }
  return String(value);
}

function contains(item: Json, list: Json): boolean {
  if (!isList(list)) throw new ExpressionError(`expected a list after "in", found ${show(list)}`);
  return list.some((other) => equal(item, other));
}

export const BINARY: ReadonlyMap<string, (left: Json, right: Json) => Json> = new Map(
  Object.entries<(left: Json, right: Json) => Json>({
    "==": (a, b) => equal(a, b),
    "!=": (a, b) => !equal(a, b),
    "<": (a, b) => number(a) < number(b),
    "<=": (a, b) => number(a) <= number(b),
    ">": (a, b) => number(a) > number(b),
    ">=": (a, b) => number(a) >= number(b),
    "+": (a, b) =>
      typeof a === "string" || typeof b === "string"
        ? text(a) + text(b)
        : number(number(a) + number(b)),
    "-": (a, b) => number(number(a) - number(b)),
    "*": (a, b) => number(number(a) * number(b)),
    "/": (a, b) => number(number(a) / number(b)),
    "%": (a, b) => number(number(a) % number(b)),
    "in": contains,
  }),
);

export const FUNCTIONS: ReadonlyMap<string, (...numbers: number[]) => number> = new Map(
  (["min", "max", "abs", "floor", "ceil", "round"] as const).map((name) => [name, Math[name]]),
);
