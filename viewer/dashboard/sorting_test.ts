import { deepEqual } from "node:assert/strict";
import { sorted } from "./sorting.ts";

const order = (cells, descending) =>
  sorted(cells.map((cell, key) => ({ key, cells: [cell] })), { column: 0, descending })
    .map(({ key }) => key);

Deno.test("a column sorts by rank and not by look, with ties in order and blanks last", () => {
  const money = (text, sort) => ({ type: "text", text, sort });
  const cells = ["", money("$1M", 1e6), money("$900", 900), money("-$5", -5), money("$900", 900)];
  deepEqual(order(cells, false), [3, 2, 4, 1, 0]);
  deepEqual(order(cells, true), [1, 2, 4, 3, 0]);
  deepEqual(order(["Hive 10", "hive 9"], false), [1, 0]);
});
