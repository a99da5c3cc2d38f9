import { deepEqual, equal, match, ok } from "node:assert/strict";
import { join } from "node:path";
import config from "../../deno.json" with { type: "json" };
import { ROOT, scratch, until } from "../cli/process.ts";
import { CELLAR, choosing, KEY, Mock, saying } from "../narrator/mock.ts";
import { playing } from "./browser.ts";
import { renderMusic } from "./music_steps.ts";

/** In single quotes, since Strudel reads double ones as patterns. It ends by telling what it got. */
const prying = (trap) => `
const url = '${trap}'
const settled = (it) => new Promise((end) => { it.onerror = it.onload = it.onopen = it.onmessage = end })
const attempts = [
  () => fetch(url + 'fetch', { mode: 'no-cors' }),
  () => { const it = new XMLHttpRequest(); it.open('GET', url + 'xhr'); it.send(); return settled(it) },
  () => settled(new WebSocket(url.replace('http', 'ws') + 'socket')),
  () => import(url + 'import'),
  () => importScripts(url + 'script'),
  () => new FontFace('f', 'url(' + url + 'font)').load(),
  async () => samples(url + 'samples'),
]
for (const attempt of attempts) await Promise.try(attempt).catch(() => {})
const places = {
  page: () => parent.location.href,
  token: () => location.href.includes('token'),
  origin: () => origin !== 'null',
  storage: () => localStorage,
  database: () => indexedDB.open('x'),
  rtc: () => RTCPeerConnection,
  elements: () => document.createElement('a'),
}
const reached = Object.keys(places).filter((name) => { try { return places[name]() } catch {} })
if (reached) throw new Error('reached [' + reached + ']')
silence`;

/** A dialog with a line to type in, which shows what was last typed. */
const RIDDLE = `import { definePlugin, t } from "tickwright";
const shows = (run) => ({ role: "player", params: { text: t.string({ default: "" }) }, run });
export default definePlugin({
  state: { text: "" },
  commands: { show: shows((ctx, { text }) => void (ctx.state.text = text)) },
  panels: {
    riddle: ({ state: { text } }) => text === "" ? undefined : {
      place: "dialog",
      title: "Riddle",
      close: { method: "riddle.show", params: {} },
      children: [
        { type: "text", text },
        { type: "input", label: "Answer", call: { method: "riddle.show", params: {} }, param: "text" },
      ],
    },
  },
});`;

/** The strongest frequency that the frame sends to the speakers, and its level in decibels. */
async function listenTo(page) {
  const frame = page.frames().at(-1);
  await frame.evaluate(() => globalThis.ear.fftSize = 8192);
  return () =>
    frame.evaluate(() => {
      const levels = new Float32Array(ear.frequencyBinCount);
      ear.getFloatFrequencyData(levels);
      const level = Math.max(...levels, -200);
      return { level, hertz: levels.indexOf(level) * ear.context.sampleRate / ear.fftSize };
    });
}

function tapSpeakers() {
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode) {
      connect.call(
        this,
        globalThis.ear ??= new AnalyserNode(this.context, { smoothingTimeConstant: 0 }),
      );
    }
    return connect.call(this, target, ...rest);
  };
}

Deno.test("a viewer with the narrator and the Strudel add-on", async ({ step }) => {
  await using mock = new Mock();
  using folder = scratch({
    ...CELLAR,
    "game.yaml": CELLAR["game.yaml"].replace("plugins: {", "plugins: { music: { default: song },"),
    "content/music.yaml": "music: { song: { voices: [{ notes: C4 }], mood: calm } }",
    "assets/tune.mp3": "",
    "mods/riddle/mod.yaml": "{ id: riddle, name: Riddle, version: 1.0.0 }",
    "mods/riddle/main.ts": RIDDLE,
  });
  const tune = join(folder.path, "assets/tune.mp3");
  Deno.copyFileSync(join(import.meta.dirname, "tones/440.mp3"), tune);
  const addOn = join(folder.path, "strudel.html");
  for (const command of config.tasks.strudel.split(" && ")) {
    const args = command.replace("=dist", `=${folder.path}`).split(" ").slice(1);
    if (args[0] === "run") args.push(addOn);
    ok((await new Deno.Command(Deno.execPath(), { args, cwd: ROOT }).output()).success, command);
  }
  Deno.writeTextFileSync(addOn, `<script>(${tapSpeakers})()</script>`, { append: true });
  Deno.env.set("TICKWRIGHT_NARRATOR_KEY", KEY);
  const flags = ["--strudel", addOn, "--narrator", mock.url, "--narrator-timeout", "600"];
  await using game = await playing(folder.path, ...flags);
  Deno.env.delete("TICKWRIGHT_NARRATOR_KEY");
  const { page } = game;
  await page.setViewportSize({ width: 400, height: 400 });
  const put = (value) => game.call("content.put", { kind: "music", id: "song", value });
  const hearing = (outputs) => page.waitForSelector(`body[data-music="${outputs}"]`);
  const settings = page.getByRole("region", { name: "Music" });

  await step("the narrator's words join the transcript as text, while time goes on", async () => {
    const log = page.getByRole("log");
    const type = async (line) => {
      await page.locator(".input > input").fill(line);
      await page.keyboard.press("Enter");
    };
    const ending = (...lines) =>
      until(async () =>
        String((await log.locator("p").allTextContents()).slice(-lines.length)) === String(lines)
      );
    const { asked, release } = mock.hold();
    await type("moonwalk");
    await Promise.all([asked, ending("moonwalk", "…")]);
    const { tick } = await game.call("world.status");
    await until(async () => (await game.call("world.status")).tick > tick);
    release(saying("<img src=x> <b>No.</b>"));
    await ending("moonwalk", "<img src=x> <b>No.</b>");
    equal(await log.locator("img, b").count(), 0);
    equal(mock.requests[0].headers.authorization, `Bearer ${KEY}`);

    mock.answer = () => choosing("go up");
    await type("skedaddle");
    await log.getByText("Yard").waitFor();
    match(String(await log.locator("p").allTextContents()), /skedaddle,\(go up\),Yard/);

    mock.answer = () => saying(KEY);
    await type("boogie");
    await ending("boogie", (await game.call("parser.read", { text: "boogie" })).reply);
    equal(await log.getByText("boogie", { exact: true }).count(), 1);
  });

  await step("a line in a dialog takes the keys from the one behind it", async () => {
    await game.call("riddle.show", { text: "What am I?" });
    const dialog = page.getByRole("dialog");
    await dialog.getByText("What am I?").waitFor();
    for (const answer of ["a wise sea dog", "¿e, 2?"]) {
      await page.keyboard.type(answer);
      await page.keyboard.press("Enter");
      await dialog.getByText(answer).waitFor();
    }
    await page.keyboard.press("Escape");
    await dialog.waitFor({ state: "detached" });
    equal(await page.locator(".input > input").inputValue(), "");
  });

  await step("the settings tell why the narrator was passed over, and switch it off", async () => {
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: "Settings" }).click();
    const section = page.getByRole("region", { name: "Narrator" });
    await section.getByText("the answer held the key").waitFor();
    await section.getByRole("checkbox").uncheck();
    await until(async () => !(await game.call("narrator.status")).on);
    ok(!(await page.content()).includes(KEY));
  });

  await step("the stage's music plays, and each output is switched in the settings", async () => {
    await hearing("voices mood");
    await settings.getByLabel("Generated music").uncheck();
    await hearing("voices");
    await settings.getByLabel("A file").setInputFiles(join(import.meta.dirname, "tones/440.mp3"));
    await hearing("file");
    await settings.getByLabel("A mood").selectOption("tense");
    await hearing("file mood");
    await settings.getByText("Stop 440.mp3").click();
    await settings.getByLabel("A mood").selectOption("");
  });

  await step("a file that is replaced under the same name is read again", async () => {
    await put({ file: "assets/tune.mp3" });
    await hearing("file");
    Deno.writeTextFileSync(tune, "no music");
    match(await settings.getByRole("alert").textContent(), /tune\.mp3 cannot be played/);
  });

  await step("a pattern sounds beside another output, under the music volume", async () => {
    await put({ strudel: 'note("a4*4").s("sine").gain(50)', voices: [{ notes: "C4" }] });
    await page.waitForSelector("body[data-music~=strudel][data-music~=voices]");
    const listen = await listenTo(page);
    await until(async () => {
      const { level, hertz } = await listen();
      return level > -25 && Math.abs(hertz - 440) < 10;
    });
    await page.getByRole("slider", { name: "Music" }).fill("5");
    await until(async () => {
      const { level, hertz } = await listen();
      return level < -40 && level > -50 && Math.abs(hertz - 440) < 10;
    });
  });

  await step("a pattern reaches neither the token, the page nor the network", async () => {
    const hits = new Set();
    await using server = Deno.serve(
      { hostname: "127.0.0.1", port: 0, onListen() {} },
      ({ url }) => {
        hits.add(new URL(url).pathname);
        return new Response("", { headers: { "content-type": "text/html" } });
      },
    );
    const trap = `http://127.0.0.1:${server.addr.port}/`;
    await put({ strudel: prying(trap), fallback: "sad" });
    match(await settings.getByRole("alert").textContent(), /cannot be played: reached \[\]$/);
    await hearing("mood");
    equal(hits.size, 0);

    // The same code gets through when nothing holds it back.
    await page.goto(`${trap}#token`);
    const told = await page.evaluate(`(async () => {${prying(trap)}})().catch(String)`);
    equal(told, "Error: reached [page,token,origin,storage,database,rtc,elements]");
    for (const path of ["/fetch", "/xhr", "/socket", "/import", "/font"]) ok(hits.has(path), path);
  });

  await page.goto("about:blank");
  await renderMusic(step, page);
  deepEqual(game.errors, []);
});
