import type { TreeNode } from "../../engine/scene/dashboard.ts";

export interface Spot {
  column: number;
  row: number;
}

/** Puts each node to the right of all that it requires, and each root's branch under the last. */
export function layOut(nodes: readonly Pick<TreeNode, "id" | "requires">[]): Map<string, Spot> {
  const spots = new Map<string, Spot>();
  const ids = new Set(nodes.map(({ id }) => id));
  /** By column. */
  const firstFree: number[] = [];
  const parentsOf = ({ requires = [] }: typeof nodes[number]) =>
    requires.filter((id) => ids.has(id));

  function place(node: typeof nodes[number]): void {
    if (spots.has(node.id)) return;
    const parents = parentsOf(node).flatMap((id) => spots.get(id) ?? []);
    const column = Math.max(-1, ...parents.map(({ column }) => column)) + 1;
    const wanted = parents.length > 0
      ? Math.min(...parents.filter((it) => it.column === column - 1).map(({ row }) => row))
      : Math.max(0, ...firstFree);
    const row = Math.max(wanted, firstFree[column] ?? 0);
    firstFree[column] = row + 1;
    spots.set(node.id, { column, row });
    for (const next of nodes) {
      if (next.requires?.includes(node.id) && parentsOf(next).every((id) => spots.has(id))) {
        place(next);
      }
    }
  }

  for (const node of nodes) if (parentsOf(node).length === 0) place(node);
  // What is left requires itself in the end.
  for (const node of nodes) place(node);
  return spots;
}
