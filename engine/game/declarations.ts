/** Writes what a game's plugins declare as TypeScript, so that `ctx` and hooks are fully typed. */
import { undeclared } from "../content/names.ts";
import type { Schema } from "../plugin/schema.ts";
import { hookCase, type Registry } from "../sim/registry.ts";

/** A value is `given` with defaults left out, and is `checked` with them filled in. */
type Side = "given" | "checked";

const key = (name: string): string => /^[A-Za-z_]\w*$/.test(name) ? name : JSON.stringify(name);

function field(name: string, type: string, description?: string, optional = false): string {
  const comment = description ? `/** ${description.replaceAll("*/", "* /")} */\n` : "";
  return `${comment}${key(name)}${optional ? "?" : ""}: ${type};\n`;
}

function typeOf(schema: Schema | undefined, side: Side): string {
  if (!schema) return "null";
  if (schema.format === "widgets") return `readonly import("tickwright").Widget[]`;
  if (schema.anyOf) return schema.anyOf.map((choice) => typeOf(choice, side)).join(" | ");
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(" | ");
  switch (schema.type) {
    case undefined:
      return side === "given" ? "unknown" : "Json";
    case "integer":
      return "number";
    case "array":
      return `readonly (${typeOf(schema.items ?? {}, side)})[]`;
    case "object": {
      if (!schema.properties) {
        return `{ readonly [key: string]: ${typeOf(schema.additionalProperties || {}, side)} }`;
      }
      const fields = Object.entries(schema.properties).map(([name, inner]) => {
        const optional = inner.default === undefined ? inner["x-optional"] : side === "given";
        return field(name, typeOf(inner, side), inner.description, optional);
      });
      return fields.length > 0 ? `{\n${fields.join("")}}` : "Record<never, never>";
    }
    default:
      return schema.type;
  }
}

/** A module that adds to `"tickwright"`. */
export function declarations(registry: Registry, mod?: string): string {
  const opening = `import type { Json } from "tickwright";\n\ndeclare module "tickwright" {\n`;
  return interfaces(registry, mod, opening);
}

/**
 * The rest of the `declare module` block that `opening` begins. With `mod`, it holds only what that
 * mod may use, and the mod's own components and kinds go by their short names too.
 */
export function interfaces(registry: Registry, mod: string | undefined, opening: string): string {
  const speaker = registry.plugins.get(mod ?? "")?.speaker ?? {};
  const usable = <T extends { plugin: { id: string } }>(table: Map<string, T>): [string, T][] =>
    [...table].filter(([name, { plugin }]) => !undeclared(speaker, plugin.id, name));
  const names = (name: string): string[] =>
    name.startsWith(`${mod}:`) ? [name, name.slice(mod!.length + 1)] : [name];
  // In code, a short name that the game has too is the game's.
  const aliases = (name: string, table: Map<string, unknown>): string[] =>
    names(name).filter((alias) => alias === name || !table.has(alias));
  const methods = usable(registry.methods).map(([, method]) => method);
  const events = usable(registry.events);
  const tables = {
    Methods: methods.map(({ name, description, params, result, plugin }) =>
      field(
        name,
        `{\nparams: ${typeOf(params, "given")};\nchecked: ${typeOf(params, "checked")};\n` +
          `result: ${typeOf(result ?? (plugin.isMod ? {} : undefined), "checked")};\n}`,
        description,
      )
    ),
    Components: usable(registry.components).flatMap(([name, { schema }]) =>
      aliases(name, registry.components).map((alias) =>
        field(
          alias,
          `{\ngiven: ${typeOf(schema, "given")};\nvalue: ${typeOf(schema, "checked")};\n}`,
          schema.description,
        )
      )
    ),
    Content: usable(registry.kinds).flatMap(([name, { schema }]) =>
      aliases(name, registry.kinds).map((alias) =>
        field(alias, typeOf(schema, "checked"), schema.description)
      )
    ),
    Events: events.map(([type, { schema }]) => field(type, typeOf(schema, "given"))),
    Reactions: events.filter(([type]) => type !== "fault")
      .map(([type, { schema }]) => field(`on${hookCase(type)}`, typeOf(schema, "checked"))),
    Guards: registry.hookable("command").filter((command) => methods.includes(command))
      .map(({ name }) => field(`before${hookCase(name)}`, JSON.stringify(name))),
  };
  const blocks = Object.entries(tables)
    .map(([name, fields]) => `interface ${name} {\n${fields.join("")}}\n`);
  return indented(`${opening}${blocks.join("")}}\n`);
}

function indented(text: string): string {
  let depth = 0;
  return text.split("\n").map((line) => {
    if (line.startsWith("}")) depth -= 1;
    const result = line && "  ".repeat(depth) + line;
    if (line.endsWith("{")) depth += 1;
    return result;
  }).join("\n");
}
