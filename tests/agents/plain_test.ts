import { deepEqual, equal, match, ok, throws } from "node:assert/strict";
import { decode } from "fast-png";
import { MAX_EVENTS } from "../../engine/sim/world.ts";
import { createEngine, readFolder } from "../../mod.ts";
import { Host } from "../../rpc/host.ts";
import { eventStream, MAX_STREAMS } from "../../rpc/transports/events.ts";
import { scratch, TALLY } from "../cli/process.ts";
import { bearer, served } from "./agent.ts";
import { example } from "../support/manual.ts";

async function readUntil(reader, pattern: RegExp): Promise<string> {
  const decoder = new TextDecoder();
  let text = "";
  while (!pattern.test(text)) {
    const { done, value } = await reader.read();
    ok(!done, text);
    text += decoder.decode(value, { stream: true });
  }
  return text;
}

Deno.test("plain HTTP serves the farm", async (t) => {
  await using server = await served("farm", "--paused", "--token=secret");
  const send = (method, path, body?, headers = {}) =>
    fetch(new URL(`/api/${path}`, server.author), {
      method,
      body,
      headers: { ...bearer(server.author), ...headers },
    });
  const get = async (path) => (await send("GET", path)).json();

  await t.step("the manual's curl lines work as written", async () => {
    using folder = scratch();
    const script = example("agents#plain-http", "sh");
    const local = script.replace("7420", new URL(server.author).port).replace(
      /^(curl -sN)/m,
      "exec $1",
    );
    const shell = new Deno.Command("sh", {
      args: ["-ec", local],
      cwd: folder.path,
      env: { no_proxy: "127.0.0.1" },
      stdout: "piped",
    }).spawn();
    const reader = shell.stdout.getReader();
    try {
      const lines = (await readUntil(reader, /event: start\n.*\n\n/)).split("\n");
      const [moved, count, state, ...puts] = lines.slice(0, 5).map((line) => JSON.parse(line));
      ok(moved.events.some(({ type }) => type === "playerMove"));
      deepEqual([count, state.tick, state.state.game.outcome], [1, 0, null]);
      deepEqual(puts.map(({ error }) => error), [undefined, undefined]);
      ok(decode(Deno.readFileSync(`${folder.path}/frame.png`)).width >= 640);
      equal((await get("content/item/pebble")).name, "Pebble");
      ok((await get("content/item")).includes("feather"));
      await (await send("POST", "call/time.sleep")).text();
      await readUntil(reader, /^data: \{.*"type":"dayStart"/m);
    } finally {
      shell.kill();
      await Promise.all([reader.cancel(), shell.status]);
    }
  });

  await t.step(
    "each mistake has its status, and neither it nor a GET changes anything",
    async () => {
      const before = await get("call/world.hash");
      const player = bearer(server.player);
      for (
        const [status, ...request] of [
          [200, "GET", "frame.txt", undefined, player],
          [200, "GET", "state/time?token=secret", undefined, { authorization: "" }],
          [200, "HEAD", "events"],
          [400, "POST", "call/player.move", "{"],
          [400, "POST", "call/player.move", "[]"],
          [400, "GET", "frame.png?scale=big"],
          [400, "GET", "events?world=w9"],
          [400, "PUT", "content/item/x", "name: [\n"],
          [401, "POST", "call/time.sleep?token=secret", "", { authorization: "" }],
          [401, "GET", "events", undefined, { authorization: "Bearer wrong" }],
          [403, "GET", "state", undefined, { origin: "http://127.0.0.1:1" }],
          [403, "POST", "call/item.give", '{"item":"egg"}', player],
          [403, "POST", "content/item/x", "name: X", player],
          [403, "POST", "content", "item: { x: { name: X } }", player],
          [404, "POST", "call/time.slep"],
          [404, "GET", "nothing"],
          [405, "GET", "call/time.sleep"],
          [405, "HEAD", "call/time.sleep"],
          [405, "DELETE", "state"],
          [409, "POST", "call/shop.buy", '{"item":"turnip"}'],
        ]
      ) {
        const response = await send(...request);
        equal(response.status, status, `${request}: ${await response.text()}`);
      }
      equal(await get("call/world.hash"), before);
    },
  );

  await t.step("content with one mistake is refused whole", async () => {
    const response = await send("POST", "content", "item: { a1: { name: A }, a2: { nmae: B } }");
    ok([400, 409].includes(response.status));
    match((await response.json()).error.message, /nmae/);
    ok(!(await get("content/item")).includes("a1"));
  });

  await t.step("text in an address stays text", async () => {
    equal(await get("call/text.translate?text=007&language=de"), "007");
    equal(await get("call/text.translate?text=true&language=de"), "true");
  });

  await t.step("a stream ends with its world", async () => {
    const { result: { world } } = await (await send("POST", "call/world.fork")).json();
    const stream = await send("GET", `events?world=${world}`);
    await (await send("POST", `call/world.close?world=${world}`)).text();
    match(await stream.text(), /^event: start\n/);
  });
});

async function tallyHost() {
  const engine = await createEngine({ game: readFolder(TALLY) });
  const onError = (error) => Promise.reject(error);
  return new Host({ engine, world: engine.createWorld({ log: false }), storage: null, onError });
}

Deno.test("a subscriber that does not read is held back, and then told what it missed", async () => {
  const host = await tallyHost();
  const reader = eventStream(host, { role: "player", actor: "ann" }, {}).getReader();
  const sent = 4 * MAX_EVENTS;
  for (let i = 1; i <= sent; i++) {
    host.worlds.main.call("message.show", { text: `${i}` });
    if (i % 1000 === 0) await new Promise((resume) => setTimeout(resume, 5));
  }
  const text = await readUntil(reader, new RegExp(`"${sent}".*\n\n$`));
  await reader.cancel();
  const { dropped } = JSON.parse(text.match(/^event: resync\ndata: (.*)/m)[1]);
  const received = text.match(/"type":"message"/g).length;
  ok(received < 2 * MAX_EVENTS);
  equal(received + dropped, sent);
});

Deno.test("a token has only so many streams, and a closed one makes room", async () => {
  const [host, access] = [await tallyHost(), { role: "player", actor: "ann" }];
  const streams = Array.from({ length: MAX_STREAMS }, () => eventStream(host, access, {}));
  throws(() => eventStream(host, access, {}), /At most 64/);
  for (const stream of streams) await stream.cancel();
  await eventStream(host, access, {}).cancel();
});
