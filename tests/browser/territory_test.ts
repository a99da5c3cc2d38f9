import { deepEqual, equal, ok } from "node:assert/strict";
import { decodePng } from "../../engine/render/png.ts";
import { scratch, until } from "../cli/process.ts";
import { openPage, passTitle, startPlay } from "./browser.ts";

/** Counts the pixels that go to the graphics card, whole textures and parts alike. */
function countUploads() {
  globalThis.uploaded = 0;
  for (const [name, at] of [["texImage2D", 3], ["texSubImage2D", 4]]) {
    const send = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) {
      globalThis.uploaded += args[at] * args[at + 1] || 0;
      return send.apply(this, args);
    };
  }
}

Deno.test("territory is played with the mouse, under a camera that sends no commands", async (t) => {
  using saves = scratch();
  const flags = ["--port", "0", "--seed", "1", "--paused", "--options", '{"scenario":"skirmish"}'];
  await using server = await startPlay("territory", saves.path, ...flags);
  await using browser = await openPage({ width: 960, height: 560 }, { reducedMotion: "reduce" });
  const [{ page, errors }, { call }] = [browser, server];
  await page.addInitScript(countUploads);
  await page.goto(server.address);
  await passTitle(page);
  const ring = page.locator(".annotations .ring");
  /** Where the player's realm is, and CSS pixels to a tile, once the camera is at rest. */
  const home = () =>
    ring.evaluate(async (element) => {
      for (let last, still = 0; still < 4; last = element.style.cssText) {
        await new Promise(requestAnimationFrame);
        still = last === element.style.cssText ? still + 1 : 0;
        if (still < 4) continue;
        const { x, y, width } = element.getBoundingClientRect();
        return { x: x + width / 2, y: y + width / 2, scale: width / 29 };
      }
    });
  /** Input reaches the page a little after it is sent. */
  const after = async (act) => {
    const before = await ring.getAttribute("style");
    await act();
    await page.waitForFunction(
      (style) => document.querySelector(".annotations .ring")?.getAttribute("style") !== style,
      before,
    );
    return home();
  };

  await t.step("a click settles on the tile under it", async () => {
    await page.locator(".annotations .caption").first().waitFor();
    const site = (await call("realm.sites", { count: 8 })).find(({ x, y }) => y < 70 && x > 20);
    await page.mouse.click(5 * site.x + 2, 5 * site.y + 2);
    await ring.waitFor();
    const { x, y } = (await call("realm.list")).find(({ name }) => name === "Homeland");
    deepEqual({ x, y }, site);
  });

  await t.step("a drag, the wheel, a pinch and keys move the view, and not the world", async () => {
    const [hash, start] = [await call("world.hash"), await home()];
    await page.mouse.move(480, 280);
    await page.mouse.down();
    await page.mouse.move(500, 290, { steps: 2 });
    await page.mouse.up();
    const dragged = await home();
    ok(Math.abs(dragged.x - start.x - 20) <= 3 && Math.abs(dragged.y - start.y - 10) <= 3);
    const wheeled = await after(() => page.mouse.wheel(0, -200));
    ok(wheeled.scale > 1.5 * start.scale);
    const touch = await page.context().newCDPSession(page);
    const pinched = await after(async () => {
      for (const [type, gap] of [["touchStart", 100], ["touchMove", 60], ["touchEnd"]]) {
        const touchPoints = gap ? [-1, 1].map((side) => ({ x: 480 + side * gap, y: 280 })) : [];
        await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
      }
    });
    ok(pinched.scale < 0.7 * wheeled.scale);
    equal(await page.getByText("Troops to send").count(), 1, "no touch buttons cover the map");
    const whole = await after(() => page.keyboard.press("Digit0"));
    ok(Math.abs(whole.scale - 5) < 0.1);
    equal(await call("world.hash"), hash);
  });

  await t.step("a tick uploads a small part of the map, and that part is seen", async () => {
    await call("realm.attack", { target: 0 });
    await call("world.step", { ticks: 5 });
    await page.getByText("Taking empty land").waitFor();
    const { x, y } = await home();
    await page.evaluate(() => globalThis.uploaded = 0);
    await call("world.step", { ticks: 1 });
    await page.waitForFunction(() => globalThis.uploaded > 0);
    ok(await page.evaluate(() => globalThis.uploaded) < 192 * 112 / 4);
    const style = "#hud, .annotations, .camera { visibility: hidden }";
    const { pixels } = decodePng(
      await page.screenshot({ clip: { x, y, width: 1, height: 1 }, style }),
    );
    ok(pixels[2] > 1.5 * pixels[1], `expected violet, found ${pixels}`);
  });

  await t.step("a gamepad moves the map under a crosshair, and A uses the tool there", async () => {
    const hold = (axes, button) =>
      page.evaluate(([axes, button]) => {
        const buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: i === button }));
        dispatchEvent(new Event("gamepadconnected"));
        return new Promise((read) => navigator.getGamepads = () => (read(), [{ axes, buttons }]));
      }, [axes, button]);
    const press = (button) => hold([0, 0], button).then(() => hold([0, 0]));
    const [A, RB] = [0, 5];
    const start = await home();
    const moved = await after(async () => {
      const before = await ring.getAttribute("style");
      await hold([0.6, 0]);
      await until(async () => await ring.getAttribute("style") !== before);
      await hold([0, 0]);
    });
    ok(moved.x < start.x && Math.abs(moved.y - start.y) < 2);
    await after(async () => {
      await page.mouse.move(480, 280);
      await page.mouse.down();
      await page.mouse.move(960 - moved.x, 560 - moved.y);
      await page.mouse.up();
    });
    await call("realm.give", { realm: await call("realm.mine"), gold: 5000 });
    await press(RB);
    await page.getByText("Each city lets you").waitFor();
    await press(A);
    await page.getByText("Click empty land or a rival").waitFor();
    const { x, y } = (await call("realm.list")).find(({ name }) => name === "Homeland");
    const { params } = (await call("replay.get")).log.findLast(({ method }) =>
      method === "council.click"
    );
    ok(
      Math.hypot(params.x - x, params.y - y) < 2,
      `expected ${[x, y]}, found ${JSON.stringify(params)}`,
    );
  });
  deepEqual(errors, []);
});
