import { deepEqual, equal, match, notEqual, ok } from "node:assert/strict";
import { Buffer } from "node:buffer";
import { encode } from "fast-png";
import { decodePng } from "../../engine/render/png.ts";
import { createEngine } from "../../mod.ts";
import { scratch, until } from "../cli/process.ts";
import { KEEP } from "../rooms/keep.ts";
import { passTitle, playing, startPlay } from "./browser.ts";
import { editorOf } from "./easel.ts";

const SHIRT = "170,0,0";

/** The viewer's canvas, once it equals the headless frame to the pixel. */
async function canvasOf({ page, call }) {
  const end = Date.now() + 30_000;
  let frame, differing;
  // The frame is taken afresh too, since a key's release may still be on its way.
  await until(async () => {
    frame = decodePng(Uint8Array.fromBase64((await call("render.frame")).base64));
    const { pixels } = decodePng(await page.screenshot());
    differing = frame.pixels.filter((value, i) => value !== pixels[i]).length;
    return differing === 0 || Date.now() > end;
  });
  equal(differing, 0);
  return (x, y) => frame.pixels.subarray(4 * (y * frame.width + 2 * x)).slice(0, 3).join();
}

Deno.test("an author paints in the editor, and plays what was painted", async (t) => {
  using folder = scratch(
    Object.fromEntries(KEEP.paths.map((path) => [path, new TextDecoder().decode(KEEP.read(path))])),
  );
  await using game = await playing(folder.path, "--paused");
  const { page, call } = game;
  const { editor, open, press, choose, drag, says } = editorOf(page);
  const get = (kind, id) => call("content.get", { kind, id });
  const strokes = (count) =>
    until(async () => (await get("picture", "hall")).strokes.length === count);
  const heroIs = (test) => until(async () => test(await call("room.where")));

  await t.step(
    "a new room gets a pillar with a depth and a wall, which can be undone",
    async () => {
      await open();
      await press("New room");
      await page.keyboard.type("Hall\n");
      await until(async () =>
        await editor.getByLabel("Room", { exact: true }).inputValue() === "hall"
      );
      await press("Rectangle");
      await editor.getByLabel("Upright").check();
      await drag([78, 60], [80, 100], [81, 150]);
      await page.keyboard.press("2");
      await drag([76, 148], [83, 150]);
      await says("rect · wall");
      await press("Select and move");
      await drag([77, 149], [87, 149]);
      await until(async () => (await get("picture", "hall")).strokes[3].rect[0] === 86);
      await page.keyboard.press("Control+z");
      await page.keyboard.press("Control+z");
      await strokes(3);
      await page.keyboard.press("Control+Shift+z");
      await strokes(4);
      deepEqual((await get("picture", "hall")).strokes.slice(2), [
        { rect: [78, 60, 4, 91], color: "white", depth: "base" },
        { rect: [76, 148, 8, 3], mark: "wall" },
      ]);
    },
  );

  await t.step("a picture is imported and poured into a shape", async () => {
    await page.keyboard.press("1");
    const buffer = Buffer.from(
      encode({ width: 1, height: 1, data: Uint8Array.of(250, 250, 90, 255) }),
    );
    await editor.getByLabel("Import a picture").setInputFiles({
      name: "My Sun.png",
      mimeType: "image/png",
      buffer,
    });
    await press("To pour");
    await editor.getByLabel("Picture", { exact: true }).waitFor();
    await press("Ellipse");
    await drag([10, 10], [20, 30]);
    await strokes(5);
  });

  await t.step("it is linked and given a spawn, which no wall may then cover", async () => {
    await press("Place");
    await choose("East to", "yard");
    await press("Spawn");
    await drag([30, 100]);
    await press("Meaning");
    await press("Rectangle");
    await drag([25, 95], [35, 105]);
    await says("30, 100 is in a wall");
    deepEqual((await get("room", "yard")).exits.west, { to: "hall" });
  });

  await t.step("a sprite's pixel is painted", async () => {
    await press("Sprites");
    await press("e");
    await drag([0, 0]);
    await until(async () =>
      (await get("sprite", "walker")).frames["idle-down"].rows[0] === "e.666.."
    );
    await page.keyboard.press("Control+z");
  });

  await t.step("saving writes short YAML that loads, and keeps the comments", async () => {
    await press("Save");
    await says("Saved content/rooms.yaml.");
    const text = Deno.readTextFileSync(`${folder.path}/content/rooms.yaml`);
    match(text, /# where the game starts\n/);
    match(text, /\n {6}- { rect: \[78, 60, 4, 91\], color: white, depth: base }\n/);
    ok((await createEngine({ game: folder.path })).createWorld().content.get("room", "hall", {}));
  });

  await t.step(
    "the hero walks in by the keys, and passes behind the pillar and before it",
    async () => {
      await press("Close");
      await page.setViewportSize({ width: 320, height: 168 });
      await page.evaluate(() => document.getElementById("hud").style.display = "none");
      await page.keyboard.down("ArrowLeft");
      await until(
        async () => (await call("world.step", { ticks: 4 }), await call("room.current") === "hall"),
      );
      await page.keyboard.up("ArrowLeft");
      for (const [y, middle] of [[140, "255,255,255"], [156, SHIRT]]) {
        await canvasOf(game);
        await page.mouse.click(2 * 80, y);
        await until(() => call("room.walking"));
        await call("world.step", { ticks: 60 });
        await heroIs((at) => at.x === 80 && at.y === y);
        const colorAt = await canvasOf(game);
        deepEqual([colorAt(79, y - 17), colorAt(82, y - 17), colorAt(15, 20)], [
          middle,
          SHIRT,
          "255,255,85",
        ]);
      }
    },
  );

  await t.step("in the farm, a tile is painted and a thing is placed", async () => {
    await using farm = await startPlay("farm", game.saves, "--port", "0", "--paused");
    await page.setViewportSize({ width: 1056, height: 624 });
    await page.goto(farm.address);
    await passTitle(page);
    const at = () => farm.call("map.at", { map: "valley", x: 18, y: 21 });
    notEqual((await at()).tile, "cobble");
    await open();
    await press("cobble");
    await drag([18, 21]);
    await until(async () => (await at()).tile === "cobble");
    await press("hen");
    await drag([18, 21]);
    await until(async () => (await at()).entities.length === 1);
    await page.goto("about:blank");
  });
  deepEqual(game.errors, []);
});
