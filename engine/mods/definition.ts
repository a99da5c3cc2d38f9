/** Checks what a mod declares, which unlike a built-in plugin no compiler has looked at. */
import { attempt, type Formats, InvalidInput, type Mistake } from "../content/validate.ts";
import type { Plugin } from "../plugin/plugin.ts";
import { type Format, type Schema, t } from "../plugin/schema.ts";
import { isObject, type Json, type JsonObject, weigh } from "../world/json.ts";

const { optional } = t;

// These two formats exist only here, so they are not among those that `t` offers.
const HANDLER: Schema = { format: "handler" as Format };
const SCHEMA: Schema = { format: "schema" as Format };

const FIELDS = optional(t.record(SCHEMA));
const HANDLERS = optional(t.record(HANDLER));
const METHOD = {
  description: t.string({ default: "" }),
  params: FIELDS,
  result: optional(SCHEMA),
  run: HANDLER,
};

const DEFINITION = t.object({
  description: optional(t.string()),
  state: optional(t.record(t.json())),
  ids: optional(t.list(t.string({ maxLength: 200 }), { maxItems: 64 })),
  settings: FIELDS,
  options: FIELDS,
  content: optional(t.record(t.object({ schema: SCHEMA, check: optional(HANDLER) }))),
  components: optional(t.record(t.union([
    t.object({ schema: SCHEMA, indexes: optional(t.list(t.list(t.string()), { maxItems: 8 })) }),
    t.object({
      columns: t.list(t.string(), { minItems: 1, maxItems: 16 }),
      description: optional(t.string()),
    }),
  ]))),
  events: optional(t.record(t.record(SCHEMA))),
  commands: optional(
    t.record(t.object({ ...METHOD, role: optional(t.enum(["player", "author"])) })),
  ),
  queries: optional(t.record(t.object(METHOD))),
  hooks: HANDLERS,
  adjust: HANDLERS,
  systems: optional(t.list(t.object({
    name: optional(t.string()),
    every: optional(t.integer({ minimum: 1 })),
    run: HANDLER,
  }))),
  replace: HANDLERS,
  generate: optional(HANDLER),
  timers: HANDLERS,
  actions: optional(HANDLER),
  stage: optional(HANDLER),
  layers: HANDLERS,
  panels: HANDLERS,
  controls: optional(HANDLER),
  migrations: HANDLERS,
});

const COUNT = optional(t.integer({ minimum: 0 }));

const SCHEMA_FIELDS = t.object({
  type: optional(t.enum(["string", "number", "integer", "boolean", "null", "array", "object"])),
  description: optional(t.string()),
  default: optional(t.json()),
  enum: optional(t.list(t.string(), { minItems: 1 })),
  minimum: optional(t.number()),
  maximum: optional(t.number()),
  minLength: COUNT,
  maxLength: COUNT,
  items: optional(SCHEMA),
  minItems: COUNT,
  maxItems: COUNT,
  properties: FIELDS,
  required: optional(t.list(t.string())),
  additionalProperties: optional(t.union([t.boolean(), SCHEMA])),
  anyOf: optional(t.list(SCHEMA, { minItems: 1, maxItems: 16 })),
  format: optional(
    t.enum([
      "ref",
      "loose-ref",
      "asset",
      "color",
      "event",
      "method",
      "expression",
      "effect",
      "components",
      "widgets",
    ]),
  ),
  "x-kind": optional(t.string()),
  "x-optional": optional(t.boolean()),
});

const NAMED = ["commands", "queries", "components", "content", "events", "options", "settings"];
const NAME = /^[a-z][a-zA-Z0-9_]*$/;
// Checking is charged by the size of a value, so a schema must not make much work of a small one.
const MAX_PARTS = 4000;
const MAX_MEMBER_PARTS = 400;
const MAX_DESCRIPTION = 8_000_000;

const FORMATS: Formats = {
  check(schema: Schema, value: Json, mistakes: Mistake[]): Json {
    if (schema.format === HANDLER.format) {
      if (!isHandler(value)) mistakes.push({ path: [], message: "expected a function" });
    } else if (!isObject(value) || isHandler(value)) {
      mistakes.push({ path: [], message: "expected a schema, such as t.integer() or t.string()" });
    } else if (attempt(SCHEMA_FIELDS, value, FORMATS, mistakes) !== undefined) {
      const [found, each] = [partsOf(value), partsOf(memberOf(value))];
      if (found > MAX_PARTS || each > MAX_MEMBER_PARTS) {
        const message = `expected a schema of at most ${MAX_PARTS} parts, defaults included, and ` +
          `${MAX_MEMBER_PARTS} for each member of a list or record; found ${found} and ${each}`;
        mistakes.push({ path: [], message });
      }
    }
    return value;
  },
};

function memberOf({ items, additionalProperties }: Schema): Schema | undefined {
  return items ?? (additionalProperties || undefined);
}

/** About how many steps it can take to check one value, however small that value is. */
function partsOf(schema: Schema | undefined): number {
  if (!schema) return 0;
  const inner = [...Object.values(schema.properties ?? {}), ...schema.anyOf ?? [], memberOf(schema)]
    .reduce((sum, part) => sum + partsOf(part), 0);
  const defaults = schema.default === undefined ? 0 : Math.ceil(weigh(schema.default) / 8) - 1;
  return 1 + inner + defaults * (1 + partsOf(memberOf(schema)));
}

function isHandler(value: unknown): value is { handler: number; line: number } {
  return isObject(value) && typeof value.handler === "number" && Object.keys(value).length === 2;
}

/** Whether the engine uses what the handler at this place in a definition returns. */
function answers([section, name]: string[]): boolean {
  if (section === "hooks") return name.startsWith("before");
  return !["systems", "replace", "timers", "migrations"].includes(section);
}

/** The definition that `describe` wrote, with `handlerAt` making each handler. */
export function readDefinition(
  description: string,
  handlerAt: (index: number, answers: boolean, line: number) => unknown,
): Plugin {
  if (description.length > MAX_DESCRIPTION) throw new RangeError("the definition is too large");
  const definition = JSON.parse(description) as JsonObject;
  const mistakes: Mistake[] = [];
  if (attempt(DEFINITION, definition, FORMATS, mistakes) !== undefined) {
    for (const section of NAMED) {
      for (const name of Object.keys(definition[section] ?? {}).filter((key) => !NAME.test(key))) {
        mistakes.push({ path: [section, name], message: "expected a name in camelCase" });
      }
    }
    for (const name of Object.keys(definition.hooks ?? {})) {
      if (/^(on|before)[A-Z0-9]/.test(name)) continue;
      mistakes.push({ path: ["hooks", name], message: "expected a name like onX or beforeX" });
    }
  }
  if (mistakes.length > 0) throw new InvalidInput("definePlugin", mistakes);

  function revive(value: unknown, path: string[]): unknown {
    if (isHandler(value)) return handlerAt(value.handler, answers(path), value.line);
    if (typeof value !== "object" || value === null) return value;
    // Handlers lie at most three levels down; below that, and in state, all is data.
    if (path.length === 3 || path[0] === "state") return value;
    const entries = Object.entries(value).map(([key, item]) => [key, revive(item, [...path, key])]);
    return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
  }
  return revive(definition, []) as Plugin;
}
