/** A real Chromium, and a real `tickwright play` for it to look at. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { Process, scratch } from "../cli/process.ts";
import { Http } from "../protocol/clients.ts";

/** The headless shell is Chromium without its windows, which no test needs. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];

/** `TICKWRIGHT_CHROMIUM`, or one on the PATH, or else wherever Chrome installs itself. */
function whichBrowser() {
  const onPath = NAMES
    .flatMap((name) => Deno.env.get("PATH").split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
  const executablePath = Deno.env.get("TICKWRIGHT_CHROMIUM") ?? onPath;
  return executablePath ? { executablePath } : { channel: "chrome" };
}

/** With no graphics card, sixty frames a second take a whole core. */
export function drawSparingly() {
  globalThis.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 80);
  globalThis.cancelAnimationFrame = (request) => clearTimeout(request);
}

export async function openPage(viewport = { width: 1056, height: 624 }, options = {}) {
  const browser = await chromium.launch({ ...whichBrowser(), args: ["--disable-quic"] });
  const page = await browser.newPage({ viewport, ...options });
  await page.addInitScript(drawSparingly);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  return { page, errors, [Symbol.asyncDispose]: () => browser.close() };
}

export async function startPlay(game, saves, ...flags) {
  const process = new Process(["play", game, "--no-open", "--saves", saves, ...flags]);
  const address = await process.line();
  const rpc = new Http(address);
  return {
    address,
    process,
    call: (method, params) => rpc.call(method, params),
    [Symbol.asyncDispose]: () => process[Symbol.asyncDispose](),
  };
}

export const inState = (page, state) => page.waitForSelector(`body[data-state=${state}]`);

/** Takes the first choice on the title screen of `play`, if nobody has yet: Continue, or New game. */
export async function passTitle(page) {
  await page.waitForSelector("body[data-state=live][data-dressed]");
  const title = page.locator("[data-page=title]");
  if (await title.count() === 0) return;
  await title.getByRole("button").first().click();
  await title.waitFor({ state: "detached" });
}

/** A new game, open in the viewer. */
export async function playing(game, ...flags) {
  const stack = new AsyncDisposableStack();
  const saves = stack.use(scratch()).path;
  const server = stack.use(await startPlay(game, saves, "--port", "0", "--seed", "1", ...flags));
  const { page, errors } = stack.use(await openPage());
  await page.goto(server.address);
  await passTitle(page);
  const panel = (key) => page.locator(`[data-panel="${key}"]`);
  return {
    ...server,
    saves,
    page,
    errors,
    panel,
    [Symbol.asyncDispose]: () => stack.disposeAsync(),
  };
}
