import assert from "node:assert/strict";
import { plot } from "./plot.ts";

Deno.test("series share one scale that includes zero", () => {
  assert.deepEqual(plot([[5, 10], [10, 20, 15]]), {
    low: 0,
    high: 20,
    paths: ["M0,75L50,50", "M0,50L50,0L100,25"],
  });
});

Deno.test("empty, single and flat series still plot", () => {
  assert.deepEqual(plot([[], [0], [0, 0]]).paths, ["", "M0,100L0,100", "M0,100L100,100"]);
});
