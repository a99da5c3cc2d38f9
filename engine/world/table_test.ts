import { deepEqual } from "node:assert/strict";
import * as fc from "fast-check";
import { Quota } from "./quota.ts";
import { Layout, Store } from "./store.ts";
import { JsonTable } from "./table.ts";

Deno.test("a table finds what a plain list would, as it grows, shrinks and is rewound", async () => {
  const spot = fc.record({ x: fc.nat(20), y: fc.nat(1) }, { noNullPrototype: true });
  const change = fc.tuple(fc.nat(13), fc.option(spot, { nil: undefined, freq: 3 }), fc.boolean());
  await fc.assert(
    fc.property(fc.array(change, { minLength: 30, maxLength: 60 }), (changes) => {
      const layout = new Layout();
      // So that the table's slots lie on both sides of the end of a page.
      for (let i = 0; i < 13; i++) layout.slot();
      const table = new JsonTable(layout, new Quota(layout, "test", 1e6), [["x", "y"], ["x/16"]]);
      const store = Store.blank(layout);
      const agrees = (values) => {
        const ids = (test) => values.flatMap((value, id) => value && test(value) ? id : []);
        const find = (where) => table.find(store, where, { spend() {} });
        deepEqual(find({ "x/16": 0 }), ids(({ x }) => x < 16));
        deepEqual(find({ y: 1 }), ids(({ y }) => y === 1));
        for (const it of values.filter(Boolean)) {
          deepEqual(find(it), ids(({ x, y }) => x === it.x && y === it.y));
        }
      };
      const [values, moments] = [[], []];
      for (const [id, value, isMarked] of changes) {
        table.set(store, id, values[id] = value);
        agrees(values);
        if (isMarked) moments.push([store.mark(), [...values]]);
      }
      for (const [root, then] of moments) {
        store.rewind(root);
        agrees(then);
        table.set(store, 0, { x: 99, y: 9 });
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});
