/** Needs PostgreSQL, so only `deno task test:postgres` runs it. */
import { deepEqual, equal, ok } from "node:assert/strict";
import { until } from "../cli/process.ts";
import { newDatabase } from "../support/hub.ts";
import { runHub } from "./process.ts";
import { engine, join, win } from "./race.ts";

Deno.test("two processes that start together share accounts, saves and lobbies, and a match lives on one", async () => {
  await using stack = new AsyncDisposableStack();
  const database = await newDatabase();
  const [one, two] = await Promise.all([1, 2].map(async () => stack.use(await runHub(database))));
  const [ann, bob] = [await one.guest("Ann"), await two.guest("Bob")];

  await Promise.all(
    [one, two].map((it) => it.as(ann.token).get("PUT /api/saves/race/main", it.address)),
  );
  equal((await ann.get("GET /api/saves")).length, 2);

  const seek = (player) => player.get("POST /api/matchmaking", { game: "race", seats: 2 });
  const [hers, his] = await Promise.all([ann, bob].map(seek));
  equal(hers.id, his.id);
  using first = await join(hers.invite, ann);
  using second = await join(his.invite, bob);
  const { port } = new URL(first.socket);
  equal(new URL(second.socket).port, port);
  const [home, other] = one.address.endsWith(`:${port}`) ? [one, two] : [two, one];
  const loads = [home, other].map(async (it) => (await it.nobody.get("GET /health")).matches);
  deepEqual(await Promise.all(loads), [1, 0]);

  await win(first, second);
  await until(async () => (await other.nobody.get(`GET /api/matches/${his.id}`)).phase === "over");
  await home.end("SIGKILL");
  const replay = await other.nobody.get(`GET /api/matches/${his.id}/replay`);
  equal((await engine.replay(replay)).hash(), second.world.hash());
  ok((await other.as(ann.token).get("POST /api/lobbies", { game: "race" })).invite);
});
