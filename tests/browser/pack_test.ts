import { deepEqual, equal, match, ok } from "node:assert/strict";
import { Buffer } from "node:buffer";
import { zipSync } from "fflate";
import { buildWorkerSite, builtInGames } from "../../cli/checkout.ts";
import { gameTemplate } from "../../cli/templates/game.ts";
import { modTemplate } from "../../cli/templates/mod.ts";
import { folderOf } from "../../mod.ts";
import { scratch, until } from "../cli/process.ts";
import { builtIn } from "../support/games.ts";
import { hashAt, packWeb, playSome, serveFolder } from "../support/sites.ts";
import { drawSparingly, openPage, passTitle } from "./browser.ts";

const zipOf = (files) => ({
  name: "mod.zip",
  mimeType: "application/zip",
  buffer: Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([path, it]) => [path, Buffer.from(it)]))),
  ),
});

const FIRST = { ...gameTemplate("yard"), "assets/unused.txt": "wanted by nothing" };
const SECOND = {
  ...FIRST,
  "game.yaml": FIRST["game.yaml"].replace("0.1.0", "0.2.0").replace('"Yard"', '"Court <b>"')
    .replace("map: yard", "map: court"),
  "content/yard.yaml": FIRST["content/yard.yaml"].replaceAll("yard", "court") +
    "renamed: { map: { yard: court } }\n",
};

Deno.test("a packed site", async (t) => {
  using root = scratch({ "index.html": "<!DOCTYPE html>" });
  const built = await buildWorkerSite();
  await using server = serveFolder(root.path);
  await using browser = await openPage({ width: 400, height: 300 }, { serviceWorkers: "block" });
  browser.page.setDefaultTimeout(120_000);
  const context = await browser.page.context().browser()
    .newContext({ viewport: { width: 640, height: 480 } });
  await context.addInitScript(drawSparingly);
  context.setDefaultTimeout(120_000);
  const errors = [];
  context.on("weberror", (it) => errors.push(it.error().message));
  let page = await context.newPage();

  const address = `${server.url}/yard/`;
  const button = (name, within = page) => within.getByRole("button", { name, exact: true });
  const cheers = (count) => page.getByText(`Cheers: ${count}`).waitFor();
  const openSaves = async () => {
    await page.keyboard.press("Escape");
    await button("Save and load").click();
  };
  const exported = async () => {
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      button("Export this game").click(),
    ]);
    return Deno.readTextFileSync(await file.path());
  };
  let save;

  await t.step(
    "starts without its unused assets, and then fetches them for offline play",
    async () => {
      await packWeb(built, folderOf("yard", FIRST), `${root.path}/yard`);
      const asked = [];
      page.on("request", (request) => asked.push(request.url()));
      await page.goto(address);
      await passTitle(page);
      await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
      ok(asked.length > 0 && !asked.some((url) => url.endsWith(".txt")));
      ok(server.asked.some((path) => /^\/yard\/files\/.*\.txt$/.test(path)));
    },
  );

  await t.step("takes a mod's zip, and refuses a broken one with its line", async () => {
    const mod = modTemplate("cheers", "yard");
    equal(await button(/^(Editor|Developer)/).count(), 0);
    await button("Mods").click();
    const picker = page.locator(".mods input[type=file]");
    await picker.setInputFiles(zipOf({ ...mod, "main.ts": "\nexport default (" }));
    match(await page.locator(".mods [role=alert]").innerText(), /main\.ts:2/);
    await picker.setInputFiles(zipOf(mod));
    await button("Remove").waitFor();
    await button("Close").click();
    await button("Cheer").click();
    await cheers(1);
  });

  await t.step(
    "makes a second tab wait, which then has all that the first was told is saved",
    async () => {
      const second = await context.newPage();
      await second.goto(address);
      await second.getByText("open in another tab").waitFor();
      await page.bringToFront();
      await openSaves();
      save = await exported();
      await button(/^Save in a new slot/).click();
      await page.getByText("Saved in Slot 1.").last().waitFor();
      await page.close();
      page = second;
      await button("Load").click();
      await button("Load", page.getByRole("region", { name: "Slot 1" })).click();
      await cheers(1);
    },
  );

  await t.step("never says that a save is made when the browser has not stored it", async () => {
    // As a tab does that cannot take the lock.
    await page.evaluate(() =>
      new Promise((done) => {
        indexedDB.open("tickwright/yard").onsuccess = ({ target }) => {
          const transaction = target.result.transaction("tab", "readwrite");
          transaction.objectStore("tab").put("another", "owner");
          transaction.oncomplete = () => done();
        };
      })
    );
    await openSaves();
    await button(/^Save in a new slot/).click();
    await page.getByText(/has not stored that: .*another tab\.$/).last().waitFor();
    equal(await page.getByRole("region", { name: "Slot 2" }).count(), 0);
  });

  await t.step("plays offline, and imports a save", async () => {
    server.isDown = true;
    await context.setOffline(true);
    await page.reload();
    await button("Load").click();
    await page.locator("input[type=file]")
      .setInputFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(save) });
    await button("Load", page.getByRole("region", { name: /imported/i })).click();
    await cheers(1);
    await context.setOffline(server.isDown = false);
  });

  await t.step("picks up a release that renames its map, and keeps the player's game", async () => {
    await packWeb(built, folderOf("yard", SECOND), `${root.path}/yard`);
    await page.reload();
    await button("Load").click();
    equal(await page.title(), "Court <b>");
    await button("Load", page.getByRole("region", { name: "Slot 1" })).click();
    await cheers(1);
    await openSaves();
    const { snapshot } = JSON.parse(await exported());
    equal(snapshot.aside, undefined);
    equal(snapshot.entities.find((it) => it.components.avatar).components.position.map, "court");
    await until(async () =>
      (await page.evaluate(() => caches.keys())).filter((it) => it.includes("/yard/")).length === 2
    );
  });

  await t.step("drops an added mod for good", async () => {
    await page.reload();
    await passTitle(page);
    await button("Mods").click();
    await button("Remove").click();
    await page.getByText("No mods are installed.").waitFor();
    await page.goto(`${address}?again#tools`);
    await passTitle(page);
    await button("Editor (F3)").waitFor();
    equal(await page.getByText("Cheers:").count(), 0);
  });

  await t.step("plays and saves in a frame of another origin", async () => {
    const frame = `<!DOCTYPE html><iframe width=600 height=440 src="${address}"></iframe>`;
    Deno.writeTextFileSync(`${root.path}/portal.html`, frame);
    // Another port: to a frame of another host, a private window denies all storage.
    await using portal = serveFolder(root.path);
    await page.goto(`${portal.url}/portal.html`);
    const inner = await (await page.waitForSelector("iframe")).contentFrame();
    await passTitle(inner);
    await inner.press("body", "Escape");
    await button("Save and load", inner).click();
    await button(/^Save in a new slot/, inner).click();
    await inner.getByText(/^Saved in Slot/).last().waitFor();
    deepEqual(errors, []);
  });
  await context.close();

  for (const name of builtInGames().keys()) {
    await t.step(`of ${name} plays from a sub-path, and replays to Deno's hash`, async () => {
      const { page } = browser;
      const folder = `${root.path}/games/${name}`;
      const engine = await packWeb(built, builtIn(name), folder);
      const world = playSome(engine.createWorld({ seed: 3 }), 12);
      Deno.writeTextFileSync(`${folder}/replay.json`, JSON.stringify(world.replay()));
      await page.goto(`${server.url}/games/${name}/`);
      await passTitle(page);
      equal(await page.title(), engine.bundle.game.title);
      await page.goto(server.url);
      equal(await page.evaluate(hashAt, `games/${name}/`), world.hash());
      deepEqual(browser.errors, []);
    });
  }
});
