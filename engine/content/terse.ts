/** A value as one would write it: no defaults, and fields in their schema's order. */
import type { Schema } from "../plugin/schema.ts";
import type { Registry } from "../sim/registry.ts";
import { equal, isList, isObject, type Json, type JsonObject } from "../world/json.ts";
import { attempt } from "./validate.ts";

/** A default that `written` spells out stays. */
export function terse(
  schema: Schema | undefined,
  value: Json,
  written: Json | undefined,
  registry: Registry,
): Json {
  if (!schema || equal(value, written)) return value;
  if (schema.anyOf) {
    const choice = schema.anyOf.find((it) => attempt(it, value, undefined, []) !== undefined);
    return terse(choice, value, written, registry);
  }
  if (isList(value)) {
    const before = isList(written) ? written : [];
    return value.map((item, i) =>
      terse(schema.items, item, before.find((it) => equal(item, it)) ?? before[i], registry)
    );
  }
  if (!isObject(value)) return value;
  const before: JsonObject = isObject(written) ? written : {};
  const order = new Set([...Object.keys(schema.properties ?? {}), ...Object.keys(value)]);
  return Object.fromEntries(
    [...order].filter((key) => Object.hasOwn(value, key)).flatMap((key) => {
      const field = fieldOf(schema, key, registry);
      const short = terse(field, value[key], before[key], registry);
      const isDefault = field?.default !== undefined &&
        (equal(short, field.default) || equal(value[key], field.default));
      return isDefault && !equal(value[key], before[key]) ? [] : [[key, short]];
    }),
  );
}

function fieldOf(schema: Schema, key: string, registry: Registry): Schema | undefined {
  if (schema.format === "components") return registry.components.get(key)?.schema;
  if (schema.format === "effect") return registry.methods.get(key)?.params;
  return schema.properties?.[key] ?? (schema.additionalProperties || undefined);
}
