import { deepEqual, equal, match, rejects } from "node:assert/strict";
import { existsSync } from "node:fs";
import { run, scratch } from "../cli/process.ts";
import { request, Stdio } from "../protocol/clients.ts";
import { houseFiles, PIT, WELL } from "./games.ts";

Deno.test("solve prints its steps, writes a replay, and has an exit code for each answer", async () => {
  using folder = scratch(houseFiles({ triggers: { ...WELL, ...PIT } }));
  const launch = { cwd: folder.path };
  const won = await run(["solve", ".", "-o", "win.json"], launch);
  deepEqual([won.code, won.lines[0]], [0, "Won in 9 steps, the fewest possible."]);
  match(won.lines[1], /1\. Move down ×2/);
  match(won.stderr, /within 200,000 states and 60 seconds[^]*a second/);
  equal((await run(["replay", "win.json", "--game", "."], launch)).code, 0);
  for (const [code, ...flags] of [[2, "--ignore-losses"], [3, "--dead-ends"], [4, "--states=3"]]) {
    equal((await run(["solve", ".", ...flags], launch)).code, code);
  }
});

Deno.test("a misspelt name under solve is an error with its line", async () => {
  using folder = scratch(houseFiles({ solve: { skip: ["player.mvoe"] } }));
  const { code, stderr } = await run(["check", "."], { cwd: folder.path });
  equal(code, 1);
  match(stderr, /game.yaml:\d+:\d+ .*Did you mean "player.move"/);
});

Deno.test("check --play names a trusted mod that hides state, and writes a replay", async () => {
  using folder = scratch({
    ...houseFiles(),
    "mods/hoard/mod.yaml": "{ id: hoard, version: 1.0.0 }",
    "mods/hoard/main.js": `const counter = (n) => (ctx) => { ctx.state.n = ++n; };
      export default { state: { n: 0 }, systems: [{ every: 40, run: counter(0) }] };`,
  });
  const check = (...flags) =>
    run(["check", ".", "--play", "--ticks=100", ...flags], { cwd: folder.path });
  const file = `${folder.path}/check.replay.json`;
  deepEqual([(await check()).code, existsSync(file)], [0, false]);
  const { code, lines } = await check("--trust=hoard");
  equal(code, 1);
  match(lines.join("\n"), /Desync at tick 40, from seed 0:\n.*mod "hoard"/);
  equal(JSON.parse(Deno.readTextFileSync(file)).tick, 40);
});

Deno.test("world.solve searches the world as edited, changes nothing, and can be cancelled", async () => {
  using folder = scratch(houseFiles());
  await using client = new Stdio([folder.path]);
  equal((await client.call("world.solve", { deadEnds: true })).verdict, "no-dead-end");
  await client.call("content.put", { kind: "trigger", id: "well", value: WELL.well });
  const hash = await client.call("world.hash");
  equal((await client.call("world.solve", { deadEnds: true })).verdict, "dead-end");
  await rejects(client.call("world.solve", { plan: { guide: "no.such" } }), { code: -32602 });

  const endless = { deadEnds: true, plan: { state: { expressions: ["tick"] }, wait: [1] } };
  equal((await client.call("world.solve", { ...endless, seconds: 0.05 })).stopped, "seconds");
  await client.send(request(1, "world.solve", endless));
  await client.send(request(2, "rpc.cancel", { id: 1 }));
  const replies = [await client.reply(), await client.reply()];
  equal(replies.find(({ id }) => id === 1).result.stopped, "cancelled");
  equal(await client.call("world.hash"), hash);

  const { steps } = await client.call("world.solve");
  for (const { method, params } of steps) await client.call(method, params);
  equal((await client.call("world.status")).outcome, "won");
});
