import { deepEqual, equal, match, ok } from "node:assert/strict";
import { existsSync, globSync } from "node:fs";
import { join } from "node:path";
import { writeFiles } from "../../cli/pack/delivery.ts";
import { folderOf, readFolder } from "../../mod.ts";
import { ROOT, scratch } from "../cli/process.ts";
import { builtIn, mod, worldWith } from "../support/games.ts";
import { example, readPage } from "../support/manual.ts";
import { ASSETS, VILLAGE } from "../support/village.ts";
import { argumentsOf, tickwright } from "./shell.ts";

/** In the order of reading, since a chapter may go on with the game of an earlier one. */
const PAGES = [
  ...["README", "play", "make-a-game", "write-a-mod", "python", "agents", "host", "ship"],
  ...globSync("recipes/*.md", { cwd: `${ROOT}docs` }).map((path) => path.slice(0, -3)),
  ...["architecture", "limits"],
];

/** The examples that need a server, a browser or Python. Their tests name them by their place. */
const TESTS = globSync(["tests/**/*.ts", "clients/python/tests/*.py"], { cwd: ROOT })
  .map((path) => Deno.readTextFileSync(ROOT + path)).join("\n");

const isRunElsewhere = ({ place, language }) =>
  TESTS.includes(`example("${place}", "${language}")`);

Deno.test("each example in the manual runs as it is written", async (t) => {
  using home = scratch();
  writeFiles(home.path, ASSETS);
  const printed = {};

  async function type(line) {
    const [program, path] = line.split(" ");
    if (program === "rm") return Deno.removeSync(join(home.path, path));
    // It is running now.
    if (line.startsWith("deno task test ")) return;
    const args = argumentsOf(line);
    ok(args, `nothing runs ${line}`);
    return await tickwright(args, line.includes("examples/") ? ROOT : home.path, home.path);
  }

  for (const page of PAGES) {
    await t.step(page, async () => {
      const unloaded = new Set();
      printed[page] = "";
      for (const it of readPage(page).examples) {
        if (it.path) {
          writeFiles(home.path, { [it.path]: it.code });
          unloaded.add(it.path.split("/")[0]);
        } else if (!isRunElsewhere(it)) {
          equal(it.language, "sh", `no test runs the example at ${it.place}`);
          for (const line of it.code.trim().split("\n")) {
            printed[page] += await type(line) ?? "";
            for (const word of line.split(/[ /]/)) unloaded.delete(word);
          }
        }
      }
      for (const folder of unloaded) await tickwright(["check", folder], home.path);
    });
  }

  match(printed["make-a-game"], /no errors, 0 warnings[^]*1 passed, 0 failed[^]*no dead end/i);
  match(printed["write-a-mod"], /garden:radish-seeds.*changes.yaml[^]*no errors[^]*1 passed, 0/);
  match(printed["write-a-mod"], /3 passed, 0 failed/);
  match(printed["recipes/adventure"], /1 passed, 0 failed/);
  ok(["bank.png", "town.png"].every((name) => existsSync(join(home.path, name))));

  const open = (game, mods) => worldWith({ game: join(home.path, game), mods });

  await t.step("the translation fills in what varies", async () => {
    const asked = { text: "Gems left: 1", language: "de" };
    equal((await open("my-game")).call("text.translate", asked), "Noch 1 Edelsteine");
  });

  await t.step("the stall earns by the tick, and while away", async () => {
    const world = await open("stall");
    world.call(world.actions().find(({ label }) => label === "Hire a seller").method);
    world.step(5);
    world.call("away.owe", { ticks: 100 });
    while (world.call("away.pay") > 0);
    equal(world.call("till.coins"), 85);
  });

  await t.step("the stall's widgets keep to its own page", async () => {
    const world = await open("stall");
    equal(world.call("page.current"), "home");
    deepEqual(world.call("page.content", { page: "feats" }), []);
  });

  await t.step("a key of the race shows where a ranked run starts", async () => {
    const world = await open("race");
    const key = Object.values(world.scene().controls).find(({ keys }) => keys.includes("KeyR"));
    world.call(key.method, key.params);
    match(JSON.stringify(world.scene().panels), /"type":"ranked"/);
  });

  await t.step("a guest can win the race", async () => {
    const world = await open("race");
    world.call("party.join", { who: "guest-1", name: "Guest" });
    world.call("player.goto", { x: 9, y: 1 }, "guest-1");
    world.step(60);
    deepEqual([world.call("party.isOver"), world.call("game.score", {}, "guest-1")], [true, 1]);
  });

  await t.step("the band's march plays on the farm", async () => {
    const world = await worldWith({
      game: builtIn("farm"),
      mods: [readFolder(join(home.path, "band"))],
    });
    equal(world.scene().stage.music, "band:march");
    equal(world.call("music.tune", { id: "band:march" }).length, 16);
  });

  await t.step("the MCP client's settings name a command that starts", async () => {
    const { command, args } = JSON.parse(example("agents#mcp", "json")).mcpServers.farm;
    equal(command, "tickwright");
    await tickwright(args, home.path);
  });
});

Deno.test("the manual has no page that these tests pass over", () => {
  const written = globSync("docs/**/*.md", { cwd: ROOT }).map((path) => path.slice(5, -3))
    .filter((page) => !page.startsWith("reference"));
  // Its commands are the benchmarks.
  deepEqual(written.filter((page) => !PAGES.includes(page)), ["performance"]);
});

Deno.test("the README's mod waters the farm on some mornings", async () => {
  const files = { "main.ts": example("README#a-mod-and-a-script", "ts") };
  const world = await worldWith({
    game: builtIn("farm"),
    mods: [mod("drizzle", undefined, { files })],
    choices: { disabled: ["rain"] },
  });
  world.call("crop.till");
  const mornings = Array.from({ length: 20 }, () => {
    world.call("time.sleep");
    return JSON.stringify(world.snapshot()).includes('"wet":true');
  });
  deepEqual(new Set(mornings), new Set([true, false]));
});

Deno.test("a content file names a Tiled map", async () => {
  const rest = VILLAGE["content/town.yaml"].replace(/^map:\n.*\n/, "");
  const text = example("recipes/tiled#tiled-maps", "yaml") + rest;
  const files = { ...VILLAGE, "content/town.yaml": text };
  const world = await worldWith({ game: folderOf("village", files) });
  equal(world.call("map.size", { map: "town" }).width, 10);
});

Deno.test("the example mods pass their checks and scenarios together", async () => {
  using home = scratch();
  const run = (line) => tickwright(line.split(" "), ROOT, home.path);
  match(await run("check farm --mods examples/mods"), /no errors, 0 warnings/);
  match(await run("test farm --mods examples/mods"), /6 passed, 0 failed/);
});
