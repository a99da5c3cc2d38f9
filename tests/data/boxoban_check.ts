/** Needs the Boxoban levels (Guez et al., 2018) under `TICKWRIGHT_DATA`. */
import { deepEqual, equal } from "node:assert/strict";
import * as fc from "fast-check";
import { createEngine, Refusal } from "../../mod.ts";
import { builtIn } from "../support/games.ts";
import { dataFiles } from "./files.ts";

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** The rules of Sokoban, written apart from the engine's. */
function referee(text) {
  const rows = text.split("\n");
  const all = (symbols) =>
    rows.flatMap((row, y) => [...row].flatMap((c, x) => symbols.includes(c) ? `${x},${y}` : []));
  const [walls, crates, goals] = ["#", "$*", ".*+"].map((symbols) => new Set(all(symbols)));
  let [x, y] = all("@+")[0].split(",").map(Number);
  return {
    state: () => [`${x},${y}`, [...crates].sort(), crates.intersection(goals).size],
    move([dx, dy]) {
      const [next, beyond] = [1, 2].map((n) => `${x + n * dx},${y + n * dy}`);
      if (walls.has(next) || (crates.has(next) && (walls.has(beyond) || crates.has(beyond)))) {
        return false;
      }
      if (crates.delete(next)) crates.add(beyond);
      [x, y] = [x + dx, y + dy];
      return true;
    },
  };
}

Deno.test("all 2,000 Boxoban levels load, and follow the rules under random moves", async () => {
  const levels = dataFiles("boxoban", ".txt").flatMap(({ text }) =>
    text.split(/^; \d+\n/m).slice(1)
  );
  equal(levels.length, 2000);
  const world = (await createEngine({ game: builtIn("sokoban") })).createWorld();
  const walk = fc.array(fc.constantFrom(...Object.keys(STEPS)), { minLength: 60, maxLength: 60 });
  const walks = await fc.sample(walk, { seed: 1, numRuns: levels.length });
  const placeOf = (id) => `${world.entity(id).position.x},${world.entity(id).position.y}`;
  levels.forEach((level, i) => {
    world.reset({ options: { level } });
    const expected = referee(level);
    for (const direction of walks[i]) {
      let moved = true;
      try {
        world.call("player.move", { direction });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        moved = false;
      }
      equal(moved, expected.move(STEPS[direction]), level);
    }
    const [player, crates] = [["avatar"], ["pushable"]].map((parts) =>
      world.find(parts).map(placeOf)
    );
    deepEqual([player[0], crates.sort(), world.status().score], expected.state(), level);
  });
});
