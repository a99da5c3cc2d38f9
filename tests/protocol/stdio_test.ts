import { deepStrictEqual, match, ok, strictEqual } from "node:assert/strict";
import { join } from "node:path";
import { Process, run, scratch, spawnRaw, TALLY } from "../cli/process.ts";
import { request, Stdio } from "./clients.ts";

const FOR_EVER = { ticks: 10 ** 12 };

Deno.test("lines may have a BOM, CRLF, gaps and no last newline, but must be UTF-8", async () => {
  const process = new Process(["rpc", TALLY]);
  await process.write(`\ufeff${request(1, "count.add")}\r\n\r\n  \n`);
  await process.write(Uint8Array.of(34, 0xff, 34, 10));
  await process.write(request(2, "count.add"));
  const { code, lines, stderr } = await process.end();
  const answers = lines.map((line) => JSON.parse(line)).map((it) => it.result ?? it.error.code);
  deepStrictEqual([code, answers, stderr], [0, [1, -32700, 2], ""]);
});

Deno.test("a script is answered in order, however long a step takes", async () => {
  const script = [request(1, "world.step", { ticks: 300_000 }), request(2, "world.status")];
  using folder = scratch({ "script.jsonl": script.join("\n") });
  const { code, lines } = await run(["rpc", TALLY, "--script", join(folder.path, "script.jsonl")]);
  deepStrictEqual([code, lines.map((line) => JSON.parse(line).result.tick)], [0, [
    300_000,
    300_000,
  ]]);
});

Deno.test("a cancelled step answers with the tick it reached", async () => {
  await using client = new Stdio();
  await client.send(request("long", "world.step", FOR_EVER));
  await client.send(request("behind", "world.status"));
  deepStrictEqual(await client.call("rpc.cancel", { id: "other" }), { cancelled: false });
  deepStrictEqual(await client.call("rpc.cancel", { id: "long" }), { cancelled: true });
  const [step, status] = [await client.reply(), await client.reply()];
  ok(step.result.cancelled && step.result.tick > 0);
  strictEqual(status.result.tick, step.result.tick);
  strictEqual((await client.call("world.step")).tick, step.result.tick + 1);
});

Deno.test("an engine whose client has died stops stepping and ends quietly", async () => {
  const child = spawnRaw(["rpc", TALLY]);
  await new Blob([request(1, "world.step", FOR_EVER), "\n"]).stream().pipeTo(child.stdin);
  await child.stdout.cancel();
  strictEqual(await new Response(child.stderr).text(), "");
  strictEqual((await child.status).code, 0);
});

Deno.test("a mod's log goes to stderr once, and cannot control the terminal", async () => {
  await using client = new Stdio();
  for (let i = 0; i < 3; i++) await client.call("count.say", { text: "\x1b[2Jhello" });
  const { lines, stderr } = await client.process.end();
  deepStrictEqual(lines, []);
  match(stderr, /^tick 0: \[count\] \\u001b\[2Jhello\n$/);
});
