import { deepStrictEqual, strictEqual } from "node:assert/strict";
import { createEngine, definePlugin } from "../mod.ts";
import { Feed } from "./feed.ts";
import { Host } from "./host.ts";

Deno.test("a subscriber that falls behind gets one update, with the latest events", async () => {
  const noisy = definePlugin({
    id: "noisy",
    events: { ping: {} },
    systems: [{ run: (ctx) => ctx.emit("ping") }],
    stage: (ctx) => ({ place: `${ctx.tick}` }),
  });
  const engine = await createEngine({ plugins: [noisy] });
  const world = engine.createWorld();
  const storage = { list: () => [], read: () => undefined, write() {}, delete() {} };
  const sent: string[] = [];
  let behind = true;
  const feed = new Feed(new Host({ engine, world, storage, onError: console.error }), {
    send: (text) => sent.push(text),
    congested: () => behind,
  });
  feed.subscribe("main", "player", { scene: true });
  for (let i = 0; i < 25; i++) {
    world.step(1000);
    feed.reply(undefined);
  }
  behind = false;
  feed.reply(undefined);
  feed.close();

  strictEqual(sent.length, 1);
  const { patch, events, dropped } = JSON.parse(sent[0]).params;
  deepStrictEqual([patch, events.length, dropped], [{ stage: { place: "25000" } }, 10_000, 15_000]);
});
