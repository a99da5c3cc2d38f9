import { deepEqual, equal, match, ok } from "node:assert/strict";
import { buildWorkerSite } from "../../cli/checkout.ts";
import { until } from "../cli/process.ts";
import { race } from "../hub/race.ts";
import { builtIn } from "../support/games.ts";
import { testHub } from "../support/hub.ts";
import { inState, openPage, passTitle } from "./browser.ts";

Deno.test("a visitor plays a ranked run without leaving the game, keeps the account and hosts", async () => {
  await using hub = await testHub([builtIn("tycoon"), race], { site: await buildWorkerSite() });
  await using browser = await openPage({ width: 1200, height: 800 });
  const { page, errors } = browser;
  const press = (name) => page.getByRole("button", { name }).first().click();
  const card = (name) => page.getByRole("region", { name });

  await page.goto(hub.address);
  await card("Frontier Inc.").getByRole("link", { name: "Play alone" }).click();
  await passTitle(page);
  await press("Start a ranked run");
  await page.getByText("This is a ranked run for Guest").waitFor();
  await page.getByLabel("Company name").fill("<b>Lab</b>");
  await press("Found the company");
  await page.locator("nav").getByRole("button", { name: "Settings" }).click();
  await press("Submit this run");
  await page.getByText("Verified. Largest stake: rank 1.").waitFor();
  await card("Largest stake").getByText("<b>Lab</b>").waitFor();

  // A page that goes out of sight syncs at once.
  const saves = async () => (await page.request.get(`${hub.address}/api/saves`)).json();
  await page.keyboard.press("Escape");
  await until(() =>
    page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      Object.defineProperty(document, "visibilityState", { value: "hidden", configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }).then(saves).then((found) => found.length > 0)
  );

  await page.goto(`${hub.address}/account`);
  await card("Keep this account").getByLabel("Email").fill("ann@example.com");
  await card("Keep this account").getByLabel("Password").fill("a long password");
  await press("Link");
  await page.getByText("Signed in as ann@example.com").waitFor();
  ok((await card("Cloud saves").innerText()).includes("autosave"));
  await page.getByRole("link", { name: "Leaderboards" }).click();
  equal(await card("Largest stake").locator("small").innerText(), "<b>Lab</b>");
  await page.setViewportSize({ width: 360, height: 800 });
  const watch = await card("Largest stake").getByRole("link", { name: "Watch" }).boundingBox();
  ok(watch.x + watch.width < 360, "a row's last cell is in sight on a phone");

  await page.getByRole("link", { name: "Games" }).click();
  await press("Host");
  await page.getByLabel("List it").check();
  await page.getByLabel("Downhill").check();
  const opening = page.waitForRequest("**/api/lobbies");
  await press("Open the lobby");
  deepEqual((await opening).postDataJSON().options, { downhill: true });
  await inState(page, "live");
  await until(async () => (await hub.nobody.get("GET /api/lobbies"))[0].players === 1);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await press("Copy");
  await page.getByRole("button", { name: "Copied" }).waitFor();
  match(await page.evaluate(() => navigator.clipboard.readText()), /\/join\/[0-9a-f]{32}$/);
  await page.getByLabel("Your name").fill("Ann & Co");
  await page.keyboard.press("Enter");
  await page.getByRole("list", { name: "Players" }).getByText("Ann & Co").waitFor();
  await press("Leave for the hub");
  await card("Race").waitFor();
  deepEqual(errors, []);
});
