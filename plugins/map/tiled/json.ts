import { type AnyNode, type Literal, parseExpressionAt, type Property } from "acorn";
import { type FilePosition, positionsIn } from "tickwright";
import { Misread, Node } from "./node.ts";

/** `JSON.parse` tells no positions, so a JavaScript parser finds them when one is wanted. */
export function readJson(text: string, path: string, file: string): Node {
  const positionOf = positionsIn(text);
  const at = (index: number): FilePosition => ({ file, ...positionOf(index) });
  let tree: AnyNode | number | undefined;
  const parsed = (): AnyNode | number => {
    try {
      return tree ??= parseExpressionAt(text, 0, { ecmaVersion: 2020 });
    } catch (error) {
      return tree = (error as { pos?: number }).pos ?? 0;
    }
  };

  function indexOf(keys: readonly (string | number)[]): number {
    let node = parsed();
    if (typeof node === "number") return node;
    for (const key of keys) {
      const inner: AnyNode | null | undefined = node.type === "ArrayExpression"
        ? node.elements[key as number]
        : node.type === "ObjectExpression"
        ? (node.properties as Property[]).find((it) => (it.key as Literal).value === key)?.value
        : undefined;
      if (!inner) break;
      node = inner;
    }
    return node.start;
  }

  try {
    return new Node(JSON.parse(text), path, (keys) => at(indexOf(keys)));
  } catch (error) {
    const { message } = error as Error;
    const index = Number(/position (\d+)/.exec(message)?.[1] ?? indexOf([]));
    throw new Misread(at(index), `not valid JSON: ${message.replace(/\s+/g, " ")}`);
  }
}
