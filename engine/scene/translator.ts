/**
 * Text is translated as it is shown, by the text itself. The simulation never sees a language, so
 * players who read different ones share a hash, and a mod can translate the game or another mod.
 */
import type { Content } from "../content/content.ts";

/** The fields of scenes, actions and messages that hold text for people. */
const TEXT_FIELDS = new Set([
  "text",
  "label",
  "title",
  "note",
  "detail",
  "summary",
  "speaker",
  "submit",
  "suffix",
]);
const WORDLESS = new Set(["params", "tiles", "histories", "blocks"]);
/** How deeply a blank's text is translated in its turn. */
const MAX_NESTING = 2;

/** `{name}` in a text is a blank that stands for anything. */
export const BLANK = /\{(\w+)\}/;

const translators = new WeakMap<Content, Map<string, Translator>>();

/** The languages that a game has any translation for. */
export function languagesOf(content: Content): string[] {
  return [...new Set([...content.ids("translation", {}).keys()].map(languageOf))].sort();
}

function languageOf(id: string): string {
  return id.slice(id.indexOf(":") + 1).toLowerCase();
}

export class Translator {
  readonly #plain = new Map<string, string>();
  /** Each source split at its blanks, so that names stand at the odd places. Longest first. */
  readonly #patterns: [parts: string[], translation: string][] = [];

  /** `de-AT` falls back on `de`, and that on the text as it was written. */
  static of(content: Content, language: string): Translator {
    const tag = language.toLowerCase();
    const known = languagesOf(content);
    const tags = [...new Set([tag.split("-")[0], tag])].filter((each) => known.includes(each));
    if (!translators.has(content)) translators.set(content, new Map());
    const cache = translators.get(content)!;
    if (!cache.has(tags.join())) cache.set(tags.join(), new Translator(content, tags));
    return cache.get(tags.join())!;
  }

  private constructor(content: Content, tags: string[]) {
    const tables = [...content.ids("translation", {})] as [string, Record<string, string>][];
    const pairs = tags.flatMap((tag) => tables.filter(([id]) => languageOf(id) === tag))
      .flatMap(([, table]) => Object.entries(table));
    for (const [source, translation] of new Map(pairs)) {
      if (BLANK.test(source)) this.#patterns.push([source.split(BLANK), translation]);
      else this.#plain.set(source, translation);
    }
    const fixed = (parts: string[]): number => parts.filter((_, i) => i % 2 === 0).join("").length;
    this.#patterns.sort(([a], [b]) => fixed(b) - fixed(a));
  }

  text(text: string, nesting = 0): string {
    const plain = this.#plain.get(text);
    if (plain !== undefined || nesting > MAX_NESTING) return plain ?? text;
    for (const [parts, translation] of this.#patterns) {
      const blanks = match(parts, text);
      if (!blanks) continue;
      return translation.split(BLANK)
        .map((part, i) => i % 2 === 0 ? part : this.text(blanks.get(part) ?? "", nesting + 1)).join(
          "",
        );
    }
    return text;
  }

  /** A copy of a scene, an action or an event's data, with its text translated. */
  within<T>(value: T): T {
    if (typeof value !== "object" || value === null) return value;
    if (this.#plain.size + this.#patterns.length === 0) return value;
    if (Array.isArray(value)) return value.map((item) => this.within(item)) as T;
    const fields = Object.entries(value).map(([key, field]) => {
      if (WORDLESS.has(key)) return [key, field];
      if (key === "cells" && Array.isArray(field)) {
        return [key, field.map((it) => typeof it === "string" ? this.text(it) : this.within(it))];
      }
      return [
        key,
        typeof field === "string" && TEXT_FIELDS.has(key) ? this.text(field) : this.within(field),
      ];
    });
    return Object.fromEntries(fields);
  }
}

/** What the blanks stand for, if `text` fits. One pass, so no pattern can be slow. */
function match(parts: string[], text: string): Map<string, string> | undefined {
  if (!text.startsWith(parts[0]) || !text.endsWith(parts.at(-1)!)) return undefined;
  const blanks = new Map<string, string>();
  let at = parts[0].length;
  for (let i = 1; i < parts.length; i += 2) {
    const after = parts[i + 1];
    const end = i + 2 === parts.length ? text.length - after.length : text.indexOf(after, at + 1);
    if (end <= at) return undefined;
    blanks.set(parts[i], text.slice(at, end));
    at = end + after.length;
  }
  return blanks;
}
