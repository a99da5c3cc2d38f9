/** Checks a value against a {@link Schema}, with zod doing the walk and this file the wording. */
import * as z from "zod";
import type { Flaw } from "../plugin/plugin.ts";
import type { Schema } from "../plugin/schema.ts";
import { canonical, isObject, type Json, NotJson, pathText } from "../world/json.ts";
import { eachMember, onlyFields } from "./members.ts";
import { show } from "./problem.ts";
import { type Quick, quickCheck } from "./quick.ts";

/** A flaw in a field's name rather than its value is marked, so that an editor can point at it. */
export type Mistake = Flaw & { part?: "key" };

/** Gives meaning to a schema's `format`. Returns the value in full form, or adds to `mistakes`. */
export interface Formats {
  check(schema: Schema, value: Json, mistakes: Mistake[]): Json;
}

/** Params, options or another value from outside do not fit their schema. */
export class InvalidInput extends Error {
  override name = "InvalidInput";

  constructor(subject: string, readonly mistakes: readonly Flaw[]) {
    super(`${subject}: ${mistakes.slice(0, 5).map(describeMistake).join("; ")}`);
  }
}

export function describeMistake({ path, message }: Flaw): string {
  return path.length > 0 ? `${pathText(path)}: ${message}` : message;
}

// Parsing is synchronous and zod passes no context, so the formats in force wait here.
let formats: Formats | undefined;
const parsers = new WeakMap<Schema, z.ZodType>();
const shortcuts = new WeakMap<Schema, { open: Quick; sealed: Quick }>();

function shortcutsOf(schema: Schema): { open: Quick; sealed: Quick } {
  let found = shortcuts.get(schema);
  if (!found) {
    found = { open: quickCheck(schema, false), sealed: quickCheck(schema, true) };
    shortcuts.set(schema, found);
  }
  return found;
}

/** The value with defaults filled in, or `undefined` after adding to `mistakes`. */
export function shapeOf(
  schema: Schema,
  value: unknown,
  using: Formats | undefined,
  mistakes: Mistake[],
): unknown {
  return shortcutsOf(schema).open(value, using) ?? parse(schema, value, using, mistakes);
}

function parse(
  schema: Schema,
  value: unknown,
  using: Formats | undefined,
  mistakes: Mistake[],
): unknown {
  const outer = formats;
  formats = using;
  try {
    const result = parserOf(schema).safeParse(value);
    for (const issue of result.error?.issues ?? []) collect(issue, [], mistakes);
    return result.data;
  } finally {
    formats = outer;
  }
}

/** As {@link shapeOf}, and the value is made canonical. */
export function attempt(
  schema: Schema,
  value: unknown,
  using: Formats | undefined,
  mistakes: Mistake[],
): Json | undefined {
  const quick = shortcutsOf(schema).sealed(value, using);
  if (quick !== undefined) return quick as Json;
  try {
    const shaped = parse(schema, value, using, mistakes);
    return shaped === undefined ? undefined : canonical(shaped);
  } catch (error) {
    if (!(error instanceof NotJson)) throw error;
    mistakes.push({ path: error.path, message: error.message });
    return undefined;
  }
}

/** What a value that fits `Schema<T>` is. */
export type Checked<T> = unknown extends T ? Json : T;

/** As {@link attempt}, but throws {@link InvalidInput} naming `subject`. */
export function validate<T>(
  schema: Schema<T>,
  value: unknown,
  using: Formats | undefined,
  subject: string,
): Checked<T> {
  const mistakes: Mistake[] = [];
  const checked = attempt(schema, value, using, mistakes);
  if (checked === undefined) throw new InvalidInput(subject, mistakes);
  return checked as Checked<T>;
}

/** As {@link validate}, without the cost of making the value canonical. */
export function conform<T>(
  schema: Schema<T>,
  value: unknown,
  using: Formats | undefined,
  subject: string,
): Checked<T> {
  const mistakes: Mistake[] = [];
  const shaped = shapeOf(schema, value, using, mistakes);
  if (shaped === undefined) throw new InvalidInput(subject, mistakes);
  return shaped as Checked<T>;
}

function collect(issue: z.core.$ZodIssue, prefix: Flaw["path"], mistakes: Mistake[]): void {
  const path = [...prefix, ...issue.path as Flaw["path"]];
  // A choice that fails only further in, or alone has the right type and fails only in its format,
  // is the one that was meant, and says more than the union.
  const choices = issue.code === "invalid_union" ? issue.errors : [];
  const typed = choices.filter((issues) => issues.every(({ code }) => code === "custom"));
  const meant = choices.find((issues) => issues.every((inner) => inner.path.length > 0)) ??
    (typed.length === 1 && typed[0]);
  if (meant) { for (const inner of meant) collect(inner, path, mistakes); }
  else {
    const part = issue.code === "custom" ? issue.params?.part : undefined;
    mistakes.push({ path, message: issue.message, ...part && { part } });
  }
}

function parserOf(schema: Schema): z.ZodType {
  let parser = parsers.get(schema);
  if (parser) return parser;
  parser = plainParser(schema);
  if (schema.format) {
    parser = parser.check((payload) => {
      if (!formats || payload.issues.length > 0) return;
      const mistakes: Mistake[] = [];
      payload.value = formats.check(schema, payload.value as Json, mistakes);
      for (const { path, message, part } of mistakes) {
        const input = payload.value;
        payload.issues.push({ code: "custom", input, path: [...path], message, params: { part } });
      }
    });
  }
  if (schema.default !== undefined) parser = parser.prefault(schema.default);
  else if (schema["x-optional"]) parser = parser.optional();
  parsers.set(schema, parser);
  return parser;
}

function plainParser(schema: Schema): z.ZodType {
  const isText = schema.type === "string" && !schema.enum && !schema.format;
  const error = ({ input }: { input?: unknown }): string =>
    `expected ${describe(schema)}, found ${show(input)}` +
    (isText && typeof input === "number" ? " (in YAML, put it in quotes)" : "");
  const bounded = <P extends z.ZodType & Record<"min" | "max", (n: number) => P>>(
    parser: P,
    min: number | undefined,
    max: number | undefined,
  ): P => {
    if (min !== undefined) parser = parser.min(min);
    return max === undefined ? parser : parser.max(max);
  };
  if (schema.anyOf) return unionParser(schema.anyOf, error);
  if (schema.enum) return z.enum(schema.enum, { error });
  switch (schema.type) {
    case "string":
      return bounded(z.string({ error }), schema.minLength, schema.maxLength);
    case "number":
      return bounded(z.number({ error }), schema.minimum, schema.maximum);
    case "integer":
      return bounded(z.int({ error }), schema.minimum, schema.maximum);
    case "boolean":
      return z.boolean({ error });
    case "null":
      return z.null({ error });
    case "array":
      return bounded(z.array(z.unknown(), { error }), schema.minItems, schema.maxItems)
        .check(eachMember(parserOf(schema.items ?? {})));
    case "object": {
      const { properties } = schema;
      if (!properties) {
        return z.record(z.string(), z.unknown(), { error })
          .check(eachMember(parserOf(schema.additionalProperties || {})));
      }
      const names = Object.keys(properties);
      const shape = Object.fromEntries(names.map((name) => [name, parserOf(properties[name])]));
      return z.looseObject(shape, { error }).check(onlyFields(names));
    }
    default:
      return z.custom((value) => value !== undefined, { error });
  }
}

function unionParser(
  choices: readonly Schema[],
  error: (issue: { input?: unknown }) => string,
): z.ZodType {
  const options = choices.map(parserOf);
  const tags = choices.map((choice) => choice.properties?.type?.enum);
  if (!tags.every((tag) => tag !== undefined)) return z.union(options, { error });
  return z.discriminatedUnion("type", options as [z.ZodObject], {
    error: ({ input }) =>
      isObject(input)
        ? `expected one of ${tags.flat().join(", ")}, found ${show(input.type)}`
        : `expected an object, found ${show(input)}`,
  });
}

function describe(schema: Schema): string {
  if (schema.anyOf) return [...new Set(schema.anyOf.map(describe))].join(" or ");
  if (schema.enum) return `one of ${schema.enum.join(", ")}`;
  if (schema["x-kind"]) return `the id of some ${schema["x-kind"]}`;
  switch (schema.type) {
    case "string":
      return "text" + range(schema.minLength, schema.maxLength, " of", " characters");
    case "number":
      return "a number" + range(schema.minimum, schema.maximum, ",", "");
    case "integer":
      return "a whole number" + range(schema.minimum, schema.maximum, ",", "");
    case "boolean":
      return "true or false";
    case "array":
      return "a list" + range(schema.minItems, schema.maxItems, " of", "");
    case "object":
      return "an object";
    default:
      return schema.type ?? "a value";
  }
}

function range(
  min: number | undefined,
  max: number | undefined,
  lead: string,
  unit: string,
): string {
  if (min === undefined) return max === undefined ? "" : `${lead} at most ${max}${unit}`;
  if (max === undefined) return `${lead} at least ${min}${unit}`;
  return `${lead} ${min === max ? min : `${min} to ${max}`}${unit}`;
}
