/** Everything here runs outside the checkout, from the one-file build that the wheel holds. */
import { deepEqual, equal, match, ok } from "node:assert/strict";
import { existsSync } from "node:fs";
import { writeFiles } from "../../cli/pack/delivery.ts";
import { commandLine } from "../../cli/pack/script.ts";
import { TARGETS } from "../../cli/pack/targets.ts";
import { PYTHON } from "../../tools/venv.ts";
import { openPage, passTitle } from "../browser/browser.ts";
import { bundleInto, Process, ROOT, run, scratch, until } from "../cli/process.ts";
import { Http, Stdio } from "../protocol/clients.ts";
import { example, printedIn, readPage } from "../support/manual.ts";
import { serveFolder } from "../support/sites.ts";
import { succeed } from "./succeed.ts";

/** Stands in for `deno compile`, whose runtime cannot be fetched everywhere: it notes its orders. */
const COMPILER = `#!/bin/sh
all="$*"
while [ "$1" != --output ]; do shift; done
{ echo "$all"; ls; cat deno.json; } > "$2"
`;

/** Stands in for the desktop runtime's window, which is closed when stdin is. */
const WINDOW = `if (!("WorkerGlobalScope" in globalThis)) {
  Deno.BrowserWindow = class extends EventTarget {
    constructor({ title }) {
      super();
      this.title = title;
      new Response(Deno.stdin.readable).text().then(() => this.dispatchEvent(new Event("close")));
    }
    navigate(address) { console.log(JSON.stringify({ title: this.title, address })); }
  };
}`;

Deno.test("away from the checkout", async (t) => {
  using home = scratch({ "mock/deno": COMPILER, "window.js": WINDOW });
  const at = (path) => `${home.path}/${path}`;
  const read = (path) => Deno.readTextFileSync(at(path));
  await bundleInto(at("engine"));
  /** As `deno compile` would run it: with its flags, an empty cache and nothing to download. */
  const entryOf = (
    folder,
    name,
  ) => [
    "run",
    "--cached-only",
    ...JSON.parse(read(`${folder}/flags.json`)),
    at(`${folder}/${name}.js`),
  ];
  const engine = commandLine([Deno.execPath(), ...entryOf("engine", "tickwright")]);
  writeFiles(home.path, { "bin/tickwright": `#!/bin/sh\nexec ${engine} "$@"\n` });
  for (const program of ["bin/tickwright", "mock/deno"]) Deno.chmodSync(at(program), 0o755);
  const env = {
    DENO_DIR: at("empty"),
    HOME: at("user"),
    XDG_DATA_HOME: "",
    PATH: `${at("bin")}:${at("mock")}:${Deno.env.get("PATH")}`,
  };
  const launch = { cwd: home.path, env };
  const sh = (script) => succeed("sh", ["-ec", script], launch);

  await t.step(
    "a game made by the manual is modded, driven from Python, packed and played",
    async () => {
      const firstLineAt = (place) =>
        readPage(place.split("#")[0]).examples.find((it) => it.place === place).code.split("\n")[0];
      await sh(firstLineAt("make-a-game#make-a-game"));
      writeFiles(at("my-game"), printedIn("make-a-game", "my-game"));
      await sh(firstLineAt("write-a-mod#in-a-game-of-your-own"));
      const python = { ...launch, env: { ...env, TICKWRIGHT_BINARY: "tickwright" } };
      const script = example("python#your-own-game", "python");
      equal(await succeed(PYTHON, ["-c", script], python), "2 won\n");
      await sh(example("ship#ship", "sh"));

      await using server = serveFolder(home.path);
      await using browser = await openPage({ width: 640, height: 480 });
      const { page, errors } = browser;
      page.setDefaultTimeout(120_000);
      await page.goto(`${server.url}/site/`);
      await passTitle(page);
      await page.keyboard.press("c");
      await page.getByText("Cheers: 1").waitFor();
      for (const key of ["Up", "Up", ...Array(5).fill("Right"), "Down", "Down"]) {
        await page.keyboard.press(`Arrow${key}`);
      }
      await page.getByText("Rich at last").first().waitFor();
      deepEqual(errors, []);
      match(read("site/licences.txt"), /pixi\.js \d[^]*Fabrice Bellard/);
    },
  );

  await t.step(
    "a packed program plays, serves RPC, and loads a zipped mod from beside it",
    async () => {
      await sh(`tickwright pack my-game --binary --no-compile -o one
      tickwright new mod hurrah --game my-game
      tickwright pack hurrah --game my-game -o one/mods/hurrah.zip`);
      const entry = entryOf("one", "my-game");
      ok(
        entry.includes("--allow-net=127.0.0.1") &&
          !/ffi|sys|allow-all|run=.*deno/.test(entry.join(" ")),
      );
      ok(!read("one/my-game.js").includes(ROOT) && !read("one/my-game.js").includes("initStrudel"));
      match(read("one/licences.txt"), /the Deno authors[^]*commander \d/);
      await succeed(Deno.execPath(), [
        "run",
        "-A",
        `${ROOT}/tools/smoke.ts`,
        "my-game",
        Deno.execPath(),
        ...entry,
      ], launch);

      await using game = new Process(["--no-open", "--port=0"], { ...launch, entry });
      const client = new Http(await game.line());
      await client.call("hurrah.cheer", { times: 3 });
      await client.call("player.move", { direction: "up" });
      equal((await game.end("SIGTERM")).code, 0);
      ok(existsSync(at("user/.local/share/tickwright/saves/my-game/autosave.json")));
    },
  );

  await t.step(
    "its next release renames and removes content, and opens the player's save",
    async () => {
      const content = read("my-game/content/yard.yaml").replaceAll("yard", "court")
        .replace(/ {2}flag: .*\n/, "").replace(/.*entity: flag.*\n/, "");
      writeFiles(at("my-game"), {
        "game.yaml": read("my-game/game.yaml").replace("0.1.0", "0.2.0").replace("yard", "court"),
        "content/yard.yaml": content,
        "content/renamed.yaml": example("ship#renaming-and-removing-content", "yaml"),
      });
      await sh("tickwright pack my-game --binary --no-compile -o one");
      await using game = new Stdio([], { ...launch, entry: entryOf("one", "my-game") });
      const { differences } = await game.call("save.load", { slot: "autosave" });
      match(differences.join(), /was 0\.1\.0 and is now 0\.2\.0/);
      const { map, x, y } = await game.call("player.where");
      deepEqual([map, x, y, await game.call("hurrah.count")], ["court", 2, 2, 3]);
    },
  );

  await t.step(
    "the compiler is run for each target with the permissions and the icon",
    async () => {
      await sh("tickwright pack my-game --binary --target all -o all");
      for (const target of TARGETS) {
        const isWindows = target.includes("windows");
        const orders = read(`all/${target}/my-game${isWindows ? ".exe" : ""}`);
        match(
          orders,
          new RegExp(`^compile .*--no-prompt .*--allow-net=127.0.0.1 .*--target ${target} `),
        );
        equal(orders.includes("--icon icon.ico"), isWindows);
        ok(existsSync(at(`all/${target}/licences.txt`)));
      }
      await sh("tickwright pack my-game --desktop --target aarch64-apple-darwin -o app");
      match(
        read("app/aarch64-apple-darwin/my-game.app"),
        /^desktop [^]*"0\.2\.0".*"name":"My [Gg]ame"/,
      );
    },
  );

  await t.step(
    "a desktop app sends its window to the game, and saves when it is closed",
    async () => {
      await sh("tickwright pack my-game --desktop --no-compile -o window");
      const free = Deno.listen({ hostname: "127.0.0.1", port: 0 });
      free.close();
      const entry = entryOf("window", "my-game").toSpliced(1, 0, "--preload", at("window.js"));
      await using app = new Process([], {
        ...launch,
        entry,
        env: { ...env, DENO_SERVE_ADDRESS: `tcp:127.0.0.1:${free.addr.port}`, HOME: at("other") },
      });
      // As the web view does.
      await until(() =>
        fetch(`http://127.0.0.1:${free.addr.port}`).then((it) => it.text(), () => false)
      );
      const printed = [await app.line(), await app.line()];
      const { title, address } = JSON.parse(printed.find((line) => line.startsWith("{")));
      match(title, /^My game$/i);
      await new Http(address).call("cheers.cheer");
      equal((await app.end()).code, 0);
      match(read("other/.local/share/tickwright/saves/my-game/autosave.json"), /"cheers":1/);
    },
  );

  await t.step("the manual's JSON-RPC line is answered", async () => {
    equal(JSON.parse(await sh(example("agents#json-rpc", "sh"))).result.tick, 20);
  });

  await t.step("wrong flags are refused", async () => {
    const entry = entryOf("engine", "tickwright");
    match((await run(["pack", "my-game"], { ...launch, entry })).stderr, /one of --web/);
    const inside = ["pack", "my-game", "--web", "-o", "my-game/assets/site"];
    match((await run(inside, { ...launch, entry })).stderr, /among the game's own files/);
  });
});
