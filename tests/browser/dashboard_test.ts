/** The example game `apiary`, under a real `play`. */
import { deepEqual, equal, match, ok } from "node:assert/strict";
import { dirname, join } from "node:path";
import { scratch } from "../cli/process.ts";
import { apiary, APIARY_FILES } from "../support/apiary.ts";
import { openPage, passTitle, startPlay } from "./browser.ts";

/** A page of the widgets that the example lacks. Its sign puts another grid above its fields. */
const STALL = {
  "mods/stall/mod.yaml": `id: stall\nversion: 1.0.0\nrequires: { page: "*", popup: "*" }`,
  "mods/stall/content/a.yaml": "page: { stall: { label: Stall, key: KeyK } }",
  "mods/stall/main.ts": `import { definePlugin, t } from "tickwright";
const set = (params = {}) => ({ method: "stall.set", params });
const form = ({ jars, kind }) => [
  { type: "number", label: "Jars", value: jars, min: 2, max: 50, step: 2, submit: "Fill", call: set(), param: "jars" },
  { type: "select", label: "Kind", options: ["Lime", "<b>Heath</b>"].map((label) => (
    { label, selected: label === kind, call: set({ kind: label }) })) },
];
export default definePlugin({
  state: { jars: 4, kind: "Lime", sign: false },
  commands: { set: {
    description: "Sets.",
    role: "player",
    params: { jars: t.optional(t.integer()), kind: t.optional(t.string()), sign: t.optional(t.boolean()) },
    run(ctx, changes) {
      if (changes.jars === 14) ctx.refuse("Not fourteen.");
      Object.assign(ctx.state, changes);
    },
  } },
  adjust: {
    "page.content": ({ state }, others, { page }) => page !== "stall:stall" ? others : [
      ...state.sign ? [{ type: "grid", children: [{ type: "badge", text: state.kind }] }] : [],
      { type: "grid", children: [{ type: "card", title: state.jars + " jars", children: form(state) }] },
      { type: "button", label: "Tidy", call: set() },
    ],
    "popup.tabs": (_, tabs) => [...tabs, { id: "stall", label: "Stall", key: "KeyO" }],
    "popup.content": ({ state }, others, { tab }) => tab === "stall" ? form(state) : others,
  },
});`,
};

function write(file, text) {
  Deno.mkdirSync(dirname(file), { recursive: true });
  Deno.writeTextFileSync(file, text);
}

Deno.test("a game of pages is played in a browser", async (t) => {
  using folder = scratch();
  const [game, saves] = ["game", "saves"].map((name) => join(folder.path, name));
  for (const path in APIARY_FILES) write(join(game, path), APIARY_FILES[path]);
  const left = await apiary();
  for (const hive of [1, 2, 2]) left.call("bees.build", { hive });
  left.call("away.mark", { time: Date.now() - 3_600_000 });
  write(join(saves, "apiary", "autosave.json"), left.save());

  for (const path in STALL) write(join(game, path), STALL[path]);

  await using server = await startPlay(game, saves, "--port", "0");
  await using opened = await openPage({ width: 1100, height: 520 }, { reducedMotion: "reduce" });
  const { page, errors } = opened;
  const { keyboard } = page;
  const { call } = server;
  const button = (name) => page.getByRole("button", { name });
  const focused = () => page.evaluate(() => document.activeElement.dataset.stop ?? "");
  const shows = (selector, text) => page.locator(selector, { hasText: text }).first().waitFor();
  const bees = () => call("world.state", { plugin: "bees" });
  await page.goto(server.address);

  await t.step("it catches up on return, and makes no canvas for a stage", async () => {
    await passTitle(page);
    await shows(".dialog", /1h.* went by, at 80% efficiency.*\+\$5\.\d+K/);
    await keyboard.press("Enter");
    await page.locator(".dialog").waitFor({ state: "detached" });
    await keyboard.press("p");
    await shows("[aria-pressed=true]", "Pause");
    equal(await page.locator("#stage canvas").count(), 0);
  });

  await t.step("the arrow keys read a chart", async () => {
    await page.locator(".chart-area").press("Home");
    await shows(".chart-legend", /Coins \$136.*1m/);
  });

  await t.step("sort, scroll, focus and half-typed text last through updates", async () => {
    await button("Boxes").press("Enter");
    await shows("tbody tr:first-child", "Hive 3");
    await page.getByLabel("Name").fill("Low Fm");
    await keyboard.press("ArrowLeft");
    const scroll = (to) =>
      page.locator(".app-body").evaluate((it, to) => it.scrollTop = to ?? it.scrollTop, to);
    await scroll(90);
    await call("world.step", { ticks: 70 });
    for (let i = 0; i < 2; i++) await call("bees.build", { hive: 1 });
    await shows("tbody tr:first-child", "Hive 2");
    equal(await scroll(), 90);
    equal((await bees()).name, "Hill Farm");
    await keyboard.type("ar");
    await keyboard.press("Tab");
    await keyboard.press("Space");
    await keyboard.press("Tab");
    await keyboard.press("End");
    await page.getByRole("button", { name: "Add a box" }).last().focus();
    for (const size of [2, 3, 4]) {
      await keyboard.press("Enter");
      await shows("tbody tr", `Hive 1${size}`);
    }
    await shows("tbody tr:first-child:has(:focus)", "Hive 1");
    const { name, open, share } = await bees();
    deepEqual({ name, open, share }, { name: "Low Farm", open: false, share: 100 });
  });

  await t.step("a dialog gives the focus back", async () => {
    await button("Notifications").press("Enter");
    await shows(".dialog", "Liquid gold");
    await keyboard.press("Escape");
    await page.locator(".dialog").waitFor({ state: "detached" });
    match(await focused(), /popup\.open/);
  });

  await t.step("shortcuts work on a slider, and a page's menu closes to the game", async () => {
    await page.getByRole("slider").first().press("k");
    await page.getByLabel("Jars", { exact: true }).waitFor();
    await page.getByRole("navigation").getByRole("button", { name: "Settings" }).click();
    await button("Save or export").click();
    await button("Export this game").waitFor();
    await keyboard.press("Escape");
    await page.locator(".app:not([inert])").waitFor();
    await keyboard.press("y");
    await shows("h1", "Yard");
  });

  await t.step("a gamepad moves the focus and presses", async () => {
    const hold = (index) =>
      page.evaluate((index) => {
        const buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: i === index }));
        navigator.getGamepads = () => [{ axes: [0, 0], buttons }];
        dispatchEvent(new Event("gamepadconnected"));
      }, index);
    await page.locator("nav button").first().focus();
    // Down is let go as soon as it has moved the focus, before it can repeat.
    await page.evaluate(() =>
      addEventListener("focusin", () => navigator.getGamepads = () => [], { once: true })
    );
    await hold(13);
    await shows("nav :focus", "Craft");
    await hold(0);
    await shows("h1", "Craft");
    await hold(-1);
  });

  await t.step(
    "a field keeps its text when it moves or is refused, on a page or in a dialog",
    async () => {
      await keyboard.press("k");
      const jars = page.getByLabel("Jars", { exact: true });
      match(await button("Tidy").evaluate((it) => getComputedStyle(it).boxShadow), /1px inset/);
      await jars.fill("1");
      await call("stall.set", { sign: true });
      await shows(".app-page .badge", "Lime");
      await keyboard.press("End");
      await keyboard.type("4\n");
      await shows(".toast", "Not fourteen.");
      await keyboard.type("0\n");
      await shows(".card h2", "50 jars");
      await page.getByLabel("Kind").press("ArrowDown");
      await shows(".app-page .badge", "<b>Heath</b>");
      await button("Fill").press("o");
      await page.locator(".dialog").getByLabel("Jars").fill("8");
      await keyboard.press("Enter");
      await shows(".card h2", "8 jars");
      await page.locator(".dialog .close").focus();
      await keyboard.press("Escape");
      await page.locator(".dialog").waitFor({ state: "detached" });
      await keyboard.press("y");
      await shows("h1", "Yard");
    },
  );

  await t.step(
    "at a phone's width nothing sticks out, and the pages are along the bottom",
    async () => {
      await page.setViewportSize({ width: 360, height: 640 });
      ok((await page.locator("nav").boundingBox()).y > 560);
      const sticksOut = await page.locator(".app, .app-body").evaluateAll((all) =>
        all.some((it) => it.scrollWidth > it.clientWidth)
      );
      equal(sticksOut, false);
    },
  );

  await t.step("the tree is climbed by keyboard, and the score outlasts a new game", async () => {
    await page.locator("nav button").first().focus();
    await keyboard.press("ArrowRight");
    await keyboard.press("Enter");
    await button(/^Smoker/).focus();
    for (const name of ["Smoker", "Clover", "Retire"]) {
      await shows(".node[data-status=open]:focus", name);
      await keyboard.press("Enter");
      if (name !== "Retire") await keyboard.press("ArrowRight");
    }
    await shows(".shell", "You win!");
    await call("world.reset");
    await button("Scores").click();
    await shows("tbody tr", /1Low Farm\$[\d.]+KWon/);
    const kept = JSON.parse(Deno.readTextFileSync(join(saves, "apiary", "local.scores.json")));
    deepEqual(await call("score.list"), kept);
  });
  deepEqual(errors, []);
});
