import type { Importing } from "tickwright";
import type { Node } from "./node.ts";

/** Leaves room in an id for the number that tells two of one name apart. */
const MAX_NAME = 90;

/** The entries that a map brings along. Their ids begin with the map's, and equal ones are one. */
export class Output {
  readonly #ids = new Map<string, string>();
  readonly #uses = new Map<string, number>();

  constructor(private importing: Importing) {}

  add(kind: string, name: string, value: object, from: Node): string {
    const key = JSON.stringify([kind, name, value]);
    if (!this.#ids.has(key)) {
      const plain = `${this.importing.id}.${name.replace(/[^\w.-]+/g, "-")}`.slice(0, MAX_NAME);
      const count = (this.#uses.get(`${kind} ${plain}`) ?? 0) + 1;
      this.#uses.set(`${kind} ${plain}`, count);
      this.#ids.set(key, count === 1 ? plain : `${plain}.v${count}`);
      this.importing.add(kind, this.#ids.get(key)!, value, () => from.locate());
    }
    return this.#ids.get(key)!;
  }
}

/** Gives each of a grid's values a character, and writes the grid as a legend and rows. */
export function asRows(
  cells: ArrayLike<number>,
  width: number,
  meaningOf: (cell: number) => string | undefined,
): { legend: Record<string, string>; rows: string[] } {
  const legend: Record<string, string> = {};
  const symbols = new Map<number, string>();
  const symbolOf = (cell: number): string => {
    if (!symbols.has(cell)) {
      const meaning = meaningOf(cell);
      // From "0" to "~", and then on from past the control characters.
      const symbol = String.fromCharCode(symbols.size + (symbols.size < 79 ? 48 : 113));
      if (meaning !== undefined) legend[symbol] = meaning;
      symbols.set(cell, meaning === undefined ? "." : symbol);
    }
    return symbols.get(cell)!;
  };
  const rows = Array.from(
    { length: cells.length / width },
    (_, y) => Array.from({ length: width }, (_, x) => symbolOf(cells[y * width + x])).join(""),
  );
  return { legend, rows };
}
