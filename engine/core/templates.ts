import { attempt } from "../content/validate.ts";
import type { Context } from "../plugin/mod.ts";
import { Activation } from "../sim/activation.ts";
import { equal, isObject, type Json, type JsonObject } from "../world/json.ts";

/** Each template that has been used, as it was when last looked at. */
export type TemplateState = { templates: Record<string, JsonObject> };

/** `own` with what changed from `was` to `now`, wherever play has not changed it too. */
function merge(
  own: Json | undefined,
  was: Json | undefined,
  now: Json | undefined,
): Json | undefined {
  if (equal(now, was)) return own;
  if (now === undefined || equal(own, was)) return now;
  if (!isObject(own) || !isObject(was) || !isObject(now)) return own;
  const fields = Object.keys({ ...own, ...now }).map((
    key,
  ) => [key, merge(own[key], was[key], now[key])]);
  return Object.fromEntries(fields);
}

/** Carries an edit of a template, such as a villager's lines, to the entities made from it. */
export function followTemplates(ctx: Context<TemplateState>): void {
  const { registry, store, content } = Activation.of(ctx).runner;
  for (const [id, was] of Object.entries(ctx.state.templates)) {
    const now = content.get("entity", id, {}) as JsonObject | undefined;
    if (!now || equal(was, now)) continue;
    for (const entity of ctx.find("template", { id })) {
      for (const name of Object.keys({ ...was, ...now })) {
        const type = registry.components.get(name);
        if (!type) continue;
        const merged = merge(type.table.get(store, entity), was[name], now[name]);
        // A blend of old and new fields that no longer fits gives way to the new template.
        const fitted = (): Json => attempt(type.schema, merged, content.stored, []) ?? now[name];
        type.table.set(store, entity, merged === undefined ? undefined : fitted());
      }
    }
    // What a template had from a mod that is away stays on record, so that nothing changes twice.
    const away = Object.entries(was).filter(([name]) => !registry.components.has(name));
    ctx.state.templates[id] = { ...Object.fromEntries(away), ...now };
  }
}
