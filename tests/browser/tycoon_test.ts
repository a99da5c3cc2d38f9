import { deepEqual, equal, ok } from "node:assert/strict";
import { playing } from "./browser.ts";

Deno.test("a founder follows the dashboard's advice to a deployed model and a seed round", async () => {
  await using game = await playing("tycoon");
  const { page } = game;
  const button = (name) => page.getByRole("button", { name }).first();
  const shows = (text) => page.getByText(text).first().waitFor();
  const byKeyboard = async (name) => await button(name).press("Enter");
  const dashboard = () => page.keyboard.press("d");

  await page.locator("input:focus").waitFor();
  await page.keyboard.insertText("<i>Acme</i> & Co");
  await page.keyboard.press("Enter");
  await shows("<i>Acme</i> & Co");
  // From here only the test moves time, however slow the machine is.
  await page.getByText("Pause", { exact: true }).click();
  await button(/Buy your first GPUs/).click();
  await button(/Buy 40/).click();
  await shows("40 / 60");
  await dashboard();
  await byKeyboard(/Train Spark/);
  await shows("Expected score");
  await byKeyboard(/Train Spark/);
  await shows("Run under way");

  await button("Cancel the run").focus();
  await game.call("world.step", { ticks: 20 });
  await page.locator(".app").getByText(/^[2-9]\d%$/).first().waitFor();
  ok(await button("Cancel the run").evaluate((it) => it === document.activeElement));
  await game.call("world.step", { ticks: 100 });
  await button(/Deploy Spark 1/).click();
  await page.locator("nav").getByRole("button", { name: /Market.*New/ }).waitFor();

  await page.setViewportSize({ width: 390, height: 760 });
  await game.call("world.step", { ticks: 120 });
  await dashboard();
  await button(/Raise: Seed round/).click();
  await shows("Investors take 20% of the company.");
  await button(/^Raise/).click();
  await shows("80% of the company");
  equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);

  const { name, rounds, score } = await game.call("company.report");
  equal(name, "<i>Acme</i> & Co");
  ok(rounds === 1 && score > 0);
  deepEqual(game.errors, []);
});
