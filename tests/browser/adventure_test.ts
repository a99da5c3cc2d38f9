import { deepEqual, equal } from "node:assert/strict";
import { createEngine } from "../../mod.ts";
import { playLines, WALKTHROUGH } from "../adventure/typing.ts";
import { until } from "../cli/process.ts";
import { builtIn } from "../support/games.ts";
import { playing } from "./browser.ts";
import { hashInWorker } from "./replaying.ts";

Deno.test("the adventure in Chromium", async (t) => {
  await using game = await playing("adventure");
  const { page, call, errors } = game;
  const field = page.getByRole("textbox", { name: "What now?" });
  const shown = (text) => page.getByRole("log").getByText(text).last().waitFor();
  async function type(line, reply) {
    await page.keyboard.type(line);
    await page.keyboard.press("Enter");
    await shown(reply);
  }

  await t.step("letters go to the typing line unasked, and what is typed stays text", async () => {
    await type("wear waders", "[+2 points]");
    await page.getByText("Score: 2 of 100").waitFor();
    await type("x <b>bold</b>", "x <b>bold</b>");
  });

  await t.step(
    "arrows walk while the line is empty, and browse history once it is not",
    async () => {
      await until(async () => !await call("room.walking"));
      const { x } = await call("room.where");
      await page.keyboard.down("ArrowLeft");
      await until(async () => (await call("room.where")).x < x);
      await page.keyboard.up("ArrowLeft");
      for (const key of ["Shift+ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
      equal(await field.inputValue(), "wear waders");
      await page.keyboard.press("Escape");
      equal(await field.inputValue(), "");
    },
  );

  await t.step(
    "on a phone's screen the room, the replies and the line all show at once",
    async () => {
      await page.setViewportSize({ width: 390, height: 700 });
      await field.fill("out. talk to captain");
      await page.getByRole("button", { name: "Send" }).click();
      await page.getByRole("button", { name: "there is no sea" }).click();
      await shown("Show me a stamped certificate");
      const [stage, log, line] = await Promise.all(
        [page.locator("#stage"), page.getByRole("log"), field].map((it) => it.boundingBox()),
      );
      deepEqual([stage.y + stage.height <= log.y, line.y + line.height <= 700], [true, true]);
    },
  );

  await t.step("the screen after a death undoes it", async () => {
    await field.fill("down. enter quicksand");
    await field.press("Enter");
    await page.getByRole("button", { name: "Undo" }).click();
    await shown("Undone: go to quicksand");
    equal((await call("world.status")).outcome, null);
  });

  await t.step(
    "the typed walkthrough wins every point, with the same hash as in Deno",
    async () => {
      const folder = builtIn("adventure");
      const world = playLines((await createEngine({ game: folder })).createWorld(), WALKTHROUGH);
      deepEqual([world.status().outcome, world.status().score], ["won", 100]);
      await page.goto("about:blank");
      equal(await hashInWorker(page, folder, [], world.replay()), world.hash());
    },
  );
  deepEqual(errors, []);
});
