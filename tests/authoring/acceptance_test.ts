import { deepEqual, equal, match, ok, rejects } from "node:assert/strict";
import { join } from "node:path";
import { decode } from "fast-png";
import { parse } from "yaml";
import { Agent } from "../agents/agent.ts";
import { run, scratch } from "../cli/process.ts";
import { Stdio } from "../protocol/clients.ts";
import { example } from "../support/manual.ts";
import { ONE_WAY_VAULT, PUZZLE, SOLUTION, YARD } from "./puzzle.ts";

Deno.test("an agent builds a two-room puzzle from an empty game", async (t) => {
  using folder = scratch();
  const [games, saves] = ["games", "saves"].map((name) => join(folder.path, name));
  const game = join(games, "vault");
  await using agent = await Agent.onStdio(["doorkey", "--games", games, "--saves", saves]);

  await t.step("it makes the game, and is told how to mend a mistake", async () => {
    await agent.use("game_create", { name: "vault" });
    deepEqual(await agent.call("content.list", { kind: "entity" }), []);
    const oneRoom = { ...PUZZLE, map: { yard: YARD } };
    await rejects(agent.use("content_edit", { put: oneRoom }), /unknown map "vault"/);
    await agent.use("content_edit", { put: PUZZLE });
  });

  await t.step("it looks at it", async () => {
    match((await agent.use("look"))[0], /hero at 1,2[^]*Go to the key/);
    const { content: [image] } = await agent.callTool({ name: "render_frame" });
    const { data, width } = decode(Uint8Array.fromBase64(image.data));
    ok(width >= 9 * 16 && new Set(data).size > 30);
  });

  await t.step("it plays to a win", async () => {
    for (const [method, params] of SOLUTION) await agent.use(method.replace(".", "_"), params);
    equal((await agent.call("world.status")).outcome, "won");
  });

  await t.step("it writes it to disk, where it passes check and is won afresh", async () => {
    deepEqual((await agent.call("content.write")).files, ["game.yaml", "content/map.yaml"]);
    match((await run(["check", game])).lines.join(), /no errors, 0 warnings/);
    await using fresh = new Stdio([game, "--saves", saves]);
    for (const [method, params] of SOLUTION) await fresh.call(method, params);
    equal((await fresh.call("world.status")).outcome, "won");
  });

  await t.step("solve finds no dead end in it, and finds the one in a variant", async () => {
    const original = await run(["solve", game, "--dead-ends"]);
    equal(original.code, 0, original.lines.join("\n"));
    match(original.lines.join("\n"), /no dead end/i);
    await agent.use("content_put", { kind: "map", id: "vault", value: ONE_WAY_VAULT });
    await agent.use("content_write");
    const variant = await run(["solve", game, "--dead-ends"]);
    equal(variant.code, 2);
    match(variant.lines.join("\n"), /dead end after 3 steps[^]*Move right/);
  });

  await t.step("the manual's three calls make a puzzle that can be won", async () => {
    const calls = example("agents#build-a-game-while-it-runs", "yaml").replace("vault", "other");
    for (const call of parse(calls)) await agent.call(...Object.entries(call)[0]);
    match(Deno.readTextFileSync(join(games, "other/content/map.yaml")), /treasure/);
    equal((await agent.call("world.solve")).verdict, "won");
  });
});
