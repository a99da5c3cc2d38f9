/**
 * Schemas are plain JSON Schema, so they cross the sandbox's wall and go into OpenRPC as they are.
 * `t` builds them and carries the matching TypeScript type along.
 */
import type { Widget } from "../scene/panel.ts";
import type { Json, JsonObject } from "../world/json.ts";

export interface Schema<T = unknown> {
  type?: "string" | "number" | "integer" | "boolean" | "null" | "array" | "object";
  description?: string;
  default?: Json;
  enum?: readonly string[];
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  items?: Schema;
  minItems?: number;
  maxItems?: number;
  properties?: Fields;
  required?: readonly string[];
  additionalProperties?: Schema | false;
  anyOf?: readonly Schema[];
  /** Text or an object with a meaning that the engine checks. */
  format?: Format;
  /** The content kind that a `ref` or `loose-ref` names. */
  "x-kind"?: string;
  /** On a field that may be left out and has no default. */
  "x-optional"?: true;
  /** Never set: it only carries the type. */
  readonly infer?: T;
}

export type Format =
  | "ref"
  | "loose-ref"
  | "asset"
  | "color"
  | "event"
  | "method"
  | "expression"
  | "effect"
  | "components"
  | "widgets";

export type Fields = Readonly<Record<string, Schema>>;
export type Infer<S> = S extends Schema<infer T> ? T : never;

/** A command with its params, as YAML writes it: `{ "item.give": { item: "egg" } }`. */
export type Effect = JsonObject;

type Optional = { "x-optional": true };

/** The object that `fields` describe, once defaults are filled in. */
export type Shape<F> =
  & { readonly [K in keyof F as F[K] extends Optional ? never : K]: Infer<F[K]> }
  & { readonly [K in keyof F as F[K] extends Optional ? K : never]?: Infer<F[K]> };

interface About<T> {
  description?: string;
  default?: T;
}
type Range = About<number> & { minimum?: number; maximum?: number };
type Length = About<string> & { minLength?: number; maxLength?: number };
type Count = About<readonly Json[]> & { minItems?: number; maxItems?: number };

function object<F extends Fields>(fields: F, about?: About<JsonObject>): Schema<Shape<F>> {
  const required = Object.keys(fields)
    .filter((name) => fields[name].default === undefined && !fields[name]["x-optional"]);
  return { type: "object", properties: fields, required, additionalProperties: false, ...about };
}

function text(format: Format): (about?: About<string>) => Schema<string> {
  return (about) => ({ type: "string", format, ...about });
}

export const t = {
  string: (about?: Length): Schema<string> => ({ type: "string", ...about }),
  number: (about?: Range): Schema<number> => ({ type: "number", ...about }),
  integer: (about?: Range): Schema<number> => ({ type: "integer", ...about }),
  boolean: (about?: About<boolean>): Schema<boolean> => ({ type: "boolean", ...about }),
  null: (): Schema<null> => ({ type: "null" }),
  /** Any JSON value. */
  json: (about?: About<Json>): Schema<Json> => ({ ...about }),
  enum: <const V extends string>(values: readonly V[], about?: About<NoInfer<V>>): Schema<V> => ({
    type: "string",
    enum: values,
    ...about,
  }),
  list: <T>(items: Schema<T>, about?: Count): Schema<readonly T[]> => ({
    type: "array",
    items,
    ...about,
  }),
  /** An object with exactly these fields. One with a default, or marked optional, may be left out. */
  object,
  /** An object with any keys. */
  record: <T>(
    values: Schema<T>,
    about?: About<JsonObject>,
  ): Schema<Readonly<Record<string, T>>> => ({
    type: "object",
    additionalProperties: values,
    ...about,
  }),
  union: <const S extends readonly Schema[]>(
    anyOf: S,
    about?: About<Json>,
  ): Schema<Infer<S[number]>> => ({ anyOf, ...about }),
  optional: <T>(schema: Schema<T>): Schema<T> & Optional => ({ ...schema, "x-optional": true }),
  /** The id of content that exists. */
  ref: (kind: string, about?: About<string>): Schema<string> => ({
    ...text("ref")(about),
    "x-kind": kind,
  }),
  /** The id of content that need not exist, such as art that is yet to be drawn. */
  looseRef: (kind: string, about?: About<string>): Schema<string> => ({
    ...text("loose-ref")(about),
    "x-kind": kind,
  }),
  /** The path of a file in the `assets` folder. */
  asset: text("asset"),
  /** `#rrggbb` or `#rrggbbaa`. */
  color: text("color"),
  /** The name of an event that some plugin declares. */
  event: text("event"),
  /** The name of a command or query of the game, for a button or a key to send. */
  method: text("method"),
  /** A condition, or any other expression over queries. */
  expression: text("expression"),
  /** Commands to run in order. */
  effects: (about?: Count): Schema<readonly Effect[]> => ({
    type: "array",
    items: { type: "object", format: "effect" },
    ...about,
  }),
  /** What a panel has as `children`. */
  widgets: (): Schema<readonly Widget[]> => ({ type: "array", items: {}, format: "widgets" }),
  /** Component values by name. */
  components: (about?: About<JsonObject>): Schema<JsonObject> => ({
    type: "object",
    format: "components",
    ...about,
  }),
};
