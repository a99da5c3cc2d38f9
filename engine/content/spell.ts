/** Spells values as a person would in a YAML or JSON file. */
import { isList, isObject, type Json } from "../world/json.ts";

const WIDTH = 100;
const PLAIN = /^[A-Za-z_]([\w ./!'-]*[\w.!])?$/;
const KEYWORD = /^(null|true|false|yes|no|on|off|y|n)$/i;

export function spellKey(key: string, json: boolean): string {
  const isPlain = /^[A-Za-z_][\w.-]*$/.test(key) && !/^(null|true|false)$/i.test(key);
  return isPlain && !json ? key : JSON.stringify(key);
}

/** On one line. */
export function spellInline(value: Json, json: boolean): string {
  if (isList(value)) return `[${value.map((item) => spellInline(item, json)).join(", ")}]`;
  if (isObject(value)) {
    const pairs = Object.entries(value)
      .map(([key, item]) => `${spellKey(key, json)}: ${spellInline(item, json)}`);
    return pairs.length > 0 ? `{ ${pairs.join(", ")} }` : "{}";
  }
  const isPlain = typeof value === "string" && PLAIN.test(value) && !KEYWORD.test(value);
  return isPlain && !json ? value : JSON.stringify(value);
}

/** What follows the colon of a key that is indented by `indent`. */
export function spellValue(value: Json, indent: number): string {
  if (value === null || (isObject(value) && Object.keys(value).length === 0)) {
    return value === null ? " null" : " {}";
  }
  const inline = spellInline(value, false);
  if (!wantsLines(value, indent + 16 + inline.length)) return ` ${inline}`;
  return `\n${" ".repeat(indent + 2)}${spellBlock(value, indent + 2)}`;
}

/** What follows the dash of an item that is indented by `indent`. */
export function spellItem(value: Json, indent: number): string {
  const inline = spellInline(value, false);
  const isLong = typeof value === "object" && value !== null &&
    (indent + 2 + inline.length > WIDTH || holdsGrid(value));
  return isLong ? spellBlock(value, indent + 2) : inline;
}

/** A list or object that is not empty, line by line, without the first line's indent. */
export function spellBlock(value: Json, indent: number): string {
  const lines = isList(value)
    ? value.map((item) => `- ${isGrid(value) ? JSON.stringify(item) : spellItem(item, indent)}`)
    : Object.entries(value!).map(([key, item]) =>
      `${spellKey(key, false)}:${spellValue(item, indent)}`
    );
  return lines.join(`\n${" ".repeat(indent)}`);
}

function wantsLines(value: Json, width: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  const isNested = isList(value) ? value.some(isObject) : depthOf(value) > 2;
  return width > WIDTH || isNested || holdsGrid(value);
}

function depthOf(value: Json): number {
  if (typeof value !== "object" || value === null) return 0;
  return 1 + Object.values(value).reduce<number>((most, it) => Math.max(most, depthOf(it)), 0);
}

function holdsGrid(value: Json): boolean {
  return typeof value === "object" && value !== null &&
    (isGrid(value) || Object.values(value).some(holdsGrid));
}

/** Rows of tiles or pixels, which read only one above the other. */
function isGrid(value: Json): boolean {
  return isList(value) && value.length > 1 &&
    value.every((row) => typeof row === "string" && row.length === (value[0] as string).length) &&
    (value.length > 3 || value.some((row) => !/^[a-z]+$/.test(row as string)));
}
