/**
 * `ctx.state`. Small values are ordinary mutable copies. A large list or object is a proxy that
 * fetches members as they are touched, so a handler's cost follows what it uses. Nothing is
 * written to the world until the draft is asked for its change.
 */
import { equal, isList, type Json } from "../world/json.ts";
import type { Change, Piece, Port } from "./port.ts";

type Members = Record<string, unknown>;

function thaw(value: Json): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (isList(value)) return value.map(thaw);
  const copy: Members = { ...value };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = thaw(value[key]);
  return copy;
}

/** `value` as a draft, made out of `held` where it can be, so references into that stay good. */
function mirror(held: unknown, value: Json): unknown {
  if (typeof value !== "object" || typeof held !== "object" || !value || !held) return thaw(value);
  if (isList(held) !== isList(value) || Object.isFrozen(held)) return thaw(value);
  const target = held as Members;
  if (isList(value)) target.length = value.length;
  for (const key of Object.keys(target)) if (!Object.hasOwn(value, key)) delete target[key];
  for (const [key, item] of Object.entries(value)) target[key] = mirror(target[key], item);
  return held;
}

/** One place in the state: what the plugin has there now, and what the world has. */
export class Draft {
  value: unknown;
  #stored: Json | undefined;
  #lazy: Lazy | undefined;

  constructor(private port: Port, piece: Piece | null) {
    this.rebase(piece);
  }

  /** Takes on what the world now holds here. */
  rebase(piece: Piece | null): void {
    const lazy = this.#lazy?.proxy === this.value ? this.#lazy : undefined;
    this.#stored = this.#lazy = undefined;
    if (!piece) {
      this.value = undefined;
    } else if (piece.length === 1) {
      this.#stored = piece[0];
      this.value = this.port.readOnly ? piece[0] : mirror(this.value, piece[0]);
    } else if (lazy && (lazy.length === null) === (piece[1] === null)) {
      this.#lazy = lazy;
      lazy.rebase(piece[0], piece[1]);
    } else if (typeof this.value === "object" && this.value !== null) {
      this.value = mirror(this.value, this.#stored = this.port.whole(piece[0]));
    } else {
      this.#lazy = new Lazy(this.port, piece[0], piece[1]);
      this.value = this.#lazy.proxy;
    }
  }

  change(): Change | undefined {
    if (this.#lazy && this.#lazy.proxy === this.value) return this.#lazy.change();
    if (this.value === undefined) return [];
    return equal(this.value, this.#stored) ? undefined : [this.value];
  }
}

class Lazy implements ProxyHandler<object> {
  readonly proxy: object;
  readonly #touched = new Map<string, Draft>();
  #storedLength: number | null;
  /** Stored members from this index on were cut off, even if the list has grown again since. */
  #kept: number;

  /** `length` is `null` for an object. */
  constructor(private port: Port, private handle: number, public length: number | null) {
    this.#storedLength = length;
    this.#kept = length ?? 0;
    this.proxy = new Proxy(length === null ? {} : [], this);
  }

  rebase(handle: number, length: number | null): void {
    this.handle = handle;
    this.length = this.#storedLength = length;
    this.#kept = length ?? 0;
    for (const [key, draft] of this.#touched) {
      const piece = this.port.member(handle, key);
      if (piece) draft.rebase(piece);
      else this.#touched.delete(key);
    }
  }

  change(): Change | undefined {
    const members: [string, Change][] = [];
    for (const [key, draft] of this.#touched) {
      const change = draft.change();
      if (change) members.push([key, change]);
    }
    for (let i = this.#kept; i < (this.length ?? 0); i++) {
      if (!this.#touched.has(String(i))) throw new TypeError(`a list in state has a gap at ${i}`);
    }
    if (members.length === 0 && this.length === this.#storedLength) return undefined;
    return [this.handle, this.length, members];
  }

  #member(key: string | symbol): unknown {
    if (typeof key === "symbol") return undefined;
    let draft = this.#touched.get(key);
    if (!draft) {
      if (this.length !== null && !(isIndex(key) && Number(key) < this.#kept)) return undefined;
      const piece = this.port.member(this.handle, key);
      if (!piece) return undefined;
      this.#touched.set(key, draft = new Draft(this.port, piece));
    }
    return draft.value;
  }

  get(target: object, key: string | symbol): unknown {
    if (key === "length" && this.length !== null) return this.length;
    const member = this.#member(key);
    return member === undefined ? (target as Members)[key as string] : member;
  }

  has(target: object, key: string | symbol): boolean {
    return this.#member(key) !== undefined || key in target;
  }

  set(_: object, key: string | symbol, value: unknown): boolean {
    if (this.port.readOnly) throw new TypeError("state is read-only here");
    if (typeof key === "symbol") return false;
    if (this.length !== null) {
      if (key === "length") return this.#resize(value as number);
      if (!isIndex(key)) return false;
      this.length = Math.max(this.length, Number(key) + 1);
    }
    let draft = this.#touched.get(key);
    if (!draft) this.#touched.set(key, draft = new Draft(this.port, null));
    draft.value = value;
    return true;
  }

  #resize(length: number): boolean {
    if (!isIndex(String(length))) return false;
    if (length < this.length!) {
      for (const key of this.#touched.keys()) if (Number(key) >= length) this.#touched.delete(key);
    }
    this.#kept = Math.min(this.#kept, length);
    this.length = length;
    return true;
  }

  deleteProperty(target: object, key: string | symbol): boolean {
    return this.set(target, key, undefined);
  }

  defineProperty(target: object, key: string | symbol, property: PropertyDescriptor): boolean {
    return this.set(target, key, property.value);
  }

  preventExtensions(): boolean {
    return false;
  }

  ownKeys(): string[] {
    if (this.length !== null) {
      return [...Array.from({ length: this.length }, (_, i) => String(i)), "length"];
    }
    const keys = new Set(this.port.keys(this.handle));
    for (const [key, draft] of this.#touched) {
      if (draft.value === undefined) keys.delete(key);
      else keys.add(key);
    }
    // Ordered as a plain object orders them, so that code cannot tell large from small.
    return Object.keys(Object.fromEntries(Array.from(keys, (key) => [key, 0])));
  }

  getOwnPropertyDescriptor(_: object, key: string | symbol): PropertyDescriptor | undefined {
    if (key === "length" && this.length !== null) return { value: this.length, writable: true };
    const value = this.#member(key);
    if (value === undefined) return undefined;
    return { value, writable: true, enumerable: true, configurable: true };
  }
}

export function isIndex(key: string): boolean {
  return String(Number(key) >>> 0) === key;
}
