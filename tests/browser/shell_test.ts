import { deepEqual, equal, match, ok } from "node:assert/strict";
import { Buffer } from "node:buffer";
import { scratch, until } from "../cli/process.ts";
import { inState, openPage, startPlay } from "./browser.ts";

/** An analogue control that keeps what it was last sent, a prompt, and a dialog. */
const KITE = `import { definePlugin, t } from "tickwright";
const call = (name) => ({ method: "kite." + name, params: {} });
const player = (run, params) => ({ description: "For the test.", role: "player", params, run });
export default definePlugin({
  state: { x: 0, y: 0, sent: 0, open: false, picked: 0 },
  commands: {
    steer: player((ctx, to) => void Object.assign(ctx.state, to, { sent: ctx.state.sent + 1 }),
      { x: t.number(), y: t.number() }),
    toggle: player((ctx) => void (ctx.state.open = !ctx.state.open)),
    pick: player((ctx) => void ctx.state.picked++),
  },
  controls: () => ({
    fly: { ...call("steer"), label: "Fly", stick: { up: ["KeyI"], down: ["KeyK"], left: ["KeyJ"], right: ["KeyL"] } },
    ask: { ...call("toggle"), label: "Ask", keys: ["KeyE"] },
  }),
  adjust: { "theme.ending": (ctx, it) => it && { ...it, playOn: ctx.state.open } },
  panels: {
    prompt: () => ({ place: "bottom", children: [{ type: "text", text: "[E] to ask" }] }),
    box: (ctx) => ctx.state.open ? { place: "dialog", close: call("toggle"), children: [
      { type: "button", label: "Shut", call: call("toggle") },
      { type: "button", label: "Pick", call: call("pick") },
    ] } : undefined,
  },
});`;

/** The page polls it, so a change counts once it has been read. */
function plugInGamepad() {
  const pad = { axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
  let onRead;
  navigator.getGamepads = () => (onRead?.(), [null, pad]);
  globalThis.setPad = (axes, button) => {
    pad.axes = axes;
    pad.buttons.forEach((it, index) => it.pressed = index === button);
    return new Promise((resolve) => onRead = resolve);
  };
  dispatchEvent(new Event("gamepadconnected"));
}
const PAD = { A: 0, B: 1, Start: 9, Down: 13, Left: 14 };

Deno.test("a game is played through its shell, at a phone's width", async (test) => {
  using files = scratch({
    "mods/kite/mod.yaml": "{ id: kite, version: 1.0.0 }",
    "mods/kite/main.ts": KITE,
  });
  const flags = ["--port", "0", "--mods", `${files.path}/mods`];
  await using game = await startPlay("sokoban", `${files.path}/saves`, ...flags);
  await using browser = await openPage({ width: 340, height: 560 });
  const { page, errors } = browser;
  // Drawing the stage is most of what this test would cost, and none of what it looks at.
  await page.addInitScript(() =>
    addEventListener("DOMContentLoaded", () => document.getElementById("stage").hidden = true)
  );
  await page.goto(game.address);

  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const shows = (text) => page.getByText(text).filter({ visible: true }).first().waitFor();
  const focusOn = (text) => page.locator(":focus", { hasText: text }).waitFor();
  const click = (name) => page.getByRole("button", { name, exact: true }).first().click();
  const playing = () => page.locator(".shell").waitFor({ state: "detached" });
  const tick = async () => (await game.call("world.status")).tick;
  const x = async () => (await game.call("player.where")).x;
  const kite = () => game.call("world.state", { plugin: "kite" });
  const kiteAt = (x, y) => until(async () => await kite().then((it) => it.x === x && it.y === y));
  const start = await x();

  await test.step("the title screen has the game's font and colours, and no time passes", async () => {
    await focusOn("New game");
    equal(await page.getByText("Continue").count(), 0);
    const [color, width] = await page.locator("h1").evaluate((heading) => {
      const { color, fontFamily } = getComputedStyle(heading);
      const context = new OffscreenCanvas(1, 1).getContext("2d");
      context.font = `100px ${fontFamily}`;
      return [color, context.measureText("Hi").width];
    });
    deepEqual([color, Math.round(width), await tick()], ["rgb(255, 195, 94)", 70, 0]);
    await press("Enter");
    await until(async () => await tick() > 0);
  });

  await test.step("held keys add up to a vector, which a dialog or a blur lets go of", async () => {
    await page.keyboard.down("l");
    await page.keyboard.down("i");
    await kiteAt(0.71, -0.71);
    await press("e");
    await kiteAt(0, 0);
    await press("Escape", "l", "i");
    await page.locator(".backdrop").waitFor({ state: "detached" });
    await page.keyboard.down("j");
    await kiteAt(-1, 0);
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    await kiteAt(0, 0);
    await page.keyboard.up("j");
  });

  await test.step("the keyboard alone pauses, saves, and loads after being asked", async () => {
    await press("Escape");
    await shows("Paused");
    const paused = await tick();
    await press("ArrowDown", "Enter");
    await focusOn("Save in a new slot");
    await press("Enter");
    await shows("Saved in Slot 1");
    await page.getByRole("region", { name: "Slot 1" }).getByText("Level 1 of 6").waitFor();
    equal(await tick(), paused);
    await press("Escape", "Escape", "ArrowRight");
    await until(async () => await x() === start + 1);
    await press("Escape", "ArrowDown", "Enter");
    await focusOn("Save in a new slot");
    await press("ArrowDown", "Enter");
    await focusOn("Save it, then load");
    await press("Enter");
    await playing();
    deepEqual([await x(), (await game.call("save.survey")).slots.length], [start, 2]);
  });

  await test.step("a save goes out as a file and comes back, and a damaged one does not", async () => {
    await click("Menu (Esc)");
    await click("Save and load");
    const download = page.waitForEvent("download");
    await click("Export");
    const buffer = Buffer.from(Deno.readFileSync(await (await download).path()));
    const pick = (buffer) =>
      page.locator("[type=file]").setInputFiles({ name: "a.json", mimeType: "text/plain", buffer });
    await pick(buffer.subarray(0, 200));
    await shows("The save is damaged");
    await pick(buffer);
    await shows("a.json is now Imported 1");
    await page.getByRole("region", { name: "Imported 1" }).getByText("Delete").click();
    await focusOn("Cancel");
    await press("ArrowUp", "Enter");
    await shows("Deleted Imported 1");
    await press("Escape");
  });

  await test.step("a key is rebound, its conflict shown, and both settings remembered", async () => {
    await click("Settings");
    await press("ArrowLeft", "ArrowLeft");
    await click("Keys and buttons");
    await page.getByTitle("Ask, key 1").click();
    await press("r");
    await shows("R is also Restart");
    await press("Enter", "f");
    await page.getByText("is also").first().waitFor({ state: "detached" });
    await page.reload();
    await inState(page, "live");
    await shows("[F] to ask");
    await press("e", "f");
    await focusOn("Shut");
    await press("Escape");
    await page.locator(".backdrop").waitFor({ state: "detached" });
    await click("Menu (Esc)");
    await click("Settings");
    await shows("90%");
    await click("Keys and buttons");
    await click("Reset all");
    await press("Escape", "Escape", "Escape");
    await shows("[E] to ask");
  });

  await test.step("a gamepad steers, steps, and works a dialog, the menu and the mods", async () => {
    await page.evaluate(plugInGamepad);
    const tilt = (...all) =>
      page.evaluate(async (all) => {
        for (const axes of all) await setPad(axes);
      }, all);
    const push = (...names) =>
      page.evaluate(async (buttons) => {
        for (const button of buttons) await setPad([0, 0], button).then(() => setPad([0, 0]));
      }, names.map((name) => PAD[name]));
    const { sent } = await kite();
    await tilt([0.4, 0], [0.42, 0.03], [0.38, -0.05], [0.05, 0]);
    await until(async () => (await kite()).sent === sent + 2);
    await tilt([1, 0], [0, 0]);
    await until(async () => await x() > start);
    await shows("[A] to ask");
    await push("A");
    await focusOn("Shut");
    await push("Down", "A", "B");
    await page.locator(".backdrop").waitFor({ state: "detached" });
    equal((await kite()).picked, 1);
    await push("Start", "Down", "Down", "A", "Left");
    await shows("85%");
    await push("Start");
    await click("Mods");
    await push("B");
    await page.locator("dialog").waitFor({ state: "detached" });
  });

  await test.step("a touch brings up a stick and buttons", async () => {
    equal(await page.locator(".touch").count(), 0);
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    const tap = async (point) => {
      await touch("touchStart", point);
      await touch("touchEnd");
    };
    const middleOf = async (locator) => {
      const { x, y, width, height } = await locator.boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    await tap({ x: 170, y: 200 });
    await shows("[Ask] to ask");
    await tap(await middleOf(page.locator(".touch").getByText("Restart")));
    await until(async () => await x() === start);
    const centre = await middleOf(page.locator(".touch-stick"));
    await touch("touchStart", centre);
    await touch("touchMove", { ...centre, x: centre.x + 90 });
    await kiteAt(1, 0);
    await shows("solved");
    await kiteAt(0, 0);
    await touch("touchEnd");
  });

  await test.step("the last level ends with the game's own words, and plays again", async () => {
    await game.call("world.reset", { options: { firstLevel: "last-load" } });
    // It waits for an open dialog, even across a reload of a game that could be played on.
    await game.call("kite.toggle");
    await game.call("game.end", { outcome: "won" });
    await page.reload();
    await focusOn("Shut");
    await press("Enter");
    await focusOn("Play again");
    match(await page.locator(".ending").innerText(), /Every level.*never been so tidy.*Made with/s);
    await press("Enter");
    await playing();
    await shows("Level 1 of 6");
  });

  await test.step("a page that closes in mid-stride leaves nobody walking", async () => {
    await page.keyboard.down("k");
    await kiteAt(0, 1);
    ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    await page.close();
    await kiteAt(0, 0);
    deepEqual(errors, []);
  });
});
