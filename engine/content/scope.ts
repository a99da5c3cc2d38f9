import type { Schema } from "../plugin/schema.ts";
import { checkEffect } from "../rules/effects.ts";
import { ExpressionError } from "../rules/expression.ts";
import { WIDGETS } from "../scene/widget_schemas.ts";
import type { Method, Registry } from "../sim/registry.ts";
import { isObject, type Json, type JsonObject } from "../world/json.ts";
import type { Content } from "./content.ts";
import { modOf, qualify, resolve, type Speaker, undeclared, unknown } from "./names.ts";
import { show, suggest } from "./problem.ts";
import { attempt, type Formats, type Mistake } from "./validate.ts";

/** What names mean to one speaker in one game: the part of validation that needs the whole game. */
export class Scope implements Formats {
  constructor(readonly content: Content, readonly speaker: Speaker) {}

  get registry(): Registry {
    return this.content.registry;
  }

  check(schema: Schema, value: Json, mistakes: Mistake[]): Json {
    const text = value as string;
    const wrong = (message: string): Json => {
      mistakes.push({ path: [], message });
      return value;
    };
    switch (schema.format) {
      case "ref":
      case "loose-ref": {
        const ids = this.content.ids(schema["x-kind"]!, this.speaker);
        const id = resolve(ids, text, this.speaker);
        if (id === undefined) {
          if (this.content.draft && schema.format === "ref") {
            return modOf(text) ? text : qualify(this.speaker.mod, text);
          }
          return schema.format === "ref" ? wrong(unknown(schema["x-kind"]!, text, ids)) : text;
        }
        // Code may pass on any id that the world handed it; only what is written down is held to this.
        const mod = this.speaker.prefersOwn && modOf(id);
        const objection = mod && undeclared(this.speaker, mod, `"${id}"`);
        return objection ? wrong(objection) : id;
      }
      case "asset": {
        const path = qualify(this.speaker.mod, text);
        if (this.content.assets.has(path)) return path;
        if (modOf(text) && this.content.assets.has(text)) return text;
        const own = [...this.content.assets.keys()].filter((id) => modOf(id) === this.speaker.mod)
          .map((id) => id.slice(id.indexOf("assets/")));
        // macOS may store an accent in a file's name as a character of its own.
        const twin = own.find((id) => id.normalize() === text.normalize());
        if (twin !== undefined) return qualify(this.speaker.mod, twin);
        return own.some((id) => id.toLowerCase() === text.toLowerCase())
          ? wrong(`the letter case of ${show(text)} differs from the file's.${suggest(text, own)}`)
          : wrong(`there is no file ${show(text)}.${suggest(text, own)}`);
      }
      case "color":
        return /^#([0-9a-f]{2}){3,4}$/i.test(text)
          ? text.toLowerCase()
          : wrong(`expected a colour such as "#5da14e", found ${show(text)}`);
      case "event":
        return this.registry.events.has(text)
          ? text
          : wrong(unknown("event", text, this.registry.events));
      case "method": {
        // An author's page would send whatever a button names, `save.delete` or `mod.disable` too.
        const method = this.registry.methods.get(text);
        if (!method) return wrong(unknown("method of the game", text, this.registry.methods));
        return method.hostOnly ? wrong(onlyHost(method)) : text;
      }
      case "expression":
        try {
          this.content.expression(text, this.speaker);
          return text;
        } catch (error) {
          if (!(error instanceof ExpressionError)) throw error;
          return wrong(error.message);
        }
      case "effect":
        return checkEffect(this, value as JsonObject, mistakes);
      case "components":
        return this.#components(value as JsonObject, mistakes);
      case "widgets":
        return this.part(WIDGETS, value, [], mistakes);
      default:
        return value;
    }
  }

  /** Validates the part of a value that lies under `path`. */
  part(schema: Schema, value: unknown, path: Mistake["path"], mistakes: Mistake[]): Json {
    const inner: Mistake[] = [];
    const checked = attempt(schema, value, this, inner);
    for (const mistake of inner) mistakes.push({ ...mistake, path: [...path, ...mistake.path] });
    return checked ?? null;
  }

  /** Components as code gives them, with a mod's own names in full. In code its own come first. */
  ownFirst(given: object): object {
    const { mod } = this.speaker;
    if (mod === undefined || !isObject(given)) return given;
    const full = (name: string): string =>
      this.registry.components.has(qualify(mod, name)) ? qualify(mod, name) : name;
    return Object.fromEntries(Object.entries(given).map(([name, value]) => [full(name), value]));
  }

  /** Why this speaker may not call `method`; `undefined` if it may. */
  objection(method: Method): string | undefined {
    return undeclared(this.speaker, method.plugin.id, method.name);
  }

  #components(given: JsonObject, mistakes: Mistake[]): JsonObject {
    const { components } = this.registry;
    const checked: Record<string, Json> = {};
    for (const [name, value] of Object.entries(given)) {
      const component = components.get(resolve(components, name, this.speaker) ?? "");
      const message = component
        ? undeclared(this.speaker, component.plugin.id, `component "${name}"`)
        : this.registry.lacking("components", name) ?? unknown("component", name, components);
      if (message) mistakes.push({ path: [name], message, part: "key" });
      else checked[component!.name] = this.part(component!.schema, value ?? {}, [name], mistakes);
    }
    return checked;
  }
}

export function onlyHost({ name }: Method): string {
  return `only the host may send ${name}`;
}
