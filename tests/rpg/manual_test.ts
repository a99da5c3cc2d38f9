import { equal } from "node:assert/strict";
import { folderOf } from "../../mod.ts";
import { ROOT, worldWith } from "../support/games.ts";
import { Adventurer } from "./adventurer.ts";

Deno.test("the small game in the RPG's page can be won", async () => {
  const blocks = Deno.readTextFileSync(`${ROOT}/docs/rpg.md`)
    .matchAll(/```yaml\n# cellar\/(\S+)\n([^]*?)```/g);
  const files = Object.fromEntries([...blocks].map(([, path, text]) => [path, text]));
  const world = await worldWith({ game: folderOf("cellar", files) });
  const me = new Adventurer(world);
  me.visit("cook", "missions");
  me.do("quest.accept");
  me.hunt("rat");
  me.handIn("cook", "ladle");
  equal(world.status().outcome, "won");
});
