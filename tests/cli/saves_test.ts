import { deepStrictEqual, match, ok, rejects, strictEqual } from "node:assert/strict";
import { existsSync } from "node:fs";
import { Http, Socket, Stdio } from "../protocol/clients.ts";
import { Process, run, scratch, TALLY, until } from "./process.ts";

const playing = (
  saves: string,
  ...more: string[]
): string[] => ["play", TALLY, "--no-open", "--port=0", "--saves", saves, ...more];

Deno.test("saves on disk", async (test) => {
  using folder = scratch();
  const saves = `${folder.path}/saves`;
  await using client = new Stdio([TALLY, "--saves", saves]);

  await test.step("nothing is created until a save is written", async () => {
    deepStrictEqual(await client.call("save.list"), []);
    await rejects(client.call("save.load", { slot: "one" }), { code: -32001 });
    for (const slot of ["../up", "a/b", "", ".", "NUL", "com1", "a.b", "x".repeat(65)]) {
      await rejects(client.call("save.write", { slot }), { code: -32602 });
    }
    ok(!existsSync(saves));
  });

  await test.step("a save comes back, in any letter case", async () => {
    await client.call("world.step", { ticks: 4 });
    await client.call("save.write", { slot: "One" });
    await client.call("world.step");
    deepStrictEqual(await client.call("save.load", { slot: "ONE" }), { tick: 4, differences: [] });
    deepStrictEqual(await client.call("save.list"), ["one"]);
  });

  await test.step("a damaged or newer save is refused and left untouched", async () => {
    const good = Deno.readTextFileSync(`${saves}/tally/one.json`);
    const newer = JSON.stringify({ ...JSON.parse(good), version: 99 });
    for (const [text, message] of [[good.slice(0, 99), /damaged/], [newer, /newer/]] as const) {
      Deno.writeTextFileSync(`${saves}/tally/bad.json`, text);
      await rejects(client.call("save.load", { slot: "bad" }), { code: -32001, message });
      await rejects(client.call("save.write", { slot: "bad" }), { code: -32001, message });
      strictEqual(Deno.readTextFileSync(`${saves}/tally/bad.json`), text);
    }
    await client.call("save.delete", { slot: "bad" });
  });

  await test.step("what a crashed write left behind is cleared away", async () => {
    const stale = `${saves}/tally/.one.crashed.tmp`;
    Deno.writeTextFileSync(stale, "{");
    Deno.utimeSync(stale, 0, 0);
    await client.call("save.write", { slot: "one" });
    deepStrictEqual([...Deno.readDirSync(`${saves}/tally`)].map(({ name }) => name), ["one.json"]);
  });
});

Deno.test("play keeps progress", async (test) => {
  using folder = scratch();
  const saves = folder.path;
  const autosave = `${saves}/tally/autosave.json`;

  await test.step("time passes only while someone watches, and is saved when they leave", async () => {
    await using game = new Process(playing(saves, "--seed=5"));
    const address = await game.line();
    const script = new Http(address);
    strictEqual((await script.call("world.status")).tick, 0);
    {
      await using viewer = new Socket(address);
      await viewer.call("world.subscribe", { scene: true });
      await until(async () => (await viewer.call("world.status")).tick > 0);
    }
    await until(() => existsSync(autosave));

    const second = await run(playing(saves));
    deepStrictEqual([second.code, /already being played/.test(second.stderr)], [1, true]);
    await using other = new Stdio([TALLY, "--saves", saves]);
    await rejects(other.call("save.write", { slot: "autosave" }), { message: /in use/ });

    await script.call("count.add", { amount: 3 });
    strictEqual((await game.end("SIGINT")).code, 0);
  });

  await test.step("the next start resumes what was there at the signal", async () => {
    await using game = new Process(playing(saves));
    strictEqual(await new Http(await game.line()).call("count.add"), 4);
    match((await game.end("SIGTERM")).stderr, /^Resumed/);
  });

  await test.step("another seed starts over, and keeps the last game", async () => {
    const last = Deno.readTextFileSync(autosave);
    await using game = new Process(playing(saves, "--seed=6"));
    strictEqual(await new Http(await game.line()).call("count.add"), 1);
    match((await game.end("SIGTERM")).stderr, /--slot autosave-1/);
    strictEqual(Deno.readTextFileSync(`${saves}/tally/autosave-1.json`), last);
  });

  await test.step("a damaged autosave stops play, and --new sets it aside", async () => {
    Deno.writeTextFileSync(autosave, "{");
    const { code, stderr } = await run(playing(saves));
    deepStrictEqual([code, /damaged.*--new/s.test(stderr)], [1, true]);
    await using game = new Process(playing(saves, "--new"));
    await game.line();
    strictEqual(Deno.readTextFileSync(`${saves}/tally/autosave-2.json`), "{");
  });
});
