import { deepEqual, equal, fail, ok } from "node:assert/strict";
import { playing } from "./browser.ts";

Deno.test("every popup of the RPG can be used with the keyboard alone", async (t) => {
  await using game = await playing("rpg");
  const { page, call } = game;
  // The clock moves only when the test steps it, so no fish gets away on a slow machine.
  await call("world.pause");
  // It wanders, and would sometimes be nearer than the notice board.
  await call("entity.remove", { entity: await call("entity.first", { template: "cat" }) });
  // Popups are DOM, and the world behind them is cheaper to paint when small.
  await page.setViewportSize({ width: 720, height: 480 });
  await page.getByRole("button", { name: "Mute" }).evaluate((button) => button.click());
  const dialog = page.getByRole("dialog");
  const ask = (expression) => call("rule.eval", { expression });
  const count = (item) => call("item.count", { item });
  const shows = (text) => dialog.getByText(text).first().waitFor();
  const step = (ticks) => call("world.step", { ticks });

  async function until(expression, ticks = 0) {
    const deadline = Date.now() + 30_000;
    while (!await ask(expression)) {
      ok(Date.now() < deadline, `${expression} never held`);
      if (ticks > 0) await step(ticks);
    }
  }

  async function press(label) {
    const button = dialog.locator("button:enabled:not([role=tab])", { hasText: label }).first();
    await button.waitFor();
    for (let presses = 0; presses < 40; presses++) {
      if (await button.evaluate((it) => it === document.activeElement)) {
        return await page.keyboard.press("Enter");
      }
      await page.keyboard.press("Tab");
    }
    fail(`Tab never reached ${label}`);
  }

  async function turnTo(...names) {
    for (const name of names) {
      await page.keyboard.press("PageDown");
      await dialog.getByRole("tab", { name, selected: true }).waitFor();
    }
  }

  async function close() {
    await page.keyboard.press("Escape");
    await dialog.waitFor({ state: "detached" });
  }

  async function use(prompt) {
    await page.getByText(`[E] ${prompt}`).waitFor();
    await page.keyboard.press("e");
    await dialog.waitFor();
  }

  /** Walking is the play-through's business. */
  async function goTo(template, prompt, [right, down] = [0, 1]) {
    const { map, x, y } = await ask(`motion.where(entity.first("${template}"))`);
    await call("player.warp", { map, x: Math.round(x) + right, y: Math.round(y) + down });
    await use(prompt);
  }

  await t.step("the tracker teaches walking and talking", async () => {
    await page.getByText("Walk up the pier").waitFor();
    await page.keyboard.down("w");
    await until("player.where.y <= 24", 2);
    await page.keyboard.up("w");
    await use("Talk to Odda");
    await press("What happened to it?");
    await press("Tell me what to do.");
    await shows("Oil first.");
    await close();
    await step(10);
    await page.getByText("Find Tansy").first().waitFor();
  });

  await t.step("a farm plot is sown and watered", async () => {
    await call("item.give", { item: "sunwort-seeds" });
    await goTo("plot", "Tend the garden bed", [0, 0]);
    await press("Sunwort");
    await press("Water");
    await until("crop.list[0].wet");
    await close();
  });

  await t.step("a fish is caught", async () => {
    await call("item.give", { item: "fishing-rod" });
    await call("item.give", { item: "worm" });
    await goTo("harbour-spot", "Fish at the ripples", [1, 0]);
    await press("Cast with Worm");
    await until('fishing.phase == "waiting"');
    await until('fishing.phase == "biting"', 10);
    await press("Reel");
    await until('item.count("herring") + item.count("bream") == 1');
    await close();
  });

  await t.step("a chest is looted", async () => {
    await goTo("town-chest", "Open the chest");
    await press("Take all");
    await dialog.waitFor({ state: "detached" });
    deepEqual([await count("crown"), await count("berry-bun")], [35, 1]);
  });

  await t.step("a job is taken from the notice board", async () => {
    await goTo("notice-board", "Read the notice board");
    await press("Accept");
    await until("quest.list.active.length == 2");
    await close();
  });

  await t.step("the smith refines, crafts, sells and buys", async () => {
    await call("item.give", { item: "iron-ore", count: 3 });
    await call("item.give", { item: "hide", count: 3 });
    await call("item.give", { item: "crown", count: 50 });
    await goTo("hesper", "Talk to Hesper");
    await turnTo("Craft");
    await press("Hide jerkin");
    await until('item.count("hide-jerkin") == 1');
    await turnTo("Refine");
    await press("Iron");
    await until("craft.batches.length == 1");
    await step(160);
    await press(/Collect|Ready/);
    await until('item.count("iron") == 1');
    await turnTo("Buy");
    await press("Iron cutlass");
    await until('item.count("iron-cutlass") == 1');
    await turnTo("Sell");
    await press("Iron ore");
    await until('item.count("iron-ore") == 0');
    equal(await count("crown"), 35 + 2);
    await close();
  });

  await t.step("a phase is handed in under Missions", async () => {
    await call("content.put", {
      kind: "quest",
      id: "errand",
      value: { title: "Errand", auto: true, taker: "pim", objectives: [{ bring: "iron" }] },
    });
    await step(10);
    await goTo("pim", "Talk to Pim");
    await turnTo("Missions");
    await press(/Hand/);
    await until('quest.done("errand") == 1');
    await close();
  });

  await t.step("a choice is made", async () => {
    await goTo("bed", "Lie down");
    await press("Sleep until evening");
    await until("time.now.hour == 19");
    await dialog.waitFor({ state: "detached" });
  });

  await t.step("the bag, the character sheet and the journal open by their keys", async () => {
    for (const [key, text] of [["i", "Iron cutlass"], ["c", "Level"], ["j", "Oil for the Lamp"]]) {
      await page.keyboard.press(key);
      await shows(text);
      await close();
    }
  });

  await t.step("one of those keys turns to its tab, and closes it", async () => {
    await page.keyboard.press("i");
    await shows("Iron cutlass");
    await page.keyboard.press("j");
    await dialog.getByRole("tab", { name: "Journal", selected: true }).waitFor();
    await page.keyboard.press("j");
    await dialog.waitFor({ state: "detached" });
  });

  await t.step("a key that comes before the game has answered trades nothing", async () => {
    const burst = (...codes) =>
      page.evaluate((codes) => {
        for (const code of codes) dispatchEvent(new KeyboardEvent("keydown", { code }));
      }, codes);
    await call("item.give", { item: "hide", count: 3 });
    await goTo("pim", "Talk to Pim");
    await call("popup.tab", { tab: "buy" });
    await dialog.getByRole("tab", { name: "Buy", selected: true }).waitFor();
    const before = await call("item.list");
    await burst("PageDown", "Enter");
    await dialog.getByRole("tab", { name: "Sell", selected: true }).waitFor();
    await burst("Escape", "KeyE");
    await dialog.waitFor({ state: "detached" });
    deepEqual(await call("item.list"), before);
    await goTo("bed", "Lie down");
    await close();
  });

  await t.step("a blow shows its damage over the foe", async () => {
    const position = { map: "inn", x: 13, y: 4 };
    await call("entity.spawn", { from: "bog-slime", components: { position } });
    await page.keyboard.press("Space");
    await page.locator(".sprite-mark", { hasText: "3" }).waitFor();
  });

  deepEqual(game.errors, []);
});
