import { deepEqual } from "node:assert/strict";
import { LineHistory } from "./line_history.ts";

Deno.test("browsing stops at the oldest line, skips repeats and returns to what was being typed", () => {
  const history = new LineHistory();
  for (const line of ["look", "north", "north"]) history.add(line);
  let shown = "ta";
  deepEqual(
    [-1, -1, -1, 1, 1, 1].map((step) => shown = history.browse(step, shown)),
    ["north", "look", "look", "north", "ta", "ta"],
  );
});
