import { equal } from "node:assert/strict";
import { folderOf } from "../../mod.ts";
import { worldWith } from "../support/games.ts";
import { printedIn } from "../support/manual.ts";
import { Adventurer } from "./adventurer.ts";

Deno.test("the small game in the RPG's page can be won", async () => {
  const files = printedIn("recipes/rpg", "cellar");
  const world = await worldWith({ game: folderOf("cellar", files) });
  const me = new Adventurer(world);
  me.visit("cook", "missions");
  me.do("quest.accept");
  me.hunt("rat");
  me.handIn("cook", "ladle");
  equal(world.status().outcome, "won");
});
