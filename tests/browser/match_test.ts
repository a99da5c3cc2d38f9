import { deepEqual, equal, ok } from "node:assert/strict";
import { join } from "node:path";
import { PYTHON } from "../../tools/venv.ts";
import { Process, ROOT, run, scratch, until } from "../cli/process.ts";
import { badLine } from "../lockstep/bad_line.ts";
import { openPage, passTitle } from "./browser.ts";

/** Runs in the page, before its own code. */
function instrument() {
  globalThis.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      globalThis.engine ??= this;
    }
  };
  // A headless browser cannot hide a tab. Hidden, a page gets no frames.
  const [ask, waiting] = [requestAnimationFrame, []];
  let isHidden = false;
  globalThis.requestAnimationFrame = (draw) => isHidden ? waiting.push(draw) : ask(draw);
  globalThis.setHidden = (hidden) => (isHidden = hidden) || waiting.splice(0).map((it) => ask(it));
}

/** Calls a method of the engine in a page's Worker, as its viewer does. */
function call(page, method, params = {}) {
  return page.evaluate(([method, params]) =>
    new Promise((resolve, reject) => {
      const id = crypto.randomUUID();
      globalThis.engine.addEventListener("message", function hear({ data: { text } }) {
        if (!text?.includes(id)) return;
        globalThis.engine.removeEventListener("message", hear);
        const { result, error } = JSON.parse(text);
        error ? reject(new Error(error.message)) : resolve(result);
      });
      globalThis.engine.postMessage({
        text: JSON.stringify({ jsonrpc: "2.0", id, method, params }),
      });
    }), [method, params]);
}

async function eventually(page, method, holds) {
  while (!holds(await call(page, method))) await call(page, "match.wait");
}

Deno.test("two browsers and a Python bot finish a match through delay and a dropped connection, with equal hashes", async () => {
  await using stack = new AsyncDisposableStack();
  const folder = stack.use(scratch()).path;
  const hub = stack.use(
    new Process(["hub", "territory", "--port", "0", "--database-dir", join(folder, "hub")]),
  );
  const browsers = await Promise.all(
    [1, 2].map(async () => stack.use(await openPage({ width: 640, height: 480 }))),
  );
  const [ann, bob] = browsers.map(({ page }) => page);
  const line = stack.use(await badLine(Number(new URL(await hub.line()).port)));

  const post = async (path, data) => (await ann.request.post(line.origin + path, { data })).json();
  await post("/api/account", { name: "Ann" });
  const options = { scenario: "skirmish", bots: 0, goal: 0.06 };
  const { id, invite } = await post("/api/lobbies", { game: "territory", seed: 1, options });
  for (const page of [ann, bob]) {
    page.setDefaultTimeout(120_000);
    await page.addInitScript(instrument);
    await page.goto(invite);
    await page.getByRole("dialog", { name: "Lobby" }).waitFor();
  }
  const bot = new Deno.Command(PYTHON, {
    args: [join(ROOT, "tests/lockstep/bot.py"), invite],
    stdin: "piped",
    stdout: "piped",
  }).spawn();
  stack.use(bot);
  await ann.getByRole("list", { name: "Players" }).getByText("Bot").waitFor();
  await ann.getByRole("button", { name: "Start the match" }).click();
  await bob.locator(".shell").waitFor({ state: "detached" });
  await bob.evaluate(() => globalThis.setHidden(true));

  for (const [i, page] of [ann, bob].entries()) {
    const site = (await call(page, "world.actions"))[3 * i];
    await call(page, site.method, site.params);
  }
  const { controls } = await call(ann, "world.scene");
  const control = Object.values(controls).find(({ method }) => method === "council.nudge");
  await ann.keyboard.press(control.keys[0]);
  await eventually(ann, "realm.progress", ({ phase }) => phase !== "muster");

  // The line breaks with a command on its way.
  const attack = call(bob, "realm.attack", { target: 0 });
  await call(bob, "world.status");
  equal(line.cut(), 3);
  await attack;
  await bot.stdin.getWriter().close();
  for (const page of [ann, bob]) {
    await eventually(page, "match.status", ({ phase }) => phase === "over");
  }

  const { result, desyncs } = await call(ann, "match.status");
  const hashes = [
    await call(ann, "world.hash"),
    await call(bob, "world.hash"),
    (await bot.stdout.text()).trim(),
  ];
  deepEqual([hashes, desyncs], [Array(3).fill(result.hash), []]);
  equal(result.scores.toSorted((a, b) => b.score - a.score)[0].name, "Bot");

  let replay;
  await until(async () => {
    replay = await (await ann.request.get(`${line.origin}/api/matches/${id}/replay`)).json();
    return replay.hash === result.hash;
  });
  const countOf = (method, actor) =>
    replay.log.filter((it) => it.method === method && it.actor === actor).length;
  ok(countOf("council.nudge", undefined) > 0, "the host's key should have been heard");
  equal(countOf("realm.attack", "guest-1"), 1);
  const file = join(folder, "replay.json");
  Deno.writeTextFileSync(file, JSON.stringify(replay));
  deepEqual((await run(["replay", file])).lines, [result.hash]);

  // From now on the invite leads to the replay.
  await browsers[1][Symbol.asyncDispose]();
  await ann.goto(invite);
  for (const [tick, isEnd] of [[replay.tick, true], [5, false]]) {
    await ann.getByLabel("Replay position").fill(String(tick));
    await until(async () => (await call(ann, "world.status")).tick === tick);
    equal(await call(ann, "world.hash") === result.hash, isEnd);
  }

  // With nothing after its #, the same page plays alone, and needs the hub no more.
  await ann.goto(`${line.origin}/play/territory/#seed=1&options=${JSON.stringify(options)}`);
  await ann.getByRole("button", { name: "New game" }).waitFor();
  await hub.end("SIGKILL");
  await passTitle(ann);
  await until(async () => (await call(ann, "world.status")).tick > 0);
  deepEqual(browsers.flatMap(({ errors }) => errors), []);
});
