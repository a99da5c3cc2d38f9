import { deepEqual, equal, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { canonical } from "../../engine/world/json.ts";
import { createEngine, folderOf } from "../../mod.ts";

const LEGEND = { "#": "rock", ".": "dirt" };

/** Dijkstra's, written apart from the engine's search. */
function shortest(isOpen, from, to, diagonal) {
  const costs = new Map([[`${from.x},${from.y}`, 0]]);
  for (const queue = [[0, from.x, from.y]]; queue.length > 0;) {
    const [cost, x, y] = queue.sort((a, b) => b[0] - a[0]).pop();
    if (x === to.x && y === to.y) return cost;
    for (let i = 0; i < 9; i++) {
      const [dx, dy] = [i % 3 - 1, Math.floor(i / 3) - 1];
      const corner = dx !== 0 && dy !== 0;
      if (!isOpen(x + dx, y + dy)) continue;
      if (corner && !(diagonal && isOpen(x + dx, y) && isOpen(x, y + dy))) continue;
      const [key, more] = [`${x + dx},${y + dy}`, cost + Math.hypot(dx, dy)];
      if (more >= (costs.get(key) ?? Infinity) - 1e-9) continue;
      costs.set(key, more);
      queue.push([more, x + dx, y + dy]);
    }
  }
  return null;
}

Deno.test("a path is the shortest through any edits, in a world and in its forks", async () => {
  const engine = await createEngine({
    game: folderOf("grid", {
      "game.yaml": "id: grid\ntitle: Grid\nplugins: { map: }",
      "content/grid.yaml": `tile: { rock: { solid: true }, dirt: {} }
map: { grid: { legend: { ".": dirt }, rows: ["."] } }`,
    }),
  });
  // Sides about a multiple of 32 try the ends of the words that walls are kept in.
  const long = fc.constantFrom(1, 7, 31, 32, 33, 64, 66);
  const sides = fc.tuple(long, fc.integer({ min: 1, max: 7 }), fc.boolean())
    .map(([a, b, turned]) => turned ? [b, a] : [a, b]);
  const cell = fc.noBias(fc.nat(1000));
  const turn = fc.record({
    edit: fc.nat(3),
    at: cell,
    from: cell,
    to: cell,
    diagonal: fc.boolean(),
  });
  const property = fc.property(
    sides,
    fc.array(cell, { maxLength: 60, size: "max" }),
    fc.boolean(),
    fc.array(turn, { minLength: 8 }),
    ([width, height], rocks, built, turns) => {
      const pointOf = (n) => ({ x: n % width, y: Math.floor(n / width) % height });
      const cells = Array.from({ length: height }, () => Array(width).fill("."));
      for (const { x, y } of rocks.map(pointOf)) cells[y][x] = "#";
      const layout = { legend: LEGEND, rows: cells.map((row) => row.join("")) };
      const worlds = [engine.createWorld()];
      if (built) worlds[0].call("map.build", { map: "grid", ...layout });
      else worlds[0].put("map", "grid", layout);
      turns.forEach(({ edit, at, diagonal, ...ends }, i) => {
        if (i === 2) worlds.push(worlds[0].fork());
        const world = worlds[i % worlds.length];
        const position = { map: "grid", ...pointOf(at) };
        if (edit < 2) world.call("map.setTile", { ...position, tile: ["rock", "dirt"][edit] });
        if (edit === 2) world.call("entity.spawn", { components: { position, solid: {} } });
        const [from, to] = [ends.from, ends.to].map(pointOf);
        const isOpen = (x, y) => !world.call("map.at", { map: "grid", x, y }).blocked;
        const found = world.call("map.path", { map: "grid", from, to, diagonal });
        if (!isOpen(from.x, from.y)) return;
        equal(found.cost?.toFixed(6), shortest(isOpen, from, to, diagonal)?.toFixed(6));
        equal(JSON.stringify(found), JSON.stringify(canonical(found)));
        ok([found, found.path, ...found.path ?? []].every(Object.isFrozen));
        if (!found.path) return;
        deepEqual([found.path[0], found.path.at(-1)], [from, to]);
        ok(found.path.every(({ x, y }) => isOpen(x, y)));
      });
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 20 });
});
