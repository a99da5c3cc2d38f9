import { equal, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { layOut } from "./tree_layout.ts";

const graphs = fc.array(fc.array(fc.nat(14), { maxLength: 3 }), { maxLength: 12 });
const nodesOf = (graph) => graph.map((needs, i) => ({ id: `${i}`, requires: needs.map(String) }));

Deno.test("every node has a spot of its own, even with loops and unknown requirements", () => {
  fc.assert(
    fc.property(graphs, (graph) => {
      const spots = [...layOut(nodesOf(graph)).values()];
      equal(new Set(spots.map(({ column, row }) => `${column},${row}`)).size, graph.length);
    }),
    { seed: 1 },
  );
});

Deno.test("a node stands to the right of all that it requires", () => {
  fc.assert(
    fc.property(graphs, (graph) => {
      const nodes = nodesOf(graph.map((needs, i) => needs.filter((other) => other < i))).reverse();
      const spots = layOut(nodes);
      for (const { id, requires } of nodes) {
        ok(requires.every((other) => spots.get(other).column < spots.get(id).column));
      }
    }),
    { seed: 1 },
  );
});
