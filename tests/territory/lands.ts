import { createEngine } from "../../mod.ts";
import { builtIn, withFiles } from "../support/games.ts";

/** A mainland of 60 by 30 from 2,2, whose lower half is high in the east, and an island at 80,2. */
const rows = Array.from(
  { length: 34 },
  (_, y) =>
    y < 2 || y > 31
      ? "~".repeat(100)
      : `~~${"1".repeat(30)}${(y > 16 ? "m" : "1").repeat(30)}${"~".repeat(18)}${"1".repeat(18)}~~`,
);

export const GAME = withFiles(builtIn("territory"), {
  "content/test.json": JSON.stringify({
    terrain: { drawn: { rows } },
    scenario: {
      drawn: { name: "Drawn", order: 6, terrain: "drawn", warfare: "standard", goal: 1 },
    },
  }),
});

export const engine = await createEngine({ game: GAME });

/** The player and a guest, at war's start with plenty of gold. */
export function duel(first = { x: 10, y: 9 }, second = { x: 19, y: 9 }, options = {}) {
  const world = engine.createWorld({ seed: 1, options: { scenario: "drawn", ...options } });
  world.call("party.join", { who: "player", name: "Ash" });
  world.call("party.join", { who: "guest-1", name: "Elm" });
  const ash = world.call("realm.settle", first);
  const elm = world.call("realm.settle", second, "guest-1");
  for (const realm of [ash, elm]) world.call("realm.give", { realm, gold: 50_000 });
  return { world, ash, elm };
}

export const means = (world, realm) => world.entity(realm)?.means;
