/** A schema as Markdown: its shape in a line of code, and a nested list of its fields. */
import type { Fields, Schema } from "../../engine/plugin/schema.ts";

export function shape(schema: Schema): string {
  if (schema.anyOf) return schema.anyOf.map(shape).join(" or ");
  if (schema.enum) return schema.enum.join("/");
  if (schema.properties) return `{${signature(schema.properties)}}`;
  if (schema.format === "widgets") return "[widget]";
  if (schema.items) return `[${shape(schema.items)}]`;
  if (schema.additionalProperties) return `{*: ${shape(schema.additionalProperties)}}`;
  return schema["x-kind"] ?? schema.format ?? schema.type ?? "any";
}

function field(name: string, schema: Schema, type: string = shape(schema)): string {
  const fallback = schema.default === undefined ? "" : ` = ${JSON.stringify(schema.default)}`;
  return `${name}${schema["x-optional"] ? "?" : ""}: ${type}${fallback}`;
}

export function signature(fields: Fields): string {
  return Object.entries(fields).map(([name, schema]) => field(name, schema)).join(", ");
}

/** The objects that a value is, or holds as members. */
function objectsIn(schema: Schema): Schema[] {
  if (schema.properties) return [schema];
  const inner = schema.anyOf ?? [schema.items || schema.additionalProperties || []].flat();
  return inner.flatMap(objectsIn);
}

/** Whether any field inside has something to say, and so needs a line of its own. */
function isExplained(schema: Schema): boolean {
  return objectsIn(schema).flatMap(({ properties }) => Object.values(properties!))
    .some((inner) => inner.description || isExplained(inner));
}

/** A shape with `{…}` for each object, whose fields are listed beneath. */
function outline(schema: Schema): string {
  return objectsIn(schema).reduce((text, it) => text.replace(shape(it), "{…}"), shape(schema));
}

const about = ({ description }: Schema): string => description ? ` ${description}` : "";

export const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

export function fieldList(fields: Fields): string[] {
  return Object.entries(fields).flatMap(([name, schema]) =>
    isExplained(schema)
      ? [`- \`${field(name, schema, outline(schema))}\`${about(schema)}`, ...inside(schema)]
      : [`- \`${field(name, schema)}\`${about(schema)}`]
  );
}

function inside(schema: Schema): string[] {
  const objects = objectsIn(schema);
  if (objects.length === 1) return indented(fieldList(objects[0].properties!));
  return indented(objects.flatMap((object, i) => entry(i === 0 ? "Either" : "Or", object)));
}

/** A list item, with one beneath it for each field. */
export function entry(title: string, schema: Schema): string[] {
  if (schema.properties) return [`- ${title}${about(schema)}`, ...inside(schema)];
  if (!isExplained(schema)) return [`- ${title}: \`${shape(schema)}\`${about(schema)}`];
  return [`- ${title}: \`${outline(schema)}\`${about(schema)}`, ...inside(schema)];
}

interface Callable {
  params: Schema;
  result?: Schema;
  description: string;
}

/** A method, with a line beneath it for each param that is described. */
export function methodEntry(what: string, name: string, method: Callable): string[] {
  const params = method.params.properties!;
  const result = method.result && method.result.type !== "null" ? ` → ${shape(method.result)}` : "";
  const described = Object.entries(params).filter(([, schema]) => schema.description);
  return [
    `- ${what} **${name}** \`(${signature(params)})${result}\` ${method.description}`,
    ...described.map(([param, schema]) => `  - \`${param}\`${about(schema)}`),
  ];
}
