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
    if (piece === null) return;
    // The usual case, kept short because the sandbox interprets every line.
    if (piece.length === 1 && port.remote) this.value = this.#stored = piece[0];
    else this.rebase(piece);
  }

  /** Takes on what the world now holds here. */
  rebase(piece: Piece): void {
    const { port, value: held } = this;
    const lazy = this.#lazy?.proxy === held ? this.#lazy : undefined;
    this.#stored = this.#lazy = undefined;
    if (piece.length === 1) {
      this.value = port.readOnly ? piece[0] : mirror(held, piece[0]);
      this.#stored = piece[0];
    } else if (lazy && (lazy.length === null) === (piece[1] === null)) {
      this.#lazy = lazy;
      lazy.rebase(piece[0], piece[1]);
    } else if (typeof held === "object" && held !== null) {
      this.value = mirror(held, this.#stored = port.whole(piece[0]));
    } else {
      this.#lazy = new Lazy(port, piece[0], piece[1]);
      this.value = this.#lazy.proxy;
    }
  }

  /** A member, in one piece however large, unless it has been touched already. */
  whole(key: string): unknown {
    const lazy = this.#lazy?.proxy === this.value ? this.#lazy : undefined;
    return lazy ? lazy.member(key, true) : (this.value as Members)[key];
  }

  change(): Change | undefined {
    const { value } = this;
    if (this.#lazy && this.#lazy.proxy === value) return this.#lazy.change();
    if (value === undefined) return [];
    // Comparing in the sandbox would take longer than sending.
    if (this.port.remote && typeof value === "object") return [value];
    return equal(value, this.#stored) ? undefined : [value];
  }
}

class Lazy implements ProxyHandler<object> {
  readonly proxy: object;
  /** Not a `Map`: the sandbox's interpreter is several times slower to make and walk one. */
  readonly #touched: Record<string, Draft> = Object.create(null);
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
    for (const key in this.#touched) {
      const piece = this.port.member(handle, key);
      if (piece) this.#touched[key].rebase(piece);
      else delete this.#touched[key];
    }
  }

  change(): Change | undefined {
    const members: [string, Change][] = [];
    for (const key in this.#touched) {
      const change = this.#touched[key].change();
      if (change) members.push([key, change]);
    }
    for (let i = this.#kept; i < (this.length ?? 0); i++) {
      if (!this.#touched[i]) throw new TypeError(`a list in state has a gap at ${i}`);
    }
    if (members.length === 0 && this.length === this.#storedLength) return undefined;
    return [this.handle, this.length, members];
  }

  member(key: string | symbol, whole?: boolean): unknown {
    if (typeof key === "symbol") return undefined;
    let draft = this.#touched[key];
    if (!draft) {
      if (this.length !== null && !(isIndex(key) && Number(key) < this.#kept)) return undefined;
      const piece = this.port.member(this.handle, key, whole);
      if (!piece) return undefined;
      this.#touched[key] = draft = new Draft(this.port, piece);
    }
    return draft.value;
  }

  get(target: object, key: string | symbol): unknown {
    if (key === "length" && this.length !== null) return this.length;
    const member = this.member(key);
    return member === undefined ? (target as Members)[key as string] : member;
  }

  has(target: object, key: string | symbol): boolean {
    return this.member(key) !== undefined || key in target;
  }

  set(_: object, key: string | symbol, value: unknown): boolean {
    if (this.port.readOnly) throw new TypeError("state is read-only here");
    if (typeof key === "symbol") return false;
    if (this.length !== null) {
      if (key === "length") return this.#resize(value as number);
      if (!isIndex(key)) return false;
      this.length = Math.max(this.length, Number(key) + 1);
    }
    (this.#touched[key] ??= new Draft(this.port, null)).value = value;
    return true;
  }

  #resize(length: number): boolean {
    if (!isIndex(String(length))) return false;
    if (length < this.length!) {
      for (const key in this.#touched) if (Number(key) >= length) delete this.#touched[key];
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
    for (const key in this.#touched) {
      if (this.#touched[key].value === undefined) keys.delete(key);
      else keys.add(key);
    }
    // Ordered as a plain object orders them, so that code cannot tell large from small.
    return Object.keys(Object.fromEntries(Array.from(keys, (key) => [key, 0])));
  }

  getOwnPropertyDescriptor(_: object, key: string | symbol): PropertyDescriptor | undefined {
    if (key === "length" && this.length !== null) return { value: this.length, writable: true };
    const value = this.member(key);
    if (value === undefined) return undefined;
    return { value, writable: true, enumerable: true, configurable: true };
  }
}

export function isIndex(key: string): boolean {
  return String(Number(key) >>> 0) === key;
}
