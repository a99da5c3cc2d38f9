import { deepEqual, equal, ok } from "node:assert/strict";
import { isOptimal, movingAi, PASSABLE, worldOf } from "./movingai.ts";

/** The length of a path, or NaN if any step is not allowed. */
function walk(rows, path) {
  const isOpen = (x, y) => PASSABLE.includes(rows[y][x]);
  return path.slice(1).reduce((length, { x, y }, i) => {
    const from = path[i];
    const isStep = Math.max(Math.abs(x - from.x), Math.abs(y - from.y)) === 1;
    if (!isStep || !isOpen(x, y) || !isOpen(from.x, y) || !isOpen(x, from.y)) return NaN;
    return length + (x === from.x || y === from.y ? 1 : Math.SQRT2);
  }, 0);
}

Deno.test("map.path finds a legal path of the listed length for every Moving AI scenario", async () => {
  let count = 0;
  for (const { name, rows, scenarios } of movingAi()) {
    const world = await worldOf(rows);
    for (const scenario of scenarios) {
      const { from, to } = scenario;
      const { path, cost } = world.call("map.path", { map: "grid", from, to });
      deepEqual([path[0], path.at(-1)], [from, to]);
      ok(
        isOptimal(cost, scenario) && isOptimal(walk(rows, path), scenario),
        `${name}: ${JSON.stringify(scenario)} cost ${cost}`,
      );
      count += 1;
    }
  }
  equal(count, 7910);
});
