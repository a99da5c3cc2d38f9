import { deepEqual, equal, match, throws } from "node:assert/strict";
import { builtIn, farm, loadErrors, withFiles } from "../../tests/support/games.ts";

const at = (world, x, y) => world.call("map.at", { map: "valley", x, y });

Deno.test("a building blocks its whole footprint, and no more once it is gone", async () => {
  const world = await farm();
  deepEqual([[4, 3], [8, 5], [9, 4], [8, 6]].map(([x, y]) => at(world, x, y).blocked), [
    true,
    true,
    false,
    false,
  ]);
  const [house] = at(world, 8, 5).entities;
  world.call("map.place", { entity: house, map: "valley", x: 5, y: 3 });
  deepEqual([at(world, 4, 3).blocked, at(world, 9, 4).blocked], [false, true]);
  throws(() => world.call("map.place", { entity: house, map: "valley", x: 15, y: 3 }), /overlap/);
  world.call("entity.remove", { entity: house });
  deepEqual(at(world, 8, 5).entities, []);
});

Deno.test("a thing off its map, or on another's footprint, is an error at load", async () => {
  const yard = `map:
  yard:
    legend: { ".": grass }
    rows: ["....", "...."]
    things: [{ entity: well, x: 0, y: 0 }, { entity: well, x: 1, y: 0 }, { entity: well, x: 3, y: 1 }]`;
  const errors = await loadErrors({ game: withFiles(builtIn("farm"), { "content/z.yaml": yard }) });
  match(errors.join("\n"), /things\[1\]: "well" overlaps[^]*things\[2\]: expected "well" inside/);
});

Deno.test("a path takes diagonals but cuts no corner, and follows changed tiles", async () => {
  const world = await farm();
  world.put("map", "pen", {
    legend: { ".": "grass", "#": "water" },
    rows: ["....", ".#..", "...."],
  });
  const path = (to, more) =>
    world.call("map.path", { map: "pen", from: { x: 0, y: 1 }, to, ...more });
  equal(path({ x: 2, y: 1 }).cost, 4);
  equal(path({ x: 3, y: 1 }).cost, 3 + Math.SQRT2);
  equal(path({ x: 3, y: 1 }, { diagonal: false }).cost, 5);
  deepEqual(path({ x: 0, y: 1 }), { path: [{ x: 0, y: 1 }], cost: 0 });
  for (const y of [0, 2]) world.call("map.setTile", { map: "pen", x: 1, y, tile: "water" });
  deepEqual(path({ x: 3, y: 1 }), { path: null, cost: null });
  deepEqual(path({ x: 3, y: 2 }, { nearest: true }).path.at(-1), { x: 0, y: 2 });
  throws(() => path({ x: 4, y: 1 }), /off the map/);
});

Deno.test("the scene shows the season's art where there is some", async () => {
  const world = await farm();
  const ground = () => world.scene().tiles["map.ground.0,0"].palette;
  equal(ground()[0], "grass");
  for (let day = 0; day < 21; day++) world.call("time.sleep");
  deepEqual([ground()[0], ground().includes("path")], ["grass-winter", true]);
});
