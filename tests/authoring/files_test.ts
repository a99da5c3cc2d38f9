import { deepEqual, equal, match, ok, rejects } from "node:assert/strict";
import { join } from "node:path";
import { createEngine, readFolder } from "../../mod.ts";
import { Process, run, scratch, until } from "../cli/process.ts";
import { Http, Socket, Stdio } from "../protocol/clients.ts";

const TILES = `# Ground.
tile:
  rock:  { solid: true }  # Hard.
  dirt:
`;

const FILES = {
  "game/game.yaml": "id: small\ntitle: Small # For now.\nkits: [../cave]\n",
  "game/content/tiles.yaml": TILES,
  "game/mods/moss/mod.yaml": "{ id: moss, version: 1.0.0 }",
  "game/mods/moss/content/a.yaml":
    "tile: { fern: }\npatch: [{ tile: rock, add: { tags: [mossy] }, set: { under: dirt } }]",
  "cave/kit.yaml": "plugins: { map: }",
  "cave/content/a.yaml": "tile: { ice: { solid: true } }",
};

Deno.test("edits and files meet in a served game", async (t) => {
  using folder = scratch(FILES);
  const read = (path) => Deno.readTextFileSync(join(folder.path, path));
  const write = (path, text) => Deno.writeTextFileSync(join(folder.path, path), text);
  const args = ["serve", "game", "--games=games", "--saves=saves", "--port=0", "--paused"];
  await using server = new Process(args, { cwd: folder.path });
  const address = await server.line();
  const client = new Http(address);
  const tile = (id) => client.call("content.get", { kind: "tile", id }).catch(() => undefined);
  const put = (id, value) => client.call("content.put", { kind: "tile", id, value });

  await t.step("a write keeps comments, and leaves out defaults and a mod's patches", async () => {
    const rock = await tile("rock");
    await put("rock", { ...rock, tags: [...rock.tags, "grey"] });
    await put("mud", { solid: false, tags: ["wet"] });
    await client.call("content.edit", { put: { game: { title: "Larger" } } });
    await client.call("content.write");
    const written = TILES.replace("true }", "true, tags: [grey] }") + "  mud: { tags: [wet] }\n";
    equal(read("game/content/tiles.yaml"), written);
    equal(read("game/game.yaml"), FILES["game/game.yaml"].replace("Small", "Larger"));
    deepEqual((await client.call("content.edits")).unwritten, []);
    equal((await client.call("world.reload")).changed, false);
  });

  await t.step("what was written can still be undone", async () => {
    for (let left = 3; left > 0; left--) await client.call("content.undo");
    await client.call("content.write");
    equal(read("game/content/tiles.yaml"), TILES);
  });

  await t.step("dropped files and a kit's edits reach the world", async () => {
    write("game/content/a.json", '{ "tile": { "sand": {} } }');
    write("game/b.yaml", "tile: { clay: }");
    await until(async () => await tile("sand") && await tile("clay"));
    write("cave/content/a.yaml", "tile: { ice: { solid: false } }");
    await until(async () => !(await tile("ice")).solid);
  });

  await t.step("a change on disk is kept, and a mod's files are never written", async () => {
    await put("dirt", { solid: true });
    const theirs = TILES.replace("dirt:", "dirt: { tags: [soft] }");
    write("game/content/tiles.yaml", theirs);
    await rejects(client.call("content.write"), { message: /Changed on disk.*tile .?"dirt/ });
    await client.call("content.revert", { kind: "tile", id: "dirt" });
    await until(async () => (await tile("dirt")).tags.length === 1);
    await put("moss:fern", { solid: true });
    await rejects(client.call("content.write"), { message: /belongs to the mod/ });
    equal(read("game/content/tiles.yaml"), theirs);
  });

  await t.step("the replay holds across all of it", async () => {
    write("all.json", JSON.stringify(await client.call("replay.get")));
    const { lines, stderr } = await run(["replay", "all.json", "--game=game"], {
      cwd: folder.path,
    });
    deepEqual(lines, [await client.call("world.hash")], stderr);
  });

  await t.step("switching games saves the old one, and a viewer follows", async () => {
    await using viewer = new Socket(address);
    await viewer.call("world.subscribe", { scene: true });
    const copy = { name: "mine", from: "gems", title: "My Mine" };
    await rejects(client.call("game.create", copy), { message: /content.write has not written/ });
    await rejects(client.call("game.create", { name: "../up", force: true }), {
      message: /lower-case/,
    });
    deepEqual(await client.call("game.create", { ...copy, force: true }), { saved: "left-1" });
    while ((await viewer.receive()).params.patch?.title !== "My Mine");
    await client.call("save.write", { slot: "one" });
    ok(read("saves/mine/one.json") && read("saves/small/left-1.json"));
    const games = await client.call("game.list");
    deepEqual(games.filter(({ builtIn }) => !builtIn).map(({ name, open }) => [name, open]), [
      ["mine", true],
      ["small", false],
    ]);
    write("games/mine/content/a.yaml", "tile: { lava: }");
    await until(() => tile("lava"));
  });

  await t.step("a built-in game can be opened, and is never written", async () => {
    await client.call("game.open", { name: "doorkey" });
    await put("mud", {});
    await rejects(client.call("content.write"), { message: /built-in game is never written/ });
  });
});

Deno.test("a game is written without --games too, but never through a link", async () => {
  using folder = scratch({ "game/game.yaml": "{ id: small, title: Small }", "game/other/a": "" });
  await using client = new Stdio(["game", "--saves=saves"], { cwd: folder.path });
  await rejects(client.call("game.list"), { message: /--games DIR/ });
  await client.call("content.edit", { put: { plugin: { map: {} }, tile: { mud: {} } } });
  const content = join(folder.path, "game/content");
  Deno.symlinkSync("other", content);
  await rejects(client.call("content.write"), { message: /is a link/ });
  Deno.removeSync(content);
  await client.call("content.write");
  const game = readFolder(join(folder.path, "game"));
  deepEqual(game.paths, ["content/tile.yaml", "game.yaml", "other/a"]);
  ok((await createEngine({ game })).bundle.content.get("tile", "mud", {}));
});

Deno.test("play resumes each game that it switches to from that game's own slot", async () => {
  using folder = scratch();
  const args = ["play", "doorkey", "--games=games", "--saves=saves", "--port=0", "--no-open"];
  await using server = new Process(args, { cwd: folder.path });
  const client = new Http(await server.line());
  await client.call("world.step", { ticks: 7 });
  deepEqual(await client.call("game.create", { name: "blank" }), { saved: "autosave" });
  await client.call("world.step", { ticks: 2 });
  for (const [name, tick] of [["doorkey", 7], ["blank", 2]]) {
    await client.call("game.open", { name });
    equal((await client.call("world.status")).tick, tick);
  }
});

Deno.test("a copy of a built-in game has its own name, and its mods' tests pass", async () => {
  using folder = scratch();
  equal((await run(["new", "game", "my-farm", "--from=farm"], { cwd: folder.path })).code, 0);
  match(Deno.readTextFileSync(join(folder.path, "my-farm/game.yaml")), /my-farm\ntitle: My farm/);
  const { code, lines } = await run(["test", "my-farm"], { cwd: folder.path });
  equal(code, 0);
  match(lines.join(), /[1-9]\d* passed, 0 failed/);
});
