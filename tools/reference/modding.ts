/** What a mod's code declares, may use, and returns. */
import type { Fields, Schema } from "../../engine/plugin/schema.ts";
import { CONTROLS, DRAWING, PANEL, STAGE } from "../../engine/scene/schemas.ts";
import { WIDGETS } from "../../engine/scene/widget_schemas.ts";
import { entry, fieldList } from "./schemas.ts";

/** Takes out each `<…>`, innermost first, and with them the commas that part no params. */
function withoutGenerics(code: string): string {
  const less = code.replace(/<[^<>]*>/g, "");
  return less === code ? code : withoutGenerics(less);
}

const sourceOf = (file: string): string =>
  Deno.readTextFileSync(new URL(`../../engine/plugin/${file}`, import.meta.url));

/** `rest` is the code that follows the name. */
function documented(comment: string, name: string, rest: string): string {
  const flat = withoutGenerics(rest).replace(/: \([^()]*\)/g, ":").replace(
    /\{[^{}]*\}/g,
    "options",
  );
  const params = flat.match(/^\(([^()]*)\)/)?.[1].split(",").filter((it) => it.trim())
    .map((it) => it.match(/[\w.]+/)![0] + (/\?:| = /.test(it) ? "?" : ""));
  const call = params ? `(${params.join(", ")})` : "";
  return `- \`${name}${call}\` ${comment.replace(/\s*\n\s*\*?\s*/g, " ").trim()}`;
}

/** The functions that a mod can import, where they have a doc comment. */
function functions(): string[] {
  const exported = [...sourceOf("mod.ts").matchAll(/^export \{([^}]*)\} from "(.*)";/gm)];
  const declared = /\/\*\*((?:(?!\*\/)[^])*)\*\/\nexport function (\w+)([^]*?)\{\n/g;
  return exported.flatMap(([, names, file]) =>
    [...sourceOf(file).matchAll(declared)]
      .filter(([, , name]) => names.split(/\W+/).includes(name) && name !== "definePlugin")
      .map(([, comment, name, rest]) => documented(comment, name, rest))
  );
}

/** The members that have a doc comment, in the block that `opening` begins in a plugin file. */
function members(file: string, opening: string): string[] {
  const source = sourceOf(file);
  const block = source.slice(source.indexOf(opening)).split("\n}")[0];
  const member = /\/\*\*([^]*?)\*\/\s+(?:readonly )?(\w+)\??([^]*?)[;,]\n(?! {4}| {2}\))/g;
  return [...`${block}\n`.matchAll(member)]
    .map(([, comment, name, rest]) => documented(comment, name, rest));
}

/** Widgets hold widgets, to a fixed depth, which is not spelt out. */
function shallow(fields: Fields): Fields {
  const isWidget = (schema?: Schema): boolean =>
    schema?.anyOf?.some((it) => it.properties?.type || isWidget(it)) ?? false;
  const cut = (schema: Schema): Schema =>
    isWidget(schema.items) ? { ...schema, format: "widgets", items: {} } : {
      ...schema,
      ...schema.items && { items: cut(schema.items) },
      ...schema.properties && { properties: shallow(schema.properties) },
    };
  return Object.fromEntries(Object.entries(fields).map(([name, schema]) => [name, cut(schema)]));
}

function widget({ properties, description }: Schema): string[] {
  const { type, ...fields } = properties!;
  const title = type.enum!.map((name) => `**${name}**`).join(", ");
  return entry(title, { description, properties: shallow(fields) });
}

export function moddingPage(): string[] {
  const section = (heading: string, about: string, lines: string[]): string[] => [
    `\n## ${heading}\n\n${about}\n`,
    ...lines,
  ];
  return [
    "# Mod code",
    ...section(
      "definePlugin",
      "Every field is optional.",
      members("plugin.ts", "export interface Definition"),
    ),
    ...section(
      "ctx",
      "All that a handler can touch. It is good only while that handler runs.",
      members("context.ts", "export interface Context"),
    ),
    ...section(
      "t",
      "Schemas. Beside `string`, `number`, `integer`, `boolean`, `null`, `enum`, `list`, `union` " +
        "and `optional`, there are these. Most take a `description`, a `default` and bounds.",
      members("schema.ts", "export const t ="),
    ),
    ...section("Functions", 'These are imported from `"tickwright"` too.', functions()),
    ...section("Panels", "What one of `panels` returns.", fieldList(shallow(PANEL.properties!))),
    ...section(
      "Widgets",
      "Each is an object with its name as `type`. They work in any panel, page or popup.",
      WIDGETS.items!.anyOf!.flatMap(widget),
    ),
    ...section(
      "Controls",
      "What `controls` returns, under names of its own choosing.",
      fieldList((CONTROLS.additionalProperties as Schema).properties!),
    ),
    ...section("Layers", "What one of `layers` returns.", fieldList(DRAWING.properties!)),
    ...section("Stage", "What `stage` returns.", fieldList(STAGE.properties!)),
  ];
}
