import { deepEqual, equal, match, ok } from "node:assert/strict";
import { connect } from "../../hub/db/database.ts";
import { replayOf } from "../../hub/matches/records.ts";
import { Process, scratch, until } from "../cli/process.ts";
import { Http } from "../protocol/clients.ts";
import { newDatabase } from "../support/hub.ts";
import { runHub } from "./process.ts";
import { engine, inPhase, join, RACE, ranked } from "./race.ts";

const textOf = (slot, n) => `${n} ${slot} `.repeat(10_000);

Deno.test("a hub's process keeps what it has acknowledged", async (t) => {
  await using stack = new AsyncDisposableStack();
  const database = stack.use(await newDatabase());
  let hub = stack.use(await runHub(database));
  const { token } = await hub.guest();

  await t.step("when it is killed in the middle of four streams of saves", async () => {
    const acknowledged = { a: 0, b: 0, c: 0, d: 0 };
    const writers = Object.keys(acknowledged).map(async (slot) => {
      for (let n = 1, revision = "none";; n++) {
        const request = [`PUT /api/saves/race/${slot}`, textOf(slot, n), { "if-match": revision }];
        const answer = await hub.as(token).ask(...request).catch(() => undefined);
        if (!answer) return;
        equal(answer.status, 200);
        [acknowledged[slot], revision] = [n, answer.body.revision];
      }
    });
    await until(() => Object.values(acknowledged).every((n) => n >= 4));
    await hub.end("SIGKILL");
    await Promise.all(writers);
    hub = stack.use(await runHub(database));
    for (const [slot, n] of Object.entries(acknowledged)) {
      // The write that was under way is there whole, or not at all.
      const text = await hub.as(token).get(`GET /api/saves/race/${slot}`);
      ok([textOf(slot, n), textOf(slot, n + 1)].includes(text), `${slot}: ${n}`);
    }
  });

  await t.step("and verifies a replay with no more permissions than it is given", async () => {
    equal((await (await ranked(hub.as(token), 1)).submit()).status, 200);
  });

  await t.step("and syncs with play --hub, as that starts and as it stops", async () => {
    using saves = scratch();
    const [ann, world] = [await hub.guest("Ann"), engine.createWorld()];
    world.call("lap.run");
    await ann.get("PUT /api/saves/race/autosave", world.save());
    const flags = ["--no-open", "--port=0", "--saves", saves.path, "--hub", hub.address];
    await using play = new Process(["play", RACE, ...flags, `--hub-token=${ann.token}`]);
    await new Http(await play.line()).call("lap.run");
    match((await play.end("SIGTERM")).stderr, /as Ann[^]*Resumed/);
    world.load(await ann.get("GET /api/saves/race/autosave"));
    equal(world.call("lap.mine"), 2);
  });

  await t.step("and, asked to stop, tells a match's players and keeps its replay", async () => {
    const { id, invite } = await hub.as(token).get("POST /api/lobbies", { game: "race" });
    using player = await join(invite, { token });
    player.direct({ type: "resume" });
    await inPhase(player, "playing");
    await until(() => player.turn > 22);
    const { code, stderr } = await hub.end("SIGTERM");
    deepEqual([code, stderr.trim().split("\n").length], [0, 1], stderr);
    await until(() => player.isClosed);
    match(player.condition.match.farewell, /The hub has stopped/);
    const { db } = stack.adopt(await connect(database.place, ok), (it) => it.close());
    ok((await engine.replay(JSON.parse(await replayOf(db, id)))).tick > 0);
  });
});
