import { deepEqual, equal } from "node:assert/strict";
import { folderOf } from "../../mod.ts";
import { worldWith } from "../support/games.ts";
import { example, printedIn } from "../support/manual.ts";
import { deadEnds, replies } from "./typing.ts";

Deno.test("the manual's game plays as printed, and has no dead end", async () => {
  const game = folderOf("bridge", printedIn("recipes/adventure", "bridge"));
  const world = await worldWith({ game });
  equal(deadEnds(world).verdict, "no-dead-end");
  deepEqual(replies(world.fork(), "i", "nab troll"), [
    "You have nothing but your wits.",
    "The troll would not care for that.",
  ]);
  const drowned = world.fork();
  equal(replies(drowned, "swim")[0], "The river wins.");
  equal(replies(drowned, "undo")[0], "Undone: swim");
  for (const turn of example("recipes/adventure#an-adventure", "text").slice(2, -1).split("\n> ")) {
    const [line, ...expected] = turn.split("\n");
    deepEqual(replies(world, line), expected);
  }
  equal(world.status().outcome, "won");
});
