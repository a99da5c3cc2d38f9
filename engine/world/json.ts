/** The values a world can hold. This file also runs inside the sandbox. */

export type Json = null | boolean | number | string | readonly Json[] | JsonObject;
export interface JsonObject {
  readonly [key: string]: Json;
}

/** A command or query, named with its parameters. */
export interface Call {
  method: string;
  params: JsonObject;
}

export type Path = readonly (string | number)[];

/** How deeply lists and objects may nest in one value. */
export const MAX_DEPTH = 48;

export const NOTHING: JsonObject = Object.freeze({});

/** `Array.isArray`, but it also narrows read-only lists. */
export const isList = Array.isArray as (value: unknown) => value is readonly Json[];

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export class NotJson extends TypeError {
  readonly path: (string | number)[] = [];
}

function notJson(value: unknown): NotJson {
  const found = typeof value === "object"
    ? `a ${value?.constructor?.name ?? "class instance"}`
    : typeof value === "number" || value === undefined
    ? String(value)
    : `a ${typeof value}`;
  return new NotJson(
    `expected JSON (text, finite numbers, true, false, null, lists, plain objects), found ${found}`,
  );
}

/**
 * A frozen copy with sorted keys, no -0 and no `undefined` fields, so that equal values are alike
 * in every way that code can observe. Throws {@link NotJson} for what JSON cannot hold.
 */
export function canonical(value: unknown, depth = 0): Json {
  if (typeof value === "string" || typeof value === "boolean" || value === null) return value;
  if (typeof value === "number" && Number.isFinite(value)) return value + 0;
  if (typeof value !== "object") throw notJson(value);
  if (depth >= MAX_DEPTH) {
    throw new NotJson(`expected at most ${MAX_DEPTH} levels of nesting, found more, or a cycle`);
  }
  let key: string | number | undefined;
  try {
    if (Array.isArray(value)) {
      const list: Json[] = [];
      for (key = 0; key < value.length; key++) list.push(canonical(value[key], depth + 1));
      return Object.freeze(list);
    }
    const prototype = Object.getPrototypeOf(value);
    if (prototype !== Object.prototype && prototype !== null) throw notJson(value);
    const copy: Record<string, Json> = {};
    for (key of sortedKeys(value)) {
      if (key === "__proto__") throw new NotJson(`"__proto__" cannot be a key`);
      const field = (value as Record<string, unknown>)[key];
      if (field !== undefined) copy[key] = canonical(field, depth + 1);
    }
    return Object.freeze(copy);
  } catch (error) {
    if (error instanceof NotJson && key !== undefined) error.path.unshift(key);
    throw error;
  }
}

function sortedKeys(value: object): string[] {
  const keys = Object.keys(value);
  // Most objects arrive sorted, and looking is far cheaper than sorting.
  for (let i = 1; i < keys.length; i++) if (keys[i - 1] > keys[i]) return keys.sort();
  return keys;
}

/** Whether `value`, which may be anything, holds the same data as `json`. */
export function equal(value: unknown, json: Json | undefined): boolean {
  if (value === json) return true;
  if (typeof value !== "object" || typeof json !== "object" || !value || !json) return false;
  if (isList(json)) {
    if (!isList(value) || value.length !== json.length) return false;
    for (let i = 0; i < json.length; i++) if (!equal(value[i], json[i])) return false;
    return true;
  }
  let extra = 0;
  for (const key in json) {
    const field = (value as JsonObject)[key];
    if (field !== json[key] && !equal(field, json[key])) return false;
    extra -= 1;
  }
  for (const _ in value) extra += 1;
  return extra === 0 && Object.getPrototypeOf(value) === Object.prototype;
}

/** About how many bytes a value takes as JSON text. */
export function weigh(value: Json): number {
  if (typeof value === "string") return value.length + 3;
  if (typeof value !== "object" || value === null) return 8;
  let weight = 8;
  if (isList(value)) { for (const item of value) weight += weigh(item); }
  else for (const key in value) weight += key.length + 3 + weigh(value[key]);
  return weight;
}

/** A path as it would be written in code: `stock[2].item`. */
export function pathText(path: Path): string {
  const shown = path.slice(0, 8).map((key) => typeof key === "number" ? `[${key}]` : `.${key}`);
  return shown.join("").replace(/^\./, "") + (path.length > 8 ? "…" : "");
}
