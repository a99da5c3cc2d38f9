import { deepEqual, equal } from "node:assert/strict";
import { decodePng } from "../../engine/render/png.ts";
import { scratch, until } from "../cli/process.ts";
import { lawn, STUDIO } from "../support/studio.ts";
import { playing } from "./browser.ts";

/** The most by which any channel of the viewer's canvas differs from the headless frame. */
async function difference({ page, call }) {
  const frame = decodePng(Uint8Array.fromBase64((await call("render.frame")).base64));
  const shot = decodePng(await page.screenshot());
  deepEqual([shot.width, shot.height], [frame.width, frame.height]);
  return frame.pixels.reduce(
    (most, value, i) => Math.max(most, Math.abs(value - shot.pixels[i])),
    0,
  );
}

/** Art arrives, and the camera and the light settle, a little after the scene does. */
async function comesToMatch(game, tolerance = 0) {
  const end = Date.now() + 30_000;
  let found;
  await until(async () => (found = await difference(game)) <= tolerance || Date.now() > end);
  equal(Math.max(found, tolerance), tolerance);
}

async function showCanvasAlone({ page, call }) {
  const { width, height } = await call("render.frame");
  await page.setViewportSize({ width, height });
  await page.evaluate(() => document.getElementById("hud").style.display = "none");
}

Deno.test("a headless frame equals the viewer's canvas, pixel for pixel", async (t) => {
  using folder = scratch(STUDIO);
  await using game = await playing(folder.path, "--paused");
  await showCanvasAlone(game);
  const sprites = {
    front: { sprite: "hero", layer: 1, x: 8, y: 7, facing: "left" },
    behind: { sprite: "hero", layer: 1, x: 8, y: 6, facing: "right" },
    above: { sprite: "poster", layer: 2, x: 8.25, y: 5 },
    wide: { sprite: "poster", layer: 1, x: 4, y: 4, width: 3, height: 2 },
    below: { sprite: "hero", layer: 1, x: 6, y: 12 },
    unknown: { sprite: "no-art", layer: 1, x: 10, y: 8, width: 2, height: 3 },
  };
  const show = (stage, drawing) =>
    game.call("set.show", {
      stage: { width: 20, height: 16, focus: { x: 9, y: 6 }, ...stage },
      drawing: { tiles: lawn(20, 16), sprites, ...drawing },
    });

  await t.step("with layers, mirrors, sheets, scatter and missing art", async () => {
    await show({ place: "middle" });
    await comesToMatch(game);
  });
  await t.step("at the place's edge, under a light", async () => {
    await show({ place: "edge", focus: { x: 19, y: 15 }, light: "#c08040" });
    await comesToMatch(game);
  });
  await t.step("at night, under lamps that overlap or stand out of sight", async () => {
    const lamps = {
      warm: { x: 8, y: 6, radius: 3, color: "#ffd090" },
      cold: { x: 10.3, y: 7.6, radius: 2.7, color: "#80c0ff" },
      far: { x: 0, y: 0, radius: 7, color: "#ff4040" },
    };
    await show({ place: "night", light: "#303060" }, { lamps });
    await comesToMatch(game);
  });
  await t.step("around a place smaller than the view", async () => {
    await show({ place: "small", width: 7, height: 5, focus: { x: 1, y: 1 } }, {
      tiles: lawn(7, 5),
    });
    await comesToMatch(game);
  });
  await t.step("with opacity and an overlay, as near as graphics cards agree", async () => {
    const ghost = { sprite: "poster", layer: 1, x: 7, y: 7, opacity: 0.4 };
    await show({ place: "haze" }, { sprites: { ghost }, overlays: { air: "mist" } });
    await comesToMatch(game, 1);
  });
  deepEqual(game.errors, []);
});
