import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { backOff, Link, Offline } from "./link.ts";
import type { Listener } from "./transport.ts";
import { tokenIn } from "./websocket.ts";

function connect() {
  const listeners: Listener[] = [];
  const sent: { id: number; method: string }[] = [];
  const heard: string[] = [];
  const link = new Link((listener) => {
    listeners.push(listener);
    return { send: (message) => sent.push(message as never), close: () => listener.closed("lost") };
  }, {
    state: (state) => heard.push(state),
    scene: ({ title }, fresh) => heard.push(`${fresh ? "snapshot" : "patched"} ${title}`),
    event: ({ type }) => heard.push(type),
    failed: () => heard.push("failed"),
  });
  link.connect();
  const goLive = async (title: string) => {
    const listener = listeners.at(-1)!;
    listener.opened();
    listener.received({ jsonrpc: "2.0", id: sent.at(-1)!.id, result: { scene: { title } } });
    await sleep(0);
  };
  return { link, listeners, sent, heard, goLive };
}

Deno.test("an update patches the scene before its events are told", async () => {
  const { listeners, heard, goLive } = connect();
  await goLive("one");
  const params = { patch: { title: "two" }, events: [{ type: "sound", data: {} }] };
  listeners[0].received({ jsonrpc: "2.0", method: "world.update", params });
  assert.deepEqual(heard, ["snapshot one", "live", "patched two", "sound"]);
});

Deno.test("a lost connection drops input and comes back with a fresh snapshot", async () => {
  const { link, listeners, sent, heard, goLive } = connect();
  await goLive("one");
  const unanswered = link.request("before", {});
  listeners[0].closed("lost");
  await assert.rejects(unanswered, Offline);
  await assert.rejects(link.request("during", {}), Offline);
  await sleep(backOff(0) + 10);
  await goLive("two");
  assert.deepEqual(sent.map(({ method }) => method), [
    "world.subscribe",
    "before",
    "world.subscribe",
  ]);
  assert.deepEqual(heard.slice(2), ["reconnecting", "snapshot two", "live"]);
});

Deno.test("a refused connection is not tried again", async () => {
  const { listeners, heard } = connect();
  listeners[0].closed("refused");
  await sleep(backOff(0) + 10);
  assert.deepEqual([listeners.length, heard], [1, ["refused"]]);
});

Deno.test("the wait between attempts doubles up to a limit", () => {
  assert.deepEqual([0, 1, 2, 5000].map(backOff), [250, 500, 1000, 4000]);
});

Deno.test("an empty or garbled token counts as none", () => {
  assert.equal(tokenIn("#token=a-b_1"), "a-b_1");
  for (const hash of ["", "#token=", "#token=a%0Ab", "#token=…"]) {
    assert.equal(tokenIn(hash), undefined);
  }
});
