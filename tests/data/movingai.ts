/** The Moving AI grid benchmarks (Sturtevant, 2012) under `TICKWRIGHT_DATA`. */
import { createEngine, folderOf } from "../../mod.ts";
import { dataFiles } from "./files.ts";

export const PASSABLE = ".GS";

/** Each map's rows, and its scenarios with their optimal lengths. */
export function movingAi() {
  const lines = (text: string) => text.trim().split(/\r?\n/);
  const scenarios = dataFiles("movingai", ".map.scen");
  return dataFiles("movingai", ".map").map(({ name, text }) => ({
    name: name.replace(".map", ""),
    rows: lines(text).slice(4),
    scenarios: lines(scenarios.find((it) => it.name === `${name}.scen`)!.text).slice(1).map(
      (line) => {
        const [fromX, fromY, toX, toY, length] = line.split(/\s+/).slice(4).map(Number);
        return { from: { x: fromX, y: fromY }, to: { x: toX, y: toY }, length };
      },
    ),
  }));
}

/** The files list lengths to six significant digits, or more. */
export const isOptimal = (found: number, { length }: { length: number }) =>
  Math.abs(found - length) <= 1e-5 * length;

/** A world with one map, `grid`, written in YAML as a user would. */
export async function worldOf(rows: string[]) {
  const legend = [...new Set(rows.join(""))]
    .map((key) => `"${key}": ${PASSABLE.includes(key) ? "dirt" : "rock"}`);
  const game = folderOf("grid", {
    "game.yaml": "id: grid\ntitle: Grid\nplugins: { map: }",
    "content/grid.yaml": `tile: { rock: { solid: true }, dirt: {} }
map:
  grid:
    legend: { ${legend.join(", ")} }
    rows:\n${rows.map((row) => `      - "${row}"\n`).join("")}`,
  });
  return (await createEngine({ game })).createWorld();
}
