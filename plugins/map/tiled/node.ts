import type { FilePosition } from "tickwright";

type Path = readonly (string | number)[];

/** A Tiled file cannot be used. */
export class Misread extends Error {
  constructor(readonly position: FilePosition, message: string) {
    super(message);
  }
}

export function quote(value: unknown): string {
  const text = typeof value === "object" && value ? "a list or an object" : JSON.stringify(value);
  return text === undefined ? "nothing" : text.length > 100 ? `${text.slice(0, 100)}…` : text;
}

/** A part of a Tiled file, under the JSON format's names. From XML, every value comes as text. */
export class Node {
  constructor(
    readonly fields: Readonly<Record<string, unknown>>,
    /** The asset that it is in. */
    readonly path: string,
    private find: (path: Path) => FilePosition,
  ) {}

  locate(key?: string): FilePosition {
    return this.find(key === undefined ? [] : [key]);
  }

  fail(message: string, key?: string): never {
    throw new Misread(this.locate(key), message);
  }

  has(key: string): boolean {
    return this.fields[key] !== undefined;
  }

  text(key: string, otherwise = ""): string {
    const value = this.fields[key] ?? otherwise;
    return typeof value === "string" ? value : this.#expected("text", key);
  }

  number(key: string, otherwise?: number): number {
    const value = this.has(key) ? this.fields[key] : otherwise;
    const number = typeof value === "string" && value.trim() ? Number(value) : value;
    return Number.isFinite(number) ? number as number : this.#expected("a number", key);
  }

  whole(key: string, least: number, most: number, otherwise?: number): number {
    const number = this.number(key, otherwise);
    if (Number.isInteger(number) && number >= least && number <= most) return number;
    return this.#expected(`a whole number from ${least} to ${most}`, key);
  }

  flag(key: string, otherwise = false): boolean {
    const value = String(this.fields[key] ?? otherwise);
    if (!["true", "1", "false", "0"].includes(value)) this.#expected("true or false", key);
    return value === "true" || value === "1";
  }

  oneOf<const T extends string>(key: string, choices: readonly T[]): T {
    const value = this.text(key, choices[0]) as T;
    return choices.includes(value) ? value : this.#expected(`one of ${choices.join(", ")}`, key);
  }

  /** As `#rrggbb` or `#rrggbbaa`. Tiled puts the alpha first, and may leave out the `#`. */
  color(key: string): string | undefined {
    if (this.text(key) === "") return undefined;
    const [, alpha = "", rgb] = /^#?([0-9a-f]{2})?([0-9a-f]{6})$/i.exec(this.text(key)) ??
      this.#expected("a colour", key);
    return `#${rgb}${alpha}`.toLowerCase();
  }

  child(key: string): Node | undefined {
    return this.has(key) ? this.#wrap(this.fields[key], [key]) : undefined;
  }

  children(key: string): Node[] {
    const list = this.fields[key] ?? [];
    if (!Array.isArray(list)) this.#expected("a list", key);
    return list.map((item, i) => this.#wrap(item, [key, i]));
  }

  #wrap(value: unknown, path: Path): Node {
    if (value instanceof Node) return value;
    if (typeof value !== "object" || value === null || Array.isArray(value)) {
      throw new Misread(this.find(path), `${path[0]}: expected an object, found ${quote(value)}`);
    }
    const find = (rest: Path): FilePosition => this.find([...path, ...rest]);
    return new Node(value as Node["fields"], this.path, find);
  }

  #expected(what: string, key: string): never {
    return this.fail(`${key}: expected ${what}, found ${quote(this.fields[key])}`, key);
  }
}
