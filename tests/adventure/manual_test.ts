import { deepEqual, equal } from "node:assert/strict";
import { Search } from "../../engine/solve/search.ts";
import { folderOf } from "../../mod.ts";
import { ROOT, worldWith } from "../support/games.ts";
import { replies } from "./typing.ts";

Deno.test("the manual's game plays as printed, and has no dead end", async () => {
  const page = Deno.readTextFileSync(`${ROOT}/docs/adventure.md`);
  const files = [...page.matchAll(/```yaml\n# bridge\/(\S+)\n([^]*?)```/g)];
  const game = folderOf("bridge", Object.fromEntries(files.map(([, path, text]) => [path, text])));
  const world = await worldWith({ game });
  const search = new Search(world, { deadEnds: true, ignoreLosses: true }).run();
  deepEqual(replies(world.fork(), "i", "nab troll"), [
    "You have nothing but your wits.",
    "The troll would not care for that.",
  ]);
  for (const turn of page.match(/```text\n> ([^]*?)\n```/)[1].split("\n> ")) {
    const [line, ...expected] = turn.split("\n");
    deepEqual(replies(world, line), expected);
  }
  equal(world.status().outcome, "won");
  let step;
  do step = search.next(); while (!step.done);
  equal(step.value.verdict, "no-dead-end");
});
