import { isIndex } from "../plugin/draft.ts";
import type { Change, Piece } from "../plugin/port.ts";
import { Branch, type Doc } from "../world/branch.ts";
import { canonical, MAX_DEPTH, NotJson } from "../world/json.ts";

/**
 * The engine's side of a draft: the large values that a running plugin has been given handles on.
 * A change comes from a mod, so nothing about it is taken on trust.
 */
export class Handles {
  readonly #held: { branch: Branch; depth: number }[] = [];

  piece(doc: Doc, depth: number): Piece {
    if (!(doc instanceof Branch)) return [doc];
    return [this.#held.push({ branch: doc, depth }) - 1, doc.isList ? doc.length : null];
  }

  branch(handle: number): Branch {
    return this.#held[handle].branch;
  }

  member(handle: number, key: string): Piece | null {
    const { branch, depth } = this.#held[handle];
    const member = branch.get(key);
    return member === undefined ? null : this.piece(member, depth + 1);
  }

  /** The value after a change, or `undefined` for a removal. */
  apply(change: Change, depth: number): Doc | undefined {
    if (change.length === 0) return undefined;
    if (change.length === 1) return Branch.from(canonical(change[0], depth));
    const [handle, length, members] = change;
    const { branch, depth: home } = this.#held[handle];
    if (depth !== home || depth >= MAX_DEPTH) throw new TypeError("a part of state is misplaced");
    const changes = new Map<string, Doc | undefined>();
    for (const [key, inner] of members) {
      try {
        if (typeof key !== "string" || key === "__proto__") throw new NotJson("not a valid key");
        changes.set(key, this.apply(inner, depth + 1));
      } catch (error) {
        if (error instanceof NotJson) error.path.unshift(branch.isList ? Number(key) : key);
        throw error;
      }
    }
    if (branch.isList) resize(branch, changes, length ?? 0);
    return branch.with(changes);
  }
}

/** Adds the removals that make `list` `length` long, and checks that no gap is left. */
function resize(list: Branch, changes: Map<string, Doc | undefined>, length: number): void {
  let added = 0;
  for (const [key, value] of changes) {
    if (!isIndex(key) || Number(key) >= length || value === undefined) {
      throw new TypeError(`a list in state has a gap at ${key}`);
    }
    if (Number(key) >= list.length) added += 1;
  }
  if (length !== length >>> 0 || added !== Math.max(length - list.length, 0)) {
    throw new TypeError("a list in state has a gap");
  }
  for (let i = length; i < list.length; i++) changes.set(String(i), undefined);
}
