/**
 * A shortcut past zod for the small, flat values that every command and component is made of. It
 * only ever says yes: whatever it cannot vouch for goes to zod, which also words the errors.
 */
import type { Schema } from "../plugin/schema.ts";
import { canonical, isObject, type Json, NotJson } from "../world/json.ts";
import type { Formats, Mistake } from "./validate.ts";

/** The value with its defaults filled in, or `undefined` to ask zod. */
export type Quick = (value: unknown, formats: Formats | undefined) => unknown;

const MAX_DEPTH = 8;
const ASK_ZOD: Quick = () => undefined;

/** With `sealed`, the result is canonical too. */
export function quickCheck(schema: Schema, sealed: boolean, depth = 0): Quick {
  if (schema.anyOf || depth > MAX_DEPTH) return ASK_ZOD;
  const plain = plainCheck(schema, sealed, depth);
  if (!schema.format) return plain;
  if (schema.type !== "string") return ASK_ZOD;
  return (value, formats) => {
    if (plain(value, formats) === undefined) return undefined;
    if (!formats) return value;
    const mistakes: Mistake[] = [];
    const full = formats.check(schema, value as Json, mistakes);
    return mistakes.length === 0 ? full : undefined;
  };
}

function plainCheck(schema: Schema, sealed: boolean, depth: number): Quick {
  const { enum: choices, minimum = -Infinity, maximum = Infinity } = schema;
  if (choices) return (value) => choices.includes(value as string) ? value : undefined;
  switch (schema.type) {
    case "string": {
      const { minLength = 0, maxLength = Infinity } = schema;
      // Long enough whether a surrogate pair counts as one character or as two.
      const least = 2 * minLength - 1;
      return (value) =>
        typeof value === "string" && value.length >= least && value.length <= maxLength
          ? value
          : undefined;
    }
    case "number":
    case "integer": {
      const whole = schema.type === "integer";
      return (value) =>
        typeof value === "number" && value >= minimum && value <= maximum &&
          (whole ? Number.isSafeInteger(value) : Number.isFinite(value))
          ? (sealed ? value + 0 : value)
          : undefined;
    }
    case "boolean":
      return (value) => typeof value === "boolean" ? value : undefined;
    case "array":
      return listCheck(schema, sealed, depth);
    case "object":
      return (schema.properties ? objectCheck : recordCheck)(schema, sealed, depth);
    case undefined:
      return sealed ? (value) => sealedJson(value, depth) : (value) => value;
    default:
      return ASK_ZOD;
  }
}

function sealedJson(value: unknown, depth: number): Json | undefined {
  try {
    return value === undefined ? undefined : canonical(value, depth);
  } catch (error) {
    if (!(error instanceof NotJson)) throw error;
  }
}

function recordCheck(schema: Schema, sealed: boolean, depth: number): Quick {
  const check = quickCheck(schema.additionalProperties || {}, sealed, depth + 1);
  if (check === ASK_ZOD) return ASK_ZOD;
  return (value, formats) => {
    if (typeof value !== "object" || value === null) return undefined;
    if (Object.getPrototypeOf(value) !== Object.prototype) return undefined;
    const result: Record<string, unknown> = {};
    for (const key of sealed ? Object.keys(value).sort() : Object.keys(value)) {
      if (key === "__proto__" || key === "constructor") return undefined;
      const member = check((value as Record<string, unknown>)[key], formats);
      if (member === undefined) return undefined;
      result[key] = member;
    }
    return sealed ? Object.freeze(result) : result;
  };
}

function listCheck(schema: Schema, sealed: boolean, depth: number): Quick {
  const { minItems = 0, maxItems = Infinity } = schema;
  const check = quickCheck(schema.items ?? {}, sealed, depth + 1);
  return (value, formats) => {
    if (!Array.isArray(value) || value.length < minItems || value.length > maxItems) return;
    const list: unknown[] = [];
    for (let i = 0; i < value.length; i++) {
      const item = check(value[i], formats);
      if (item === undefined) return undefined;
      list.push(item);
    }
    return sealed ? Object.freeze(list) : list;
  };
}

function objectCheck({ properties = {} }: Schema, sealed: boolean, depth: number): Quick {
  const names = Object.keys(properties);
  if (names.some((name) => name in Object.prototype)) return ASK_ZOD;
  if (sealed) names.sort();
  const fields = names.map((name) => ({
    name,
    check: quickCheck(properties[name], sealed, depth + 1),
    fallback: properties[name].default,
    optional: properties[name]["x-optional"] === true,
  }));
  return (value, formats) => {
    if (typeof value !== "object" || value === null || Array.isArray(value)) return undefined;
    for (const key in value) if (placeOf(names, key) < 0) return undefined;
    const result: Record<string, unknown> = {};
    for (let i = 0; i < fields.length; i++) {
      const { name, check, fallback, optional } = fields[i];
      let given = (value as Record<string, unknown>)[name];
      if (given === undefined) given = fallback;
      if (given === undefined && optional) {
        if (!sealed && name in value) result[name] = undefined;
        continue;
      }
      const field = check(given, formats);
      if (field === undefined) return undefined;
      result[name] = field;
    }
    return sealed ? Object.freeze(result) : result;
  };
}

/** Whether a value is an object of texts, numbers and truths that checking would only copy. */
export function flatCheck(
  { properties = {} }: Schema,
): (value: unknown, formats?: Formats) => boolean {
  const names = Object.keys(properties);
  const fields = Object.values(properties).map((field) => ({
    check: quickCheck(field, false),
    needed: field.default !== undefined || !field["x-optional"],
  }));
  const needed = fields.filter((field) => field.needed).length;
  return (value, formats) => {
    if (!isObject(value)) return false;
    let found = 0;
    for (const key in value) {
      const at = placeOf(names, key);
      const given = value[key];
      if (at < 0 || given === undefined || typeof given === "object") return false;
      if (fields[at].check(given, formats) !== given) return false;
      if (fields[at].needed) found += 1;
    }
    return found === needed;
  };
}

/** `indexOf`, which for a few names is dearer to call than to do. */
function placeOf(names: readonly string[], key: string): number {
  for (let i = 0; i < names.length; i++) if (names[i] === key) return i;
  return -1;
}
