/**
 * Plugin state. A small value is plain frozen JSON; a large list or object is a {@link Branch},
 * whose members change one at a time. Which of the two a value is depends on its weight alone.
 */
import { type Digest, Digestible, Hasher } from "./digest.ts";
import { isList, type Json, weigh } from "./json.ts";
import { type Owner, Trie } from "./trie.ts";

export type Doc = Json | Branch;

/** The heaviest value that is handed to a plugin in one piece. */
const SMALL = 512;

type Bucket = readonly (readonly [key: string, value: Doc])[];

function bucketOf(key: string): number {
  return new Hasher().text(key).finish().a & 0xfff;
}

export class Branch extends Digestible {
  /** A list keeps members under their index, an object in sorted buckets under the key's hash. */
  private constructor(
    readonly isList: boolean,
    private members: Trie<Doc | Bucket> | undefined,
    public weight: number,
  ) {
    super();
  }

  /** Takes canonical JSON. */
  static from(value: Json): Doc {
    if (typeof value !== "object" || value === null || weigh(value) <= SMALL) return value;
    const changes = Object.entries(value).map(([key, item]) => [key, Branch.from(item)] as const);
    return new Branch(isList(value), undefined, weigh([])).with(changes);
  }

  /** For a list. */
  get length(): number {
    return this.members?.size ?? 0;
  }

  get(key: string): Doc | undefined {
    if (this.isList) return this.members?.get(Number(key)) as Doc | undefined;
    const bucket = this.members?.get(bucketOf(key)) as Bucket | undefined;
    return bucket?.find((entry) => entry[0] === key)?.[1];
  }

  entries(): (readonly [string, Doc])[] {
    if (!this.members) return [];
    if (this.isList) return this.members.map((item, index) => [String(index), item as Doc]);
    return this.members.map((bucket) => bucket as Bucket).flat().sort(byKey);
  }

  /** A copy with these members set, or removed where the value is `undefined`. */
  with(changes: Iterable<readonly [string, Doc | undefined]>): Doc {
    const next = new Branch(this.isList, this.members, this.weight);
    const owner = {};
    for (const [key, value] of changes) next.#set(key, value, owner);
    return next.weight <= SMALL ? toJson(next) : next;
  }

  #set(key: string, value: Doc | undefined, owner: Owner): void {
    const label = this.isList ? 0 : key.length + 3;
    const before = this.get(key);
    if (before !== undefined) this.weight -= label + weightOf(before);
    if (value !== undefined) this.weight += label + weightOf(value);
    if (this.isList) {
      this.members = Trie.set(this.members, Number(key), value, owner);
      return;
    }
    const index = bucketOf(key);
    const bucket = ((this.members?.get(index) ?? []) as Bucket).filter(([other]) => other !== key);
    if (value !== undefined) bucket.push([key, value]);
    this.members = Trie.set(this.members, index, bucket[0] && bucket.sort(byKey), owner);
  }

  digest(): Digest {
    return new Hasher().value(this.isList).value(this.members).finish();
  }
}

function byKey(left: readonly [string, Doc], right: readonly [string, Doc]): number {
  return left[0] < right[0] ? -1 : 1;
}

export function weightOf(doc: Doc): number {
  return doc instanceof Branch ? doc.weight : weigh(doc);
}

export function toJson(doc: Doc): Json {
  if (!(doc instanceof Branch)) return doc;
  const entries = doc.entries().map(([key, value]) => [key, toJson(value)] as const);
  return Object.freeze(
    doc.isList ? entries.map(([, value]) => value) : Object.fromEntries(entries),
  );
}
