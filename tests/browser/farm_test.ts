import { deepEqual, equal, ok } from "node:assert/strict";
import { scratch, until } from "../cli/process.ts";
import { inState, playing, startPlay } from "./browser.ts";

const shows = (locator, text) => locator.getByText(text).first().waitFor();

Deno.test("a player grows a turnip and sells it, by keyboard alone", async () => {
  await using game = await playing("farm");
  const { page, panel } = game;
  const press = (key) => page.keyboard.press(key);
  const use = async (key, prompt) => {
    await press(key);
    await shows(panel("player.prompt"), prompt);
    await press("Space");
  };
  await shows(page, "Walk and use");
  await use("1", "Till");
  await use("2", "Plant Turnip");
  for (let day = 2; day <= 4; day++) {
    // Rain may have done the watering, and then this is refused.
    for (const key of ["3", "Space", "z"]) await press(key);
    await shows(panel("time.clock"), `Spring, day ${day}`);
  }
  await use("1", "Harvest Turnip");
  await shows(page.getByRole("status"), "Your first harvest");

  for (const key of ["w", ...Array(13).fill("ArrowRight"), "w", "w"]) await press(key);
  // The second half of a double tap comes as the shop opens, and buys nothing.
  await page.evaluate(() => {
    let value;
    addEventListener("keydown", ({ timeStamp }) => value = timeStamp + 150);
    new MutationObserver((_, observer) => {
      const dialog = document.querySelector(".dialog");
      if (!dialog) return;
      observer.disconnect();
      const event = new KeyboardEvent("keydown", { code: "Space", bubbles: true });
      dialog.dispatchEvent(Object.defineProperty(event, "timeStamp", { value }));
    }).observe(document.body, { childList: true, subtree: true });
  });
  await use("1", "Trade at Millbrook Store");
  await shows(panel("popup.window"), "Sell");
  const focused = (selector) => page.locator(`${selector}:focus`).waitFor();
  await focused('.button:has-text("Turnip seeds")');
  await press("ArrowRight");
  await page.getByRole("tab", { name: "Sell", selected: true }).waitFor();
  await shows(page.getByRole("tabpanel", { name: "Sell" }), "25 gold");
  await press("Enter");
  await shows(panel("item.purse"), "85 gold");
  // With nothing left to sell the focus waits on the tab, and goes on to the next one's buttons.
  await focused('[role=tab]:has-text("Sell")');
  await press("PageUp");
  await focused('.button:has-text("Turnip seeds")');
  await press("Escape");
  await panel("popup.window").waitFor({ state: "detached" });
  equal((await game.call("world.status")).score, 25);
  deepEqual(game.errors, []);
});

Deno.test("a click walks to the tile under it, a held key keeps walking, and the picture follows", async () => {
  await using game = await playing("farm");
  const { page } = game;
  const where = () => game.call("player.where");
  const picture = () => page.screenshot({ clip: { x: 300, y: 300, width: 400, height: 100 } });
  const before = await picture();
  // The window is 22 by 13 tiles of 48 pixels, and starts at the map's left edge.
  await page.mouse.click(48 * 10.5, 312 - 48);
  await until(async () => (await where()).x === 10 && !await game.call("player.walking"));
  equal((await where()).y, 7);
  await page.keyboard.down("d");
  await until(async () => (await where()).x >= 16);
  await page.keyboard.up("d");
  ok(!before.equals(await picture()));
  await game.call("player.warp", { map: "valley", x: 3, y: 12 });
  await page.waitForSelector(".legend[data-in-way]");
  await game.call("player.warp", { map: "valley", x: 14, y: 12 });
  await page.waitForSelector(".legend:not([data-in-way])");
  await page.getByRole("button", { name: "Mods" }).click();
  await until(async () => {
    const { tick } = await game.call("world.status");
    await picture();
    await picture();
    return tick === (await game.call("world.status")).tick;
  });
  deepEqual(game.errors, []);
});

Deno.test("the page reconnects by itself to a restarted server, which resumes the game", async () => {
  await using game = await playing("farm");
  await game.page.keyboard.press("z");
  await shows(game.panel("time.clock"), "day 2");
  await game.process.end("SIGTERM");
  await inState(game.page, "reconnecting");
  await using _again = await startPlay("farm", game.saves, "--port", new URL(game.address).port);
  await inState(game.page, "live");
  await game.page.keyboard.press("z");
  await shows(game.panel("time.clock"), "day 3");
});

Deno.test("a mod's markup stays text, its missing art is a shape, and its fault is shown", async () => {
  using mods = scratch({
    "rude/mod.yaml": "{ id: rude, version: 1.0.0 }",
    "rude/main.ts": `export default {
      panels: { p: () => ({ place: "top", children: [{ type: "text", text: "<img src=x id=pwn>" }] }) },
      layers: { l: () => ({ sprites: { s: { sprite: "undrawn", layer: 9, x: 9, y: 10, width: 3, height: 3 } } }) },
      hooks: { onDayStart() { while (true) {} } },
    };`,
  });
  await using game = await playing("farm", "--mods", mods.path);
  await shows(game.panel("rude.p"), "<img src=x id=pwn>");
  equal(await game.page.locator("#pwn").count(), 0);
  const patch = () =>
    game.page.screenshot({ clip: { x: 48 * 10, y: 312 + 48 * 2, width: 48, height: 24 } });
  await game.page.keyboard.press("z");
  await shows(game.page.getByRole("status"), /rude.*budget/);
  await shows(game.panel("time.clock"), "day 2");
  const covered = await patch();
  await game.call("mod.disable", { id: "rude" });
  await until(async () => !covered.equals(await patch()));
  deepEqual(game.errors, []);
});

Deno.test("sound starts with the first key, from notes and from a file", async () => {
  await using game = await playing("farm");
  const { page } = game;
  await page.evaluate(() => {
    globalThis.started = [];
    for (const { prototype } of [OscillatorNode, AudioBufferSourceNode]) {
      const start = prototype.start;
      prototype.start = function (...args) {
        started.push(this.constructor.name);
        return start.apply(this, args);
      };
    }
  });
  await page.keyboard.press("h");
  await page.waitForFunction(() => started.includes("OscillatorNode"));
  await page.keyboard.press("z");
  await page.waitForFunction(() => started.includes("AudioBufferSourceNode"));
});

Deno.test("a Sokoban level is won with the arrow keys, and Enter brings the next", async () => {
  await using game = await playing("sokoban");
  for (let i = 0; i < 3; i++) await game.page.keyboard.press("ArrowRight");
  await shows(game.panel("level.won"), "solved");
  await game.page.keyboard.press("Enter");
  await shows(game.panel("level.title"), "Level 2 of 6");
  deepEqual(game.errors, []);
});
