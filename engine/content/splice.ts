/**
 * Makes a YAML or JSON file hold another value by replacing only the characters that must change.
 * Printing the library's document again would keep comments, but not spacing or line breaks.
 */
import { isMap, isPair, isScalar, isSeq, type Node, type Pair, parseDocument } from "yaml";
import { canonical, equal, isList, isObject, type Json, type JsonObject } from "../world/json.ts";
import { spellBlock, spellInline, spellItem, spellKey, spellValue } from "./spell.ts";

const OPTIONS = { merge: true, uniqueKeys: false, logLevel: "error" } as const;
/** The text has been loaded, so its aliases are known to be within their limits. */
const EXPANDING = { maxAliasCount: -1 };

type Member = Pair<Node, Node | null> | Node;
type Collection = Pick<Node, "range"> & { items: Member[]; flow?: boolean };

/** A member of a collection as it will be: one that is there, or a new one. */
interface Slot {
  member?: Member;
  key?: string;
  was?: Json;
  now: Json;
}

export function valueIn(text: string): Json {
  return canonical(parseDocument(plain(text), OPTIONS).toJS(EXPANDING) ?? null);
}

/** `undefined` if it cannot be done, as when an anchor would carry the change elsewhere. */
export function splice(original: string, now: JsonObject, json: boolean): string | undefined {
  const text = plain(original);
  const was = valueIn(text);
  const root = parseDocument(text, OPTIONS).contents as Node | null;
  let result: string;
  if (isMap(root)) {
    const splicer = new Splicer(text, json);
    const inner = splicer.within(root, was, now) ??
      (Object.keys(now).length > 0 ? spellBlock(now, 0) : "");
    result = text.slice(0, root.range![0]) + inner + text.slice(splicer.endOf(root));
  } else {
    const body = json ? JSON.stringify(now, null, 2) : spellBlock(now, 0);
    result = `${text.trimEnd()}\n${body}\n`.trimStart();
  }
  const written = parseDocument(result, OPTIONS);
  try {
    if (written.errors.length > 0 || !equal(written.toJS(EXPANDING) ?? {}, canonical(now))) {
      return undefined;
    }
  } catch {
    return undefined;
  }
  const mark = original.startsWith("\ufeff") ? "\ufeff" : "";
  return mark + (original.includes("\r\n") ? result.replaceAll("\n", "\r\n") : result);
}

function plain(text: string): string {
  return text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
}

/** Each method gives the new text for the span of what it is given. */
class Splicer {
  constructor(private text: string, private json: boolean) {}

  /** A block ends with its last line, though its own range takes in the comments after that. */
  endOf(member: Member): number {
    if (isPair(member)) {
      const { key, value } = member as Pair<Node, Node | null>;
      return value && value.range![0] < value.range![1] ? this.endOf(value) : this.#colonEnd(key);
    }
    const { items, flow, range } = member as Collection;
    if (items?.length > 0 && !flow) return this.#lineEnd(items.at(-1)!);
    return range![0] + this.text.slice(range![0], range![1]).trimEnd().length;
  }

  /** `undefined` if the node must be spelt anew. */
  within(node: Node | null, was: Json | undefined, now: Json): string | undefined {
    if (!node) return undefined;
    if (equal(now, was)) return this.text.slice(node.range![0], this.endOf(node));
    if (isScalar(node) && typeof now === "string" && node.type === "QUOTE_DOUBLE") {
      return JSON.stringify(now);
    }
    const slots = isMap(node) && isObject(was) && isObject(now)
      ? pairSlots(node.items as Pair<Node, Node>[], was, now)
      : isSeq(node) && isList(was) && isList(now)
      ? itemSlots(node.items as Node[], was, now)
      : [];
    if (!slots.some(({ member }) => member)) return undefined;
    const collection = node as Collection;
    return collection.flow ? this.#flow(collection, slots) : this.#block(collection, slots);
  }

  #lineEnd(member: Member): number {
    const end = this.text.indexOf("\n", this.endOf(member));
    return end < 0 ? this.text.length : end;
  }

  #startOf(member: Member): number {
    return (isPair(member) ? member.key as Node : member as Node).range![0];
  }

  #colonEnd({ range }: Node): number {
    return range![1] + (this.text.slice(range![1], range![1] + 80).match(/^ *:/)?.[0].length ?? 0);
  }

  #flow(node: Collection, slots: Slot[]): string {
    const { text, json } = this;
    const { items } = node;
    const first = this.#startOf(items[0]);
    const opening = text.slice(node.range![0], first);
    const usual = `,${opening.match(/\n *$/)?.[0] ?? " "}`;
    const parts = slots.map((slot, i) => {
      const { member, key, now } = slot;
      const name = key === undefined ? "" : `${spellKey(key, json)}: `;
      const spelt = (): string => spellInline(now, json);
      const body = member
        ? this.#member(slot, () => key === undefined ? spelt() : ` ${spelt()}`)
        : name + spelt();
      if (i === slots.length - 1) return body;
      const next = member && items[items.indexOf(member) + 1];
      return body + (next ? text.slice(this.endOf(member), this.#startOf(next)) : usual);
    });
    return opening + parts.join("") + text.slice(this.endOf(items.at(-1)!), node.range![1]);
  }

  /** A member owns the rest of its last line, and the comments and blank lines above it. */
  #block(node: Collection, slots: Slot[]): string {
    const { text } = this;
    const { items } = node;
    const start = node.range![0];
    const indent = start - text.lastIndexOf("\n", start - 1) - 1;
    const lineEnd = (member: Member): number => this.#lineEnd(member);
    const isSpaced = indent === 0 ||
      (items.length > 1 && text[lineEnd(items.at(-2)!) + 1] === "\n");
    const isQuoted = items.every((item) => isScalar(item) && item.type === "QUOTE_DOUBLE");
    const newLine = `${isSpaced ? "\n" : ""}\n${" ".repeat(indent)}`;
    const parts = slots.map((slot, i) => {
      const { member, key, now } = slot;
      const spelt = (): string =>
        key !== undefined
          ? spellValue(now, indent)
          : isQuoted && typeof now === "string"
          ? JSON.stringify(now)
          : spellItem(now, indent);
      if (!member) {
        const name = key === undefined ? "- " : `${spellKey(key, false)}:`;
        return (i > 0 ? newLine : "") + name + spelt();
      }
      const before = items[items.indexOf(member) - 1];
      const lead = text.slice(before ? lineEnd(before) : start, this.#startOf(member));
      const rest = text.slice(this.endOf(member), lineEnd(member));
      return (i === 0 ? lead.trimStart() : before ? lead : newLine + lead) +
        this.#member(slot, spelt) + rest;
    });
    return parts.join("");
  }

  #member({ member, was, now }: Slot, spelt: () => string): string {
    if (!isPair(member)) return this.within(member as Node, was, now) ?? spelt();
    const { key, value } = member as Pair<Node, Node | null>;
    const start = key.range![0];
    if (equal(now, was)) return this.text.slice(start, this.endOf(member));
    const inner = this.within(value, was, now);
    if (inner !== undefined) return this.text.slice(start, value!.range![0]) + inner;
    const colon = this.#colonEnd(key);
    return this.text.slice(start, colon) + (colon === key.range![1] ? ":" : "") + spelt();
  }
}

function pairSlots(pairs: Pair<Node, Node>[], was: JsonObject, now: JsonObject): Slot[] {
  const names = pairs.map(({ key }) => isScalar(key) ? String(key.value) : "");
  const kept = pairs.flatMap((member, i): Slot | [] => {
    const key = names[i];
    // A merge key stands for no field of its own.
    if (!Object.hasOwn(was, key)) return { member, key, was: null, now: null };
    return Object.hasOwn(now, key) ? { member, key, was: was[key], now: now[key] } : [];
  });
  const added = Object.keys(now).filter((key) =>
    !names.includes(key) && !equal(now[key], was[key])
  );
  return [...kept, ...added.map((key) => ({ key, now: now[key] }))];
}

/** Above this many pairs of items, those that differ are changed in place rather than matched. */
const MAX_PAIRS = 1_000_000;

/** How many fields two objects agree in. */
function likeness(one: Json, other: Json): number {
  if (!isObject(one) || !isObject(other)) return 0;
  return Object.keys(one).filter((key) => equal(one[key], other[key])).length;
}

/** Each item keeps the text and comments of the one that it is most like, wherever that was. */
function itemSlots(items: Node[], was: readonly Json[], now: readonly Json[]): Slot[] {
  const from = new Map<number, number>();
  const free = new Set(was.keys());
  const pair = (to: number, old: number): void => {
    if (!from.has(to) && free.delete(old)) from.set(to, old);
  };
  const shift = was.length - now.length;
  for (const offset of [0, shift]) {
    now.forEach((item, i) => equal(item, was[i + offset]) && pair(i, i + offset));
  }
  const open = [...now.keys()].filter((i) => !from.has(i));
  const candidates = open.length * free.size > MAX_PAIRS
    ? []
    : open.flatMap((to) =>
      [...free].map((old) => {
        const score = equal(now[to], was[old])
          ? Number.MAX_SAFE_INTEGER
          : likeness(now[to], was[old]);
        return { to, old, score };
      })
    );
  for (const { to, old, score } of candidates.sort((a, b) => b.score - a.score)) {
    if (score > 0) pair(to, old);
  }
  for (const i of open) pair(i, i);
  return now.map((item, i) => {
    const old = from.get(i);
    return old === undefined ? { now: item } : { member: items[old], was: was[old], now: item };
  });
}
