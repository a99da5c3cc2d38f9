import { deepEqual, equal } from "node:assert/strict";
import { folderOf } from "../../mod.ts";
import { ROOT, worldWith } from "../support/games.ts";
import { deadEnds, replies } from "./typing.ts";

Deno.test("the manual's game plays as printed, and has no dead end", async () => {
  const page = Deno.readTextFileSync(`${ROOT}/docs/adventure.md`);
  const files = [...page.matchAll(/```yaml\n# bridge\/(\S+)\n([^]*?)```/g)];
  const game = folderOf("bridge", Object.fromEntries(files.map(([, path, text]) => [path, text])));
  const world = await worldWith({ game });
  equal(deadEnds(world).verdict, "no-dead-end");
  deepEqual(replies(world.fork(), "i", "nab troll"), [
    "You have nothing but your wits.",
    "The troll would not care for that.",
  ]);
  for (const turn of page.match(/```text\n> ([^]*?)\n```/)[1].split("\n> ")) {
    const [line, ...expected] = turn.split("\n");
    deepEqual(replies(world, line), expected);
  }
  equal(world.status().outcome, "won");
});
