import { deepStrictEqual, match, ok, strictEqual } from "node:assert/strict";
import { existsSync } from "node:fs";
import { Stdio } from "../protocol/clients.ts";
import { Process, ROOT, run, scratch, TALLY, until } from "./process.ts";

const GAME = { "game/game.yaml": "{ id: small, title: Small }" };

Deno.test("replay prints the final hash of a replay or a save, or why it diverged", async () => {
  using folder = scratch();
  await using client = new Stdio(["sokoban", "--saves", folder.path]);
  const [{ method, params }] = await client.call("world.actions");
  await client.call(method, params);
  await client.call("save.write", { slot: "one" });
  const [replay, hash] = [await client.call("replay.get"), await client.call("world.hash")];
  const file = `${folder.path}/replay.json`;
  Deno.writeTextFileSync(file, JSON.stringify(replay));
  for (const path of [file, `${folder.path}/sokoban/one.json`]) {
    deepStrictEqual(await run(["replay", path]), { code: 0, lines: [hash], stderr: "" });
  }
  Deno.writeTextFileSync(file, JSON.stringify({ ...replay, log: [] }));
  const { code, lines, stderr } = await run(["replay", file]);
  deepStrictEqual([code, lines, /expected the hash/.test(stderr)], [1, [], true]);
});

Deno.test("check lists every error with its place, relative to where the task was typed", async () => {
  using folder = scratch({
    ...GAME,
    "game/content/a.yaml": "sound:\n  a: { gain: 9, file: assets/x.wav }\nsonud: {}\n",
  });
  const entry = ["task", "-q", "--config", `${ROOT}/deno.json`, "tickwright"];
  const launch = { entry, cwd: folder.path, env: { INIT_CWD: folder.path } };
  const { code, stderr } = await run(["check", "game/"], launch);
  strictEqual(code, 1);
  match(stderr, /^game\/content\/a.yaml:2:\d+ .*^game\/content\/a.yaml:3:1 .*"sonud"/ms);
});

Deno.test("check fails on a mod that throws at the start", async () => {
  using folder = scratch({
    ...GAME,
    "elsewhere/mod.yaml": "{ id: bad, version: 1.0.0 }",
    "elsewhere/main.ts": `export default { hooks: { onWorldStart() { throw new Error("no"); } } };`,
    "mods/readme.txt": "",
  });
  Deno.symlinkSync(`${folder.path}/elsewhere`, `${folder.path}/mods/linked`);
  for (const mods of ["mods", "elsewhere"]) {
    const { code, stderr } = await run(["check", "game", "--mods", mods], { cwd: folder.path });
    deepStrictEqual([code, /main.ts:1 .*mod "bad"/.test(stderr)], [1, true]);
  }
});

Deno.test("a mistake on the command line gets a plain message", async () => {
  using taken = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const mistakes: [string[], RegExp][] = [
    [["rpc", "nothing"], /no game "nothing".*sokoban/],
    [["rpc", TALLY, "--seed", "1.5"], /whole number/],
    [["rpc", TALLY, "--options", "[]"], /JSON object/],
    [["rpc", TALLY, "--options", '{"frm": 1}'], /Did you mean "from"/],
    [["rpc", TALLY, "--mods", "nowhere"], /no folder nowhere/],
    [["replay", `${TALLY}/game.yaml`], /not a replay/],
    [["serve", "sokoban", "--token=t", `--port=${taken.addr.port}`], /Cannot listen/],
  ];
  for (const [args, message] of mistakes) {
    const { code, lines, stderr } = await run(args);
    match(stderr, message);
    deepStrictEqual([code, lines, /^\s+at /m.test(stderr)], [1, [], false]);
  }
});

Deno.test("a flag wins over its variable, and a variable over the default", async () => {
  const env = { TICKWRIGHT_SEED: "3", TICKWRIGHT_OPTIONS: '{"from": 9}', TICKWRIGHT_MODS: "" };
  await using client = new Stdio([TALLY, "--seed", "4"], { env });
  deepStrictEqual((await client.call("replay.get")).start, { seed: 4, options: { from: 9 } });
});

Deno.test("play hands its address to the system's opener", async () => {
  const opener =
    `#!/bin/sh\nprintf %s "$1" > "$0.tmp" && /bin/mv "$0.tmp" "$TICKWRIGHT_SAVES/opened"\n`;
  using folder = scratch({ ...GAME, "bin/xdg-open": opener, "bin/open": opener });
  for (const name of ["xdg-open", "open"]) Deno.chmodSync(`${folder.path}/bin/${name}`, 0o755);
  const env = { PATH: `${folder.path}/bin`, TICKWRIGHT_SAVES: "saves", LD_LIBRARY_PATH: "lib" };
  await using game = new Process(["play", "game", "--port=0"], { cwd: folder.path, env });
  const address = await game.line();
  await until(() => existsSync(`${folder.path}/saves/opened`));
  strictEqual(Deno.readTextFileSync(`${folder.path}/saves/opened`), address);
  ok(!(await game.end("SIGTERM")).stderr);
});
