import { deepEqual, match } from "node:assert/strict";
import { builtIn, loadErrors, withFiles, worldWith } from "../../tests/support/games.ts";

const fringe = (name, count = 14) =>
  Array.from({ length: count }, (_, i) => `  ${name}-${i + 1}: { frames: { a: { rows: [.] } } }`)
    .join("\n");

const shore = (sprites) =>
  withFiles(builtIn("farm"), {
    "content/z.yaml": `sprite:\n${sprites}
tile:
  turf: { edge: { sprites: turf, rank: 2 } }
  dune: { edge: { sprites: dune } }
  shrub: { under: turf }
patch:
  - map: valley
    region: { x: 1, y: 1, legend: { t: shrub, d: dune }, rows: [td] }`,
  });

Deno.test("ground spills over lower ground at each corner where the two meet", async () => {
  const world = await worldWith({ game: shore(`${fringe("turf")}\n${fringe("dune")}`) });
  const drawn = Object.values(world.scene().tiles).filter((block) => block.trim)
    .sort((a, b) => a.layer - b.layer)
    .map(({ cells, palette, width }) =>
      cells.flatMap((cell, i) =>
        cell < 0 ? [] : `${palette[cell]} at ${i % width},${Math.floor(i / width)}`
      )
    );
  deepEqual(drawn, [
    ["dune-12 at 2,1", "dune-4 at 3,1", "dune-3 at 2,2", "dune-1 at 3,2"],
    ["turf-8 at 1,1", "turf-4 at 2,1", "turf-2 at 1,2", "turf-1 at 2,2"],
  ]);
});

Deno.test("an edge that lacks one of its sprites is an error at load", async () => {
  const errors = await loadErrors({ game: shore(`${fringe("turf")}\n${fringe("dune", 13)}`) });
  match(errors.join("\n"), /z\.yaml:\d+:\d+.*found no "dune-14"/);
});
