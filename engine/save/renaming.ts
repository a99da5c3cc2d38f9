/**
 * Gives a snapshot the ids that content has now. Schemas say where a component holds ids. State and
 * grids have no schema, so each plugin lists the places in its `ids`.
 */
import type { Content } from "../content/content.ts";
import { resolve } from "../content/names.ts";
import { type Renames, renamesIn } from "../content/renames.ts";
import type { Schema } from "../plugin/schema.ts";
import type { LoadedPlugin } from "../sim/loaded.ts";
import { isObject, type Json, type JsonObject } from "../world/json.ts";
import type { Holdings, PluginData, Snapshot } from "./snapshot.ts";

export function renamed(snapshot: Snapshot, content: Content): Snapshot {
  const renames = renamesIn(content);
  if (renames.size === 0) return snapshot;
  const renaming = new Renaming(content, renames);
  const { aside } = snapshot;
  return { ...renaming.holdings(snapshot), ...aside && { aside: renaming.holdings(aside) } };
}

function mapValues(object: JsonObject, change: (value: Json, key: string) => Json): JsonObject {
  return Object.fromEntries(Object.entries(object).map(([key, it]) => [key, change(it, key)]));
}

/** Keeps the separators, so that the parts can be joined again. */
const partsOf = (text: string): string[] => text.split(/([ /])/);

class Renaming {
  constructor(private content: Content, private renames: Renames) {}

  holdings<H extends Holdings>(holdings: H): H {
    return {
      ...holdings,
      plugins: Object.fromEntries(
        Object.entries(holdings.plugins).map(([id, data]) => [id, this.#plugin(id, data)]),
      ),
      entities: holdings.entities
        .map((entity) => ({ ...entity, components: this.#components(entity.components) })),
    };
  }

  #plugin(id: string, data: PluginData): PluginData {
    const plugin = this.content.registry.plugins.get(id);
    if (!plugin) return data;
    const { state, grids } = this.#listed(plugin, {
      state: data.state,
      grids: data.grids,
    }) as unknown as PluginData;
    if (id !== "entity" || !isObject(state.templates)) return { ...data, state, grids };
    const templates = mapValues(state.templates, (it) => isObject(it) ? this.#components(it) : it);
    return { ...data, state: { ...state, templates } };
  }

  #components(components: JsonObject): JsonObject {
    return mapValues(components, (value, name) => {
      const type = this.content.registry.components.get(name);
      if (!type) return value;
      const short = name.slice(name.indexOf(":") + 1);
      const held = { components: { [short]: this.#typed(type.schema, value) } };
      return (this.#listed(type.plugin, held).components as JsonObject)[short];
    });
  }

  #id(kind: string, id: string, plugin?: LoadedPlugin): string {
    const speaker = { ...plugin?.speaker, outside: true };
    return this.renames.get(resolve(this.renames, kind, speaker) ?? "")?.get(id) ?? id;
  }

  #typed(schema: Schema | undefined, value: Json): Json {
    if (!schema) return value;
    if (schema.anyOf) return schema.anyOf.reduce((it: Json, each) => this.#typed(each, it), value);
    if (Array.isArray(value)) return value.map((item) => this.#typed(schema.items, item));
    if (typeof value === "string") {
      if (schema["x-kind"]) return this.#id(schema["x-kind"], value);
      return schema.format === "expression" ? this.#expression(value) : value;
    }
    if (!isObject(value)) return value;
    if (schema.format === "components") return this.#components(value);
    if (schema.format === "effect") return mapValues(value, (it, name) => this.#params(name, it));
    const others = schema.additionalProperties || undefined;
    return mapValues(value, (it, key) => this.#typed(schema.properties?.[key] ?? others, it));
  }

  #params(method: string, params: Json): Json {
    const fields = this.content.registry.methods.get(method)?.params.properties;
    if (!isObject(params)) return params;
    return mapValues(
      params,
      (value, name) =>
        typeof value === "string" && value.startsWith("=")
          ? this.#expression(value)
          : this.#typed(fields?.[name], value),
    );
  }

  /** Renames the ids that are written out as a query's arguments. */
  #expression(text: string): string {
    return text.replace(/([\w.]{1,200})\(([^()]*)\)/g, (_, name: string, list: string) => {
      const fields = Object.values(
        this.content.registry.methods.get(name)?.params.properties ?? {},
      );
      const args = list.split(",").map((argument, i) =>
        argument.replace(/(?<=["'])[\w.:-]+(?=["'])/, (id) => this.#typed(fields[i], id) as string)
      );
      return `${name}(${args.join(",")})`;
    });
  }

  #listed(plugin: LoadedPlugin, root: object): JsonObject {
    return (plugin.definition.ids ?? [])
      .reduce(
        (it: Json, path) => this.#along(path.split("."), it, plugin),
        root as Json,
      ) as JsonObject;
  }

  #along([step, ...rest]: string[], value: Json, plugin: LoadedPlugin): Json {
    if (step === undefined) return value;
    if (typeof value === "string") return this.#matched(step, value, plugin) ?? value;
    if (Array.isArray(value)) return value.map((item) => this.#along(rest, item, plugin));
    if (!isObject(value)) return value;
    return Object.fromEntries(
      Object.entries(value).flatMap(([key, inner]) => {
        const now = this.#matched(step, key, plugin);
        if (now === undefined) return [[key, inner]];
        // Where two ids have become one, what was stored under the surviving id stays.
        if (now !== key && Object.hasOwn(value, now)) return [];
        return [[now, this.#along(rest, inner, plugin)]];
      }),
    );
  }

  /** `text` with its ids renamed, or `undefined` if `step` is not about it. */
  #matched(step: string, text: string, plugin: LoadedPlugin): string | undefined {
    const parts = partsOf(text);
    for (const [i, wanted] of partsOf(step).entries()) {
      if (i >= parts.length) return undefined;
      if (wanted.startsWith("{")) {
        for (const kind of wanted.slice(1, -1).split("|")) {
          parts[i] = this.#id(kind, parts[i], plugin);
        }
      } else if (wanted !== "*" && wanted !== parts[i]) return undefined;
    }
    return parts.join("");
  }
}
