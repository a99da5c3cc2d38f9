/** Aliases let a few lines of YAML stand for billions of values, so they are counted first. */
import { isAlias, isCollection, isNode, isPair, isScalar, type Node } from "yaml";

/** Anchors and aliases together. The library looks through them all for each alias. */
export const MAX_ALIASES = 10_000;
/** How many values, and characters of text, the aliases of one file may repeat. */
export const MAX_REPEATED = 4_000_000;

export class BadAlias extends Error {
  constructor(readonly node: Node, message: string) {
    super(message);
  }
}

/** Throws {@link BadAlias} unless a document's contents can be expanded. */
export function checkAliases(contents: unknown): void {
  /** By anchor. It is `Infinity` until the anchored value has ended. */
  const sizes = new Map<string, number>();
  let count = 0;
  let repeated = 0;

  function sizeOf(node: unknown): number {
    if (isPair(node)) return sizeOf(node.key) + sizeOf(node.value);
    if (!isNode(node)) return 0;
    if ((isAlias(node) || node.anchor) && ++count > MAX_ALIASES) {
      throw new BadAlias(node, `expected at most ${MAX_ALIASES} anchors and aliases, found more`);
    }
    if (isAlias(node)) {
      const { source } = node;
      const size = sizes.get(source);
      if (size === undefined || size === Infinity) {
        throw new BadAlias(
          node,
          `expected a whole value marked &${source} before *${source}. If this is text, put it in quotes.`,
        );
      }
      if ((repeated += size) <= MAX_REPEATED) return size;
      throw new BadAlias(node, `aliases may repeat ${MAX_REPEATED} values and characters in all`);
    }
    if (node.anchor) sizes.set(node.anchor, Infinity);
    let size = 1 + (isScalar(node) && typeof node.value === "string" ? node.value.length : 0);
    if (isCollection(node)) { for (const item of node.items) size += sizeOf(item); }
    if (node.anchor && sizes.get(node.anchor) === Infinity) sizes.set(node.anchor, size);
    return size;
  }
  sizeOf(contents);
}
