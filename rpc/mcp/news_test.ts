import { deepEqual } from "node:assert/strict";
import { folderOf } from "../../mod.ts";
import { worldWith } from "../../tests/support/games.ts";
import { News } from "./news.ts";

Deno.test("an agent is told each line of a transcript once", async () => {
  const files = { "game.yaml": "{ id: diary, title: Diary, plugins: { transcript: {} } }" };
  const world = await worldWith({ game: folderOf("diary", files) });
  const news = new News(() => {});
  news.follow(world);
  world.call("transcript.add", { text: "Written" });
  world.call("message.show", { text: "Said" });
  deepEqual(news.take().match(/Written|Said/g), ["Written", "Said"]);
});
