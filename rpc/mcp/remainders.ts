import { badParam } from "../errors.ts";
import { MAX_HELD_RESULTS, MAX_HELD_TEXT } from "./limits.ts";

export interface Part {
  text: string;
  /** Present if more follows. */
  rest?: { cursor: string; length: number };
}

/** The latest long results, held so that their parts fit together however the world changes. */
export class Remainders {
  readonly #held = new Map<number, string>();
  #lastId = 0;

  first(text: string, size: number): Part {
    if (text.length <= size) return { text };
    const lost = text.length - MAX_HELD_TEXT;
    if (lost > 0) text = `${text.slice(0, MAX_HELD_TEXT)}\n[${lost} more characters are left out.]`;
    this.#held.set(++this.#lastId, text);
    this.#held.delete(this.#lastId - MAX_HELD_RESULTS);
    return this.next(`${this.#lastId}-0`, size);
  }

  next(cursor: string, size: number): Part {
    const [, id, start] = cursor.match(/^(\d+)-(\d+)$/)?.map(Number) ?? [];
    const whole = this.#held.get(id);
    if (whole === undefined || start >= whole.length) {
      throw badParam("cursor", "it is unknown or too old. Make the first call again.");
    }
    let end = start + size;
    if (end >= whole.length) return { text: whole.slice(start) };
    // A character outside the basic plane takes two places.
    if (whole.codePointAt(end - 1)! > 0xffff) end--;
    const rest = { cursor: `${id}-${end}`, length: whole.length - end };
    return { text: whole.slice(start, end), rest };
  }
}
