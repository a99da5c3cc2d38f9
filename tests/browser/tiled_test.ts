import { deepEqual } from "node:assert/strict";
import { writeFiles } from "../../cli/pack/delivery.ts";
import { decodePng } from "../../engine/render/png.ts";
import { scratch, until } from "../cli/process.ts";
import { ASSETS, TOWN, VILLAGE } from "../support/village.ts";
import { playing } from "./browser.ts";

Deno.test("a Tiled map is walked in the viewer, looks as it does headless, and reloads when saved", async () => {
  using folder = scratch();
  // The viewer's clock and the paused world's would show different frames of an animation.
  const still = ASSETS["assets/sets/land.tsx"].replace(/<animation>.*<\/animation>/, "");
  writeFiles(folder.path, { ...VILLAGE, "assets/sets/land.tsx": still });
  await using game = await playing(folder.path, "--paused");
  const { page, call } = game;
  await page.setViewportSize({ width: 320, height: 192 });
  await page.evaluate(() => document.getElementById("hud").style.display = "none");
  const looksRight = () =>
    until(async () => {
      const frame = await call("render.frame", { scale: 4 });
      const { pixels } = decodePng(Uint8Array.fromBase64(frame.base64));
      const shot = decodePng(await page.screenshot());
      return pixels.every((value, i) => Math.abs(value - shot.pixels[i]) <= 2);
    });
  const walk = async (key, x, y) => {
    await page.keyboard.press(key);
    await until(async () => {
      const where = await call("player.where");
      return where.x === x && where.y === y;
    });
  };

  await walk("ArrowRight", 2, 1);
  await walk("ArrowRight", 3, 1);
  await looksRight();

  writeFiles(folder.path, { "assets/town.tmx": TOWN.replace("2,2,2,2", `2,2,2,${0xa0000005}`) });
  await until(async () => !(await call("map.at", { map: "town", x: 3, y: 0 })).blocked);
  await walk("ArrowUp", 3, 0);
  await looksRight();
  deepEqual(game.errors, []);
});
