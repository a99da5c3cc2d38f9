/**
 * A 64-bit, non-cryptographic hash in two 32-bit lanes. It uses only integer arithmetic, so every
 * JavaScript engine agrees on it. Saves and replays hold these hashes: the recipe is a format.
 */

export interface Digest {
  readonly a: number;
  readonly b: number;
}

/** A large structure that remembers its own digest, so that only what changed is hashed again. */
export abstract class Digestible {
  abstract digest(): Digest;
}

const BITS = new DataView(new ArrayBuffer(8));
const LONG = 100;
const TAG = { absent: 1, null: 2, true: 3, false: 4, number: 5, text: 6, list: 7, map: 8, part: 9 };

export class Hasher {
  #a = 0x243f6a88;
  #b = 0x13198a2e;

  word(word: number): this {
    const a = Math.imul(this.#a ^ word, 0x9e3779b1);
    const b = Math.imul(this.#b + word | 0, 0x85ebca77);
    this.#a = (a << 15 | a >>> 17) + b | 0;
    this.#b = (b << 13 | b >>> 19) ^ this.#a;
    return this;
  }

  number(value: number): this {
    BITS.setFloat64(0, value);
    return this.word(BITS.getInt32(0)).word(BITS.getInt32(4));
  }

  text(text: string): this {
    this.word(text.length);
    if (text.length > LONG) return this.#long(text);
    for (let i = 0; i < text.length; i++) this.word(text.charCodeAt(i));
    return this;
  }

  /** Once V8 has swapped a function's code in mid-loop, every short call to it is slow for a while. */
  #long(text: string): this {
    for (let i = 0; i < text.length; i++) this.word(text.charCodeAt(i));
    return this;
  }

  /** Takes canonical JSON, in which a {@link Digestible} or `undefined` may stand anywhere. */
  value(value: unknown): this {
    if (typeof value === "number") return this.word(TAG.number).number(value);
    if (typeof value === "string") return this.word(TAG.text).text(value);
    if (typeof value === "boolean") return this.word(value ? TAG.true : TAG.false);
    if (value === undefined) return this.word(TAG.absent);
    if (value === null) return this.word(TAG.null);
    if (value instanceof Digestible) {
      const { a, b } = value.digest();
      return this.word(TAG.part).word(a).word(b);
    }
    if (Array.isArray(value)) {
      this.word(TAG.list).word(value.length);
      for (const item of value) this.value(item);
      return this;
    }
    const keys = Object.keys(value);
    this.word(TAG.map).word(keys.length);
    for (const key of keys) this.text(key).value((value as Record<string, unknown>)[key]);
    return this;
  }

  finish(): Digest {
    const a = avalanche(this.#a);
    const b = avalanche(this.#b ^ a);
    return { a: avalanche(a + b | 0), b };
  }
}

function avalanche(word: number): number {
  word = Math.imul(word ^ word >>> 16, 0x85ebca6b);
  word = Math.imul(word ^ word >>> 13, 0xc2b2ae35);
  return word ^ word >>> 16;
}

/** The hash of a value, as 16 hexadecimal digits. */
export function hashOf(value: unknown): string {
  const { a, b } = new Hasher().value(value).finish();
  return (a >>> 0).toString(16).padStart(8, "0") + (b >>> 0).toString(16).padStart(8, "0");
}
