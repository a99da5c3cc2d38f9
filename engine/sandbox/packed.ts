/**
 * Values in QuickJS's own binary form, which it reads and writes several times sooner than JSON
 * text: a version, a table of keys, and the value. Counts are LEB128.
 */
import { PACKED } from "./layout.ts";

export interface Parcel {
  value: unknown;
  /** In bytes, counting a key each time that it is used, as text would. */
  size: number;
}

const scratch = new DataView(new ArrayBuffer(8));
const scratchBytes = new Uint8Array(scratch.buffer);

function putCount(out: number[], count: number): void {
  for (; count > 0x7f; count >>>= 7) out.push(count & 0x7f | 0x80);
  out.push(count);
}

function putText(out: number[], text: string): void {
  let wide = 0;
  for (let i = 0; i < text.length; i++) if (text.charCodeAt(i) > 0xff) wide = 1;
  putCount(out, 2 * text.length + wide);
  for (let i = 0; i < text.length; i++) {
    out.push(text.charCodeAt(i) & 0xff);
    if (wide) out.push(text.charCodeAt(i) >> 8);
  }
}

/** `value` must be JSON. Gives the bytes in two parts, which go end to end. */
export function pack(value: unknown): [head: number[], body: number[]] {
  const keys = new Map<string, number>();
  const body: number[] = [];
  function put(value: unknown): void {
    if (typeof value === "number" && (value | 0) === value) {
      body.push(PACKED.integer);
      putCount(body, (value << 1 ^ value >> 31) >>> 0);
    } else if (typeof value === "number") {
      scratch.setFloat64(0, value, true);
      body.push(PACKED.float);
      for (let i = 0; i < 8; i++) body.push(scratchBytes[i]);
    } else if (typeof value === "string") {
      body.push(PACKED.string);
      putText(body, value);
    } else if (typeof value === "boolean") body.push(value ? PACKED.true : PACKED.false);
    else if (value === null) body.push(PACKED.null);
    else if (Array.isArray(value)) {
      body.push(PACKED.list);
      putCount(body, value.length);
      for (const item of value) put(item);
    } else {
      const own = Object.keys(value as object);
      body.push(PACKED.object);
      putCount(body, own.length);
      for (const key of own) {
        if (!keys.has(key)) keys.set(key, keys.size + 1);
        putCount(body, 2 * keys.get(key)!);
        put((value as Record<string, unknown>)[key]);
      }
    }
  }
  put(value);
  const head: number[] = [PACKED.version];
  putCount(head, keys.size);
  for (const key of keys.keys()) putText(head, key);
  return [head, body];
}

const MAX_NESTING = 200;
const UNFIT = new Error("not JSON");

/** A handler sends the same keys on every tick, and V8 is slow to look up a string that is new. */
let latest = { head: Uint8Array.of(PACKED.version, 0), keys: [] as string[] };

function startsWith(bytes: Uint8Array, head: Uint8Array): boolean {
  for (let i = 0; i < head.length; i++) if (bytes[i] !== head[i]) return false;
  return true;
}

/** Reads what QuickJS has written. Gives nothing if it is not JSON, or its size is over `most`. */
export function unpack(
  bytes: Uint8Array,
  most: number,
): Parcel | undefined {
  let at = 1;
  let size = bytes.length;
  function count(): number {
    let sum = 0;
    for (let shift = 0;; shift += 7) {
      sum |= (bytes[at] & 0x7f) << shift;
      if (!(bytes[at++] & 0x80)) return sum >>> 0;
    }
  }
  function text(): string {
    const header = count();
    let read = "";
    for (let left = header >>> 1; left > 0; left--) {
      read += String.fromCharCode(header & 1 ? bytes[at++] | bytes[at++] << 8 : bytes[at++]);
    }
    return read;
  }
  function take(keys: string[], depth: number): unknown {
    if (depth > MAX_NESTING) throw UNFIT;
    const tag = bytes[at++];
    if (tag === PACKED.null) return null;
    if (tag === PACKED.true || tag === PACKED.false) return tag === PACKED.true;
    if (tag === PACKED.string) return text();
    if (tag === PACKED.integer) {
      const zigzag = count();
      return zigzag >>> 1 ^ -(zigzag & 1);
    }
    if (tag === PACKED.float) {
      for (let i = 0; i < 8; i++) scratchBytes[i] = bytes[at++];
      const number = scratch.getFloat64(0, true);
      if (Number.isFinite(number)) return number;
    } else if (tag === PACKED.list) {
      const list: unknown[] = [];
      for (let left = count(); left > 0; left--) list.push(take(keys, depth + 1));
      return list;
    } else if (tag === PACKED.object) {
      const object: Record<string, unknown> = {};
      for (let left = count(); left > 0; left--) {
        const index = count();
        const key = index & 1 ? String(index >>> 1) : keys[(index >>> 1) - 1];
        if (key === "__proto__" || (size += key.length) > most) throw UNFIT;
        object[key] = take(keys, depth + 1);
      }
      return object;
    }
    throw UNFIT;
  }
  if (size > most) return undefined;
  try {
    if (startsWith(bytes, latest.head)) at = latest.head.length;
    else {
      const keys: string[] = [];
      for (let left = count(); left > 0; left--) keys.push(text());
      latest = { head: bytes.slice(0, at), keys };
    }
    return { value: take(latest.keys, 0), size };
  } catch (error) {
    if (error === UNFIT) return undefined;
    throw error;
  }
}
