/** The conditions and effects that a plugin's content or components hold. */
import type { JsonObject } from "../world/json.ts";
import type { Context } from "./context.ts";
import type { Effect } from "./schema.ts";

type Caller = Pick<Context, "call">;

/** A condition that was left out holds. */
export function holds(ctx: Caller, when: string | undefined, event: JsonObject = {}): boolean {
  return !when || Boolean(ctx.call("rule.eval", { expression: when, event }));
}

/** All of them or, if one is refused, none. They are the author's, so they may name any plugin. */
export function runEffects(
  ctx: Caller,
  effects: readonly Effect[],
  event: JsonObject = {},
  actor?: string,
): void {
  ctx.call("rule.perform", { method: "rule.run", params: { effects, event } }, actor);
}
