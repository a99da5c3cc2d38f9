import type { VNode } from "preact";
import { stringify } from "yaml";

const MOST_CHARACTERS = 20_000;
const LINE = 56;

/** A value as YAML, with whatever fits on one line kept there. */
export function JsonView({ value }: { value: unknown }): VNode {
  const text = written(value, "");
  const isCut = text.length > MOST_CHARACTERS;
  return <pre>{isCut ? `${text.slice(0, MOST_CHARACTERS)}\n…and more` : text}</pre>;
}

function written(value: unknown, indent: string): string {
  if (typeof value !== "object" || value === null || isShort(value)) return inline(value);
  const members = Array.isArray(value)
    ? value.map((item) => ["-", item] as const)
    : Object.entries(value).map(([key, item]) => [`${inline(key)}:`, item] as const);
  const lines: string[] = [];
  let size = 0;
  for (const [lead, item] of members) {
    const gap = typeof item !== "object" || item === null || isShort(item) ? " " : `\n${indent}  `;
    lines.push(lead + gap + written(item, `${indent}  `));
    if ((size += lines.at(-1)!.length) > MOST_CHARACTERS) break;
  }
  return lines.join(`\n${indent}`);
}

function isShort(value: object): boolean {
  return JSON.stringify(value).length <= LINE;
}

function inline(value: unknown): string {
  return stringify(value, { collectionStyle: "flow", blockQuote: false, lineWidth: 0 }).trimEnd();
}
