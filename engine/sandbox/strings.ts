/**
 * Strings cross as QuickJS stores them, in Latin-1 or UTF-16. That skips two conversions, and
 * keeps NULs and lone surrogates, which C strings in UTF-8 would lose.
 */
import type { Instance } from "./instance.ts";
import { ROPE, STRING, TAGS } from "./layout.ts";

/** Below this length a loop beats the fixed cost of a `TextEncoder` or `TextDecoder`. */
const SHORT = 96;
/** Few enough arguments to take little of the host's stack. */
const CHUNK = 1024;
const BEYOND_LATIN_1 = /[\u0100-\uffff]/;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** The length of the value at address `value`, or -1 if it is not a string. */
export function lengthOf({ words }: Instance, value: number): number {
  const pointer = words[value >> 2];
  const tag = words[value + 4 >> 2];
  if (tag === TAGS.rope) return words[pointer + ROPE.length >> 2];
  return tag === TAGS.string ? words[pointer + STRING.length >> 2] & 0x7fff_ffff : -1;
}

/** Reads the value at address `value`, which must be a string. */
export function readValue(instance: Instance, value: number): string {
  const pointer = instance.words[value >> 2];
  if (instance.words[value + 4 >> 2] !== TAGS.rope) return readString(instance, pointer);
  // QuickJS rebalances ropes, so this recursion is shallow.
  return readValue(instance, pointer + ROPE.left) + readValue(instance, pointer + ROPE.right);
}

/** Reads at most `limit` characters of the flat string at `pointer`. */
export function readString(instance: Instance, pointer: number, limit = 0x7fff_ffff): string {
  const header = instance.words[pointer + STRING.length >> 2];
  const length = Math.min(header & 0x7fff_ffff, limit);
  const start = pointer + STRING.characters;
  if (header < 0) return fromCodes(instance.halves.subarray(start >> 1, (start >> 1) + length));
  const codes = instance.bytes.subarray(start, start + length);
  if (length > SHORT) {
    // Any byte beyond ASCII either shortens the text or becomes U+FFFD.
    const text = decoder.decode(codes);
    if (text.length === length && !text.includes("\ufffd")) return text;
  }
  return fromCodes(codes);
}

function fromCodes(codes: Uint8Array | Uint16Array): string {
  if (codes.length <= CHUNK) return Reflect.apply(String.fromCharCode, null, codes);
  let text = "";
  for (let at = 0; at < codes.length; at += CHUNK) {
    text += fromCodes(codes.subarray(at, at + CHUNK));
  }
  return text;
}

/** Makes a guest string and stores it at address `value`. */
export function writeValue(instance: Instance, runtime: number, value: number, text: string): void {
  const { bytes, halves, words } = instance;
  const { length } = text;
  const wide = BEYOND_LATIN_1.test(text);
  const pointer = instance.added.js_alloc_string_rt(runtime, length, wide ? 1 : 0);
  const start = pointer + STRING.characters;
  if (wide) {
    for (let i = 0; i < length; i++) halves[(start >> 1) + i] = text.charCodeAt(i);
  } else {
    const ascii = length > SHORT &&
      encoder.encodeInto(text, bytes.subarray(start, start + length)).read === length;
    if (!ascii) { for (let i = 0; i < length; i++) bytes[start + i] = text.charCodeAt(i); }
    bytes[start + length] = 0;
  }
  words[value >> 2] = pointer;
  words[value + 4 >> 2] = TAGS.string;
}

/** Allocates `text` as NUL-terminated UTF-8, which is how QuickJS takes source code. */
export function writeC(instance: Instance, text: string): { address: number; length: number } {
  const encoded = encoder.encode(text);
  const address = instance.c.malloc(encoded.length + 1);
  instance.bytes.set(encoded, address);
  instance.bytes[address + encoded.length] = 0;
  return { address, length: encoded.length };
}
