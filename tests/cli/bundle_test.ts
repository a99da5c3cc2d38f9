import { deepStrictEqual, ok, strictEqual } from "node:assert/strict";
import { Agent } from "../agents/agent.ts";
import { Stdio } from "../protocol/clients.ts";
import { bundleInto, CHECKOUT, Process, ROOT, run, scratch, TALLY } from "./process.ts";

Deno.test("the bundled entry runs games, mods, MCP and the viewer with no checkout or cache", async () => {
  using folder = scratch();
  await bundleInto(folder.path);
  ok(!Deno.readTextFileSync(`${folder.path}/tickwright.js`).includes(ROOT));
  ok(!Deno.readTextFileSync(`${folder.path}/tickwright.js`).includes("initStrudel"));

  const flags = JSON.parse(Deno.readTextFileSync(`${folder.path}/flags.json`));
  const launch = {
    entry: ["run", "--cached-only", ...flags, "tickwright.js"],
    cwd: folder.path,
    env: { DENO_DIR: `${folder.path}/empty`, TICKWRIGHT_SAVES: "saves" },
  };
  ok(!Deno.readTextFileSync(`${folder.path}/tickwright.js`).includes("drizzle:entityKind"));
  const hub = await run(["hub"], launch);
  ok(hub.code === 1 && hub.stderr.includes("deno task tickwright hub"), hub.stderr);

  const args = ["farm", "--mods", `${TALLY}/mods`];
  await using bundled = new Stdio(args, launch);
  await using checkout = new Stdio(args, { entry: CHECKOUT });
  for (const client of [bundled, checkout]) {
    await client.call("count.add");
    await client.call("world.step", { ticks: 100 });
  }
  strictEqual(await bundled.call("world.hash"), await checkout.call("world.hash"));

  for (const command of [["new", "mod"], ["check"], ["test"]]) {
    const { code, stderr } = await run([...command, "fresh"], launch);
    deepStrictEqual([code, stderr], [0, ""]);
  }

  await using game = new Process(["play", "sokoban", "--no-open", "--port=0"], launch);
  const address = await game.line();
  const script = await fetch(new URL("main.js", address));
  ok((await script.text()).includes("world.subscribe"));

  for (const connect of [() => Agent.onHttp(address), () => Agent.onStdio(["sokoban"], launch)]) {
    await using agent = await connect();
    ok((await agent.use("manual", { page: "recipes/rpg" }))[0].startsWith("# An RPG"));
  }
});
