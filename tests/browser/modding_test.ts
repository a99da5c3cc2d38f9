import { deepEqual, equal, match } from "node:assert/strict";
import { encode } from "fast-png";
import { writeFiles } from "../../cli/pack/delivery.ts";
import { scratch, until } from "../cli/process.ts";
import { inState, playing } from "./browser.ts";

const shows = (locator, text) => locator.getByText(text).first().waitFor();
const square = (...rgb) => encode({ width: 1, height: 1, data: Uint8Array.of(...rgb, 255) });
const sign = (word) =>
  `import { definePlugin, t } from "tickwright";
  export default definePlugin({
    settings: { mark: t.enum(["!", "?"], { default: "!" }), step: t.integer({ default: 1 }) },
    state: { n: 0 },
    components: { post: { schema: t.object({ x: t.integer(), y: t.integer() }) } },
    hooks: { onWorldStart(ctx) { ctx.spawn({ post: { x: 1, y: 1 } }); } },
    commands: {
      add: { description: "Adds.", role: "player", run: (ctx) => ctx.state.n += ctx.settings.step },
    },
    controls: () => ({ add: { label: "Add", keys: ["KeyA"], method: "sign.add", params: {} } }),
    stage: () => ({ place: "yard", width: 3, height: 3, focus: { x: 1, y: 1 } }),
    panels: { p: (ctx) => ({ place: "top", children: [
      { type: "text", icon: "dot", text: "${word} " + ctx.state.n + ctx.settings.mark },
    ] }) },
  });`;

Deno.test("a game is edited, set up and inspected while it runs", async (test) => {
  using folder = scratch({
    "game.yaml": "{ id: small, title: Small, view: { width: 3, height: 3 } }",
    "content/a.yaml": "sprite: { dot: { frames: { idle: { image: assets/dot.png } } } }",
    "assets/dot.png": "",
    "mods/sign/mod.yaml": "{ id: sign, version: 1.0.0, name: <i id=pwn>Sign</i> }",
    "mods/sign/main.ts": sign("Count"),
    "mods/fan/mod.yaml": "{ id: fan, version: 1.0.0, requires: { sign: '*' } }",
  });
  const write = (path, data) => writeFiles(folder.path, { [path]: data });
  write("assets/dot.png", square(255, 0, 0));
  await using game = await playing(folder.path);
  const { page } = game;
  const panel = game.panel("sign.p");
  const click = (name) => page.getByRole("button", { name, exact: true }).click();
  const iconIs = (rgb) =>
    until(async () =>
      rgb ===
        await panel.locator("canvas").evaluate((canvas) =>
          canvas.getContext("2d").getImageData(0, 0, 1, 1).data.slice(0, 3).join()
        )
    );

  await test.step("saved YAML, images and TypeScript show, and the world is kept", async () => {
    await page.keyboard.press("a");
    await iconIs("255,0,0");
    write("assets/dot.png", square(0, 0, 255));
    await iconIs("0,0,255");
    write("mods/sign/main.ts", sign("Total"));
    await shows(panel, "Total 1!");
    write("content/de.yaml", `translation: { de: { "Total {n}": "Summe {n}" } }`);
    await page.getByLabel("Language").selectOption("de");
    await shows(panel, "Summe 1!");
    await page.getByLabel("Language").selectOption("");
  });

  await test.step("a broken edit shows, even after the page is loaded again, until it is fixed", async () => {
    write("assets/dot.png", square(0, 255, 0).slice(0, 40));
    await shows(page, /dot\.png:1:1 .*whole PNG/);
    await page.reload();
    await inState(page, "live");
    await shows(page, /dot\.png:1:1/);
    await iconIs("0,0,255");
    write("content/de.yaml", "\ntranslation: 3");
    write("assets/dot.png", square(0, 255, 0));
    await shows(page, /de\.yaml:2:\d+/);
    write("content/de.yaml", "{}");
    await iconIs("0,255,0");
    await page.locator(".banner").waitFor({ state: "detached" });
  });

  await test.step("the console takes the keys, and the inspector the clicks", async () => {
    await page.keyboard.press("F2");
    const { width, height } = await page.locator("#stage").boundingBox();
    // A click means what was last drawn, and the stage has just been narrowed.
    await until(async () =>
      (await page.locator("#stage canvas").boundingBox()).width < 1.2 * width
    );
    await page.mouse.click(width / 2, height / 2);
    await shows(page, "post: { x: 1, y: 1 }");
    await page.getByRole("tab", { name: "State" }).click();
    await page.getByLabel("Plugin or mod").selectOption("sign");
    await shows(page.getByRole("tabpanel"), "{ n: 1 }");
    await page.getByRole("tab", { name: "Console" }).click();
    await page.keyboard.type("sign.a");
    await shows(page, "Adds.");
    for (const key of ["Tab", "Enter", "ArrowUp", "Enter"]) await page.keyboard.press(key);
    await page.keyboard.type("world.state plugin: sign\nworld.state plugin: sing\n");
    await shows(page.getByRole("log"), "{ n: 3 }");
    await shows(page.getByRole("log"), /Did you mean "sign"/);
  });

  await test.step("the timeline goes back, returns, and plays on with the newest code", async () => {
    await page.getByLabel("Timeline").press("Home");
    await shows(panel, "Count 0!");
    await click("Back to the present");
    await shows(panel, "Total 3!");
    await until(async () => await page.getByLabel("Timeline").inputValue() !== "0");
    await page.getByLabel("Timeline").press("Home");
    await click("Play on from here");
    await page.keyboard.press("Escape");
    await page.keyboard.press("a");
    await shows(panel, "Total 1!");
  });

  await test.step("the list of mods refuses, applies and purges", async () => {
    const card = (id) => page.locator(`[data-mod=${id}]`);
    await click("Mods");
    await card("sign").getByLabel("<i id=pwn>Sign</i>").uncheck();
    await click("Apply");
    await shows(page, /"fan" requires "sign"/);
    await click("Discard");
    await card("fan").getByRole("checkbox").uncheck();
    await card("sign").getByLabel("mark").selectOption("?");
    await card("sign").getByLabel("step").fill("5");
    await click("Apply");
    await click("Purge");
    equal((await game.call("mod.aside")).length, 1);
    await click("Delete");
    await page.getByText("Kept aside").waitFor({ state: "detached" });
    await page.keyboard.press("a");
    await click("Close");
    await page.keyboard.press("a");
    await shows(panel, "Total 6?");
    match(Deno.readTextFileSync(`${game.saves}/small/mods.yaml`), /- fan[^]*step: 5/);
  });
  deepEqual(game.errors, []);
});
