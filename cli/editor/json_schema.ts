/** Turns the engine's schemas into draft-07 JSON Schema, with each `format` spelt out for a game. */
import type { Content } from "../../engine/content/content.ts";
import { resolve, type Speaker, undeclared } from "../../engine/content/names.ts";
import { type Fields, type Schema, t } from "../../engine/plugin/schema.ts";

export type JsonSchema = Record<string, unknown>;

const FORMULA = { type: "string", pattern: "^=", description: "An expression." };

export function mapValues<T, U>(
  record: Readonly<Record<string, T>>,
  change: (value: T) => U,
): Record<string, U> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

export function closed(properties: Record<string, JsonSchema>): JsonSchema {
  return { type: "object", properties, additionalProperties: false };
}

/** In YAML a key with nothing after it is null, and is meant as an empty object. */
export function orEmpty(schema: JsonSchema): JsonSchema {
  const needsFields = (schema.required as string[] | undefined)?.length;
  return schema.type === "object" && !needsFields
    ? { ...schema, type: ["object", "null"] }
    : schema;
}

/** Writes one schema file. */
export class Translator {
  readonly #definitions: Record<string, JsonSchema> = {};

  constructor(readonly content: Content, readonly speaker: Speaker) {}

  document(root: JsonSchema): JsonSchema {
    const $schema = "http://json-schema.org/draft-07/schema#";
    return { $schema, ...root, definitions: this.#definitions };
  }

  /** A reference to what `build` gives, which is built once and may refer to itself. */
  shared(name: string, build: () => JsonSchema): JsonSchema {
    const key = name.replace(/[^\w.-]/g, "__");
    if (!Object.hasOwn(this.#definitions, key)) {
      this.#definitions[key] = {};
      this.#definitions[key] = build();
    }
    return { $ref: `#/definitions/${key}` };
  }

  translate(schema: Schema): JsonSchema {
    const { format, "x-kind": kind, "x-optional": _, ...plain } = schema;
    const { items, properties, additionalProperties, anyOf } = plain;
    return {
      ...plain,
      ...items && { items: this.translate(items) },
      ...properties && { properties: mapValues(properties, (it) => this.translate(it)) },
      ...additionalProperties && { additionalProperties: this.translate(additionalProperties) },
      ...anyOf && { anyOf: anyOf.map((it) => this.translate(it)) },
      ...format && this.#format(format, kind),
    };
  }

  fields(fields: Fields | undefined): JsonSchema {
    return this.translate(t.object(fields ?? {}));
  }

  /** What the speaker may use of a table, by each name that it may write. */
  named<T extends { plugin: { id: string } }>(table: ReadonlyMap<string, T>): Record<string, T> {
    return Object.fromEntries(
      this.#spellings(table).map((name) =>
        [name, table.get(resolve(table, name, this.speaker)!)!] as const
      ).filter(([name, { plugin }]) => !undeclared(this.speaker, plugin.id, name)),
    );
  }

  /** The params of each command, as an effect gives them. */
  commands(): Record<string, JsonSchema> {
    const commands = Object.entries(this.named(this.content.registry.methods))
      .filter(([, { kind }]) => kind === "command");
    return mapValues(
      Object.fromEntries(commands),
      ({ name, description, params }) =>
        this.shared(`command.${name}`, () =>
          orEmpty({
            ...closed(mapValues(params.properties!, (param) => ({
              description: param.description,
              anyOf: [this.translate(param), FORMULA],
            }))),
            required: params.required,
            description,
          })),
    );
  }

  #spellings(table: ReadonlyMap<string, unknown>): string[] {
    const own = `${this.speaker.mod}:`;
    const names = [...table.keys()];
    const short = names.filter((name) => name.startsWith(own)).map((it) => it.slice(own.length));
    return [...new Set([...short, ...names])];
  }

  #format(format: NonNullable<Schema["format"]>, kind = ""): JsonSchema {
    const { entries, registry } = this.content;
    const via = (name: string, build: () => JsonSchema): JsonSchema => ({
      allOf: [this.shared(name, build)],
    });
    switch (format) {
      case "ref":
      case "loose-ref":
        // Offered and not demanded: the id may be one that was written a moment ago.
        return via(`id.${kind}`, () => {
          const table = entries.get(
            resolve(entries, kind, { ...this.speaker, outside: true }) ?? "",
          );
          return table?.size
            ? { anyOf: [{ enum: this.#spellings(table) }, { type: "string" }] }
            : {};
        });
      case "color":
        return { pattern: "^#([0-9a-fA-F]{2}){3,4}$" };
      case "event":
        return via("event", () => ({ enum: [...registry.events.keys()] }));
      case "effect":
        return via(
          "effect",
          () => ({ ...closed(this.commands()), minProperties: 1, maxProperties: 1 }),
        );
      case "components":
        return via("components", () =>
          orEmpty(closed(
            mapValues(this.named(registry.components), (it) => orEmpty(this.translate(it.schema))),
          )));
      default:
        return {};
    }
  }
}
