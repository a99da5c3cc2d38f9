import type TypeScript from "typescript";

/** A node and all that are inside it, in the order written. */
export function nodesOf(root: TypeScript.Node): TypeScript.Node[] {
  const nodes: TypeScript.Node[] = [];
  const visit = (node: TypeScript.Node): void => {
    nodes.push(node);
    node.forEachChild(visit);
  };
  visit(root);
  return nodes;
}
