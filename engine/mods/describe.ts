/** Splits a mod's definition into data and handlers. This file also runs inside the sandbox. */
import { canonical, isObject, type Json } from "../world/json.ts";

export type ModHandler = (...args: unknown[]) => unknown;

/**
 * The definition as JSON, in which `{ handler: 3, line: 12 }` stands for `handlers[3]`. Only QuickJS
 * knows on which line of the compiled code a function begins; elsewhere that is 0.
 */
export function describe(definition: unknown, handlers: ModHandler[]): string {
  if (!isObject(definition)) {
    throw new TypeError("expected `export default definePlugin({ … })`, found no such export");
  }
  canonical({ state: definition.state });
  // Not `canonical`, which sorts keys: the order of params is the order an expression gives them.
  return JSON.stringify(
    definition,
    (_, value): Json =>
      typeof value === "function"
        ? { handler: handlers.push(value) - 1, line: value.lineNumber ?? 0 }
        : value,
  );
}

/** Handlers must finish before they return, or their work would fall outside any transaction. */
export function finished(result: unknown): unknown {
  if (result instanceof Promise) throw new TypeError("a handler may not return a promise");
  return result;
}
