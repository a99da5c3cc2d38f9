import {
  deepStrictEqual,
  match,
  notStrictEqual,
  ok,
  rejects,
  strictEqual,
} from "node:assert/strict";
import { MAX_BATCH, MAX_CHECKPOINTS, MAX_WORLDS } from "../../rpc/limits.ts";
import { request, Stdio } from "./clients.ts";

Deno.test("over one connection", async (test) => {
  await using client = new Stdio();
  const call = client.call.bind(client);
  const total = async (world?: string): Promise<number> =>
    (await call("world.state", { plugin: "count", world })).total;

  await test.step("each kind of failure has its code", async () => {
    const reason = "The total only goes up.";
    await rejects(call("count.add", { amount: -1 }), { code: -32001, data: { reason } });
    await rejects(call("count.crash"), { code: -32002, data: { mod: "count" } });
    await rejects(call("count.ad"), { code: -32601, message: /Did you mean "count.add"/ });
    for (
      const params of [{ tick: 1 }, { ticks: -1 }, { world: "w0" }, { world: 1 }, { actor: "x" }]
    ) {
      await rejects(call("world.step", params), { code: -32602 });
    }
    await rejects(call("world.hash", { extra: 1 }), { code: -32602 });
    await rejects(call("world.create", { snapshot: {} }), { code: -32001 });
    await rejects(call("world.close"), { code: -32001 });
  });

  await test.step("a fork and a snapshot start alike and go their own ways", async () => {
    const { world } = await call("world.create", { seed: 7, options: { from: 10 } });
    await call("count.add", { world });
    const snapshot = await call("world.snapshot", { world });
    for (
      const copy of [await call("world.fork", { world }), await call("world.create", { snapshot })]
    ) {
      strictEqual(await call("world.hash", copy), await call("world.hash", { world }));
      await call("count.add", copy);
      deepStrictEqual([await total(world), await total(copy.world)], [11, 12]);
      await call("world.close", copy);
    }
    deepStrictEqual(await call("world.list"), ["main", world]);
  });

  await test.step("a reset keeps the world's seed and options unless given others", async () => {
    const made = await call("world.create", { seed: 7, options: { from: 10 } });
    const start = await call("world.hash", made);
    await call("world.step", { ...made, ticks: 5 });
    await call("world.reset", made);
    strictEqual(await call("world.hash", made), start);
    await call("world.reset", { ...made, seed: 8 });
    notStrictEqual(await call("world.hash", made), start);
  });

  await test.step("a checkpoint can be restored until it is released", async () => {
    const before = await call("world.hash");
    const held = await call("world.checkpoint");
    await call("count.add");
    await call("world.restore", held);
    strictEqual(await call("world.hash"), before);
    await call("world.release", held);
    await rejects(call("world.restore", held), { code: -32602 });
  });

  await test.step("entities come in pages", async () => {
    const { world } = await call("world.create");
    for (const actor of ["ann", "bob", "ann"]) await call("count.add", { world, actor });
    const first = await call("world.query", { world, components: ["mark"], limit: 2 });
    deepStrictEqual(first.entities[1], { id: 2, components: { "count:mark": { by: "bob" } } });
    const last = await call("world.query", { world, after: first.next });
    deepStrictEqual([last.entities.length, last.next], [1, null]);
  });

  await test.step("content can be listed, put and got, and assets fetched", async () => {
    const beep = { kind: "sound", id: "beep" };
    ok((await call("content.list")).includes("sound"));
    await rejects(call("content.get", beep), { code: -32602 });
    await call("content.put", { ...beep, value: { notes: [{}] } });
    deepStrictEqual(await call("content.list", { kind: "sound" }), ["beep"]);
    strictEqual((await call("content.get", beep)).gain, 1);
    strictEqual((await call("content.schema", { kind: "sound" })).type, "object");
    strictEqual(atob((await call("asset.get", { path: "assets/note.txt" })).base64), "hello");
    await rejects(call("asset.get", { path: "assets/../game.yaml" }), { code: -32602 });
  });

  await test.step("rpc.discover describes host and mod methods alike", async () => {
    const document = await call("rpc.discover");
    match(document.openrpc, /^1\.3\./);
    ok(!/x-optional|"format"|https?:/.test(JSON.stringify(document)));
    const names = (list: { name: string }[]): string[] => list.map(({ name }) => name);
    for (const { name, params, description, paramStructure } of document.methods) {
      ok(description, name);
      strictEqual(paramStructure, "by-name");
      deepStrictEqual(names(params).slice(-2), ["world", "actor"]);
    }
    const add = document.methods[names(document.methods).indexOf("count.add")];
    deepStrictEqual([add["x-role"], add["x-kind"]], ["player", "command"]);
  });

  await test.step("a subscriber hears of events before the reply, until it leaves", async () => {
    const made = await call("world.create");
    deepStrictEqual(await call("world.subscribe", made), { tick: 0 });
    await call("count.add", made);
    await call("world.step", made);
    await call("world.unsubscribe", made);
    await call("count.add", made);
    const events = [{ type: "counted", tick: 0, actor: "ann", data: { total: 1 } }];
    deepStrictEqual(client.updates, [{ ...made, tick: 0, events }]);
  });

  await test.step("each cap is refused by name", async () => {
    const batch = async (count: number, method: string, params?: object) => {
      await client.send(`[${Array(count).fill(request(1, method, params))}]`);
      return [await client.reply()].flat().at(-1);
    };
    match((await batch(MAX_BATCH + 1, "world.hash")).error.message, /batch may hold/);
    const { world } = await call("world.create");
    for (let n = 0; n < MAX_CHECKPOINTS; n += MAX_BATCH) {
      await batch(MAX_BATCH, "world.checkpoint", { world });
    }
    await rejects(call("world.checkpoint"), { message: /checkpoints can be held/ });
    await call("world.close", { world });
    await call("world.checkpoint");
    match((await batch(MAX_WORLDS, "world.fork")).error.message, /worlds can be open/);

    const deep = "[".repeat(100_000) + "]".repeat(100_000);
    await client.send(`{"jsonrpc":"2.0","id":5,"method":"world.hash","params":{"a":${deep}}}`);
    const { id, error } = await client.reply();
    deepStrictEqual([id, /nesting/.test(error.message)], [5, true]);
    await client.send(`"${"x".repeat(2 ** 26)}"`);
    match((await client.reply()).error.message, /at most 64 MiB/);
    await call("world.status");
  });
});
