import { deepEqual, equal, throws } from "node:assert/strict";
import { freshKey, painted, resized } from "./cells.ts";
import { withTiles } from "./map/layout.ts";
import { renamed } from "./room/fixtures.ts";
import { shifted, simplified } from "./room/strokes.ts";
import { withoutFrame, withRenamedFrame } from "./sprite/frames.ts";

const path = (...numbers) => numbers.flatMap((x, i) => i % 2 ? [] : { x, y: numbers[i + 1] });

Deno.test("a quick drag leaves no gaps, a fill stops at other cells, and both stop at the edge", () => {
  const rows = ["....", ".##.", "#..#"];
  deepEqual(painted(rows, "pencil", path(-2, 0, 9, 0), "x"), ["xxxx", ".##.", "#..#"]);
  deepEqual(painted(rows, "fill", path(1, 2), "x"), ["....", ".##.", "#xx#"]);
  deepEqual(painted(rows, "fill", path(1, 9), "x"), rows);
  deepEqual(painted(rows, "rect", path(5, 5, 2, 1), "x"), ["....", ".#xx", "#.xx"]);
  deepEqual(resized(rows, 5, 2, "_"), ["...._", ".##._"]);
  throws(() => resized(rows, 0.5, 2, "_"), /1 to 1024/);
});

Deno.test("a tile that the legend lacks gets a character of its own", () => {
  const layout = { legend: { w: "wall" }, rows: ["ww"], things: [] };
  const { legend, rows } = withTiles(layout, "pencil", path(1, 0), "water");
  deepEqual([legend, rows], [{ w: "wall", a: "water" }, ["wa"]]);
  const taken = [];
  for (let i = 0; i < 200; i++) taken.push(freshKey("a", taken));
  equal(new Set(taken).size, 200);
});

Deno.test("a freehand stroke keeps its corners and where it turns back, and nothing else", () => {
  deepEqual(simplified(path(0, 0, 1, 0, 2, 0, 5, 0, 5, 2, 5, 6)), path(0, 0, 5, 0, 5, 6));
  deepEqual(simplified(path(0, 0, 4, 0, 9, 0, 3, 0)), path(0, 0, 9, 0, 3, 0));
});

Deno.test("a moved stroke keeps its size, and its depth goes with it", () => {
  deepEqual(shifted({ rect: [1, 2, 3, 4], depth: 5 }, 10, 20), { rect: [11, 22, 3, 4], depth: 25 });
  deepEqual(shifted({ stamp: "tree" }, 1, 2), { stamp: "tree", at: [1, 2] });
});

Deno.test("an edge exit that is renamed stays on its edge, and no name is written over", () => {
  const room = { exits: { east: { to: "a" }, west: { to: "b" } } };
  const east = { part: "exits", name: "east" };
  deepEqual(renamed(room, east, "road").exits.road, { to: "a", edge: "east" });
  throws(() => renamed(room, east, "west"), /taken/);
});

Deno.test("mirrors and loops follow a frame that is renamed or deleted", () => {
  const sprite = {
    frames: { a: { rows: ["x"] }, b: { mirror: "a" }, c: { rows: ["y"] } },
    animations: { walk: { frames: [{ frame: "a", weight: 2 }, "c"] }, turn: { frames: ["b"] } },
  };
  const { frames, animations } = withRenamedFrame(sprite, "a", "z");
  deepEqual([frames.b, animations.walk.frames], [{ mirror: "z" }, [
    { frame: "z", weight: 2 },
    "c",
  ]]);
  deepEqual(withoutFrame(sprite, "a"), {
    frames: { c: { rows: ["y"] } },
    animations: { walk: { frames: ["c"] } },
  });
});
