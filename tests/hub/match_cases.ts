import { deepEqual, equal, match, notEqual, ok } from "node:assert/strict";
import { heartbeat } from "../../hub/matches/nodes.ts";
import { until } from "../cli/process.ts";
import { engine, inPhase, join, win } from "./race.ts";
import { as, changing, clock, guest, hub, nobody, refused, served } from "./shared.ts";

const idsIn = async (who, path) => (await who.get(`GET ${path}`)).map(({ id }) => id);

Deno.test("a private match is played by invite, kept as a replay and counted in statistics", async () => {
  // An earlier case may have moved the clock on, and swept this process off the record.
  await heartbeat(hub, served.address);
  const ann = await guest("Ann");
  const { id, invite } = await ann.get("POST /api/lobbies", { game: "race", seats: 2, seed: 5 });
  const opensAt = async () =>
    decodeURIComponent((await nobody.ask(`GET ${invite}`)).headers.get("location"));
  equal(await opensAt(), `/play/race/#match=/join/${id}`);
  ok(
    !(await idsIn(nobody, "/api/lobbies")).includes(id) &&
      !(await nobody.get("GET /lobbies")).includes(id),
  );
  deepEqual(await idsIn(ann, "/api/lobbies?mine"), [id]);

  using host = await join(invite, ann);
  using stranger = await join(invite, { name: "Bob" });
  using late = await join(invite, { name: "Cy" });
  host.direct({ type: "resume" });
  await win(host, stranger, late);
  await until(async () => (await nobody.get(`GET /api/matches/${id}`)).phase === "over");
  const { scores } = await nobody.get(`GET /api/matches/${id}`);
  deepEqual(scores.map(({ name, score, won }) => [name, score, won]), [["Ann", 3, true], [
    "Bob",
    0,
    false,
  ]]);
  const replay = await nobody.get(`GET /api/matches/${id}/replay`);
  deepEqual([replay.start.seed, (await engine.replay(replay)).hash()], [5, stranger.world.hash()]);
  equal(await opensAt(), `/play/race/#replay=/api/matches/${id}/replay`);
  await refused(nobody.ask(`POST ${invite}`), 410, /over/);
  deepEqual([await idsIn(ann, "/api/matches?mine"), await idsIn(nobody, "/api/matches")], [
    [id],
    [],
  ]);
  const [{ matches, wins, seconds }] = (await nobody.get(`GET /api/players/${ann.id}`)).games;
  deepEqual([matches, wins, seconds > 0], [1, 1, true]);
});

Deno.test("matchmaking fills one lobby before it opens another, and a full one begins", async () => {
  const players = [await guest(), await guest(), await guest()];
  const seek = (player) => player.get("POST /api/matchmaking", { game: "race", seats: 2 });
  const [first, second] = await Promise.all(players.slice(0, 2).map(seek));
  deepEqual([second.id, (await seek(players[1])).id], [first.id, first.id]);
  notEqual((await seek(players[2])).id, first.id);
  ok((await idsIn(nobody, "/api/lobbies?game=race")).includes(first.id));
  using one = await join(first.invite, players[0]);
  using _two = await join(first.invite, players[1]);
  await inPhase(one, "playing");
});

Deno.test("a matchmade lobby of two begins without the rest after a wait", async () => {
  using _brief = changing(hub.limits, { gatherMs: 1 });
  const [ann, bob] = [await guest(), await guest()];
  const { invite, seats } = await ann.get("POST /api/matchmaking", { game: "race" });
  using one = await join(invite, ann);
  using _two = await join(invite, bob);
  await inPhase(one, "playing");
  equal(seats, 4);
});

Deno.test("a matchmade lobby still fills and begins when its first player has left", async () => {
  const ann = await guest();
  const { invite } = await ann.get("POST /api/matchmaking", { game: "race", seats: 3 });
  (await join(invite, ann)).leave();
  using one = await join(invite, {});
  await one.until(() => !one.condition.match.members[0].connected);
  using _two = await join(invite, {});
  using three = await join(invite, {});
  equal(three.condition.match.members.at(-1).actor, "player");
  await inPhase(one, "playing");
});

Deno.test("a lobby that never began is no match in the lists or the statistics", async () => {
  const ann = await guest();
  const { id, invite } = await ann.get("POST /api/lobbies", { game: "race" });
  using host = await join(invite, ann);
  host.direct({ type: "end" });
  await until(async () => (await nobody.get(`GET /api/matches/${id}`)).phase === "over");
  await refused(nobody.ask(`GET ${invite}`), 410, /never began/);
  deepEqual((await nobody.get(`GET /api/players/${ann.id}`)).games, []);
});

Deno.test("a ticket is for one match, and expires", async () => {
  const ann = await guest();
  const open = () => ann.get("POST /api/lobbies", { game: "race" });
  const [one, other] = [await open(), await open()];
  const ticket = async () => (await ann.get(`POST ${one.invite}`)).socket.replace("ws", "http");
  await refused(nobody.ask(`GET ${await ticket()}`), 426);
  await refused(nobody.ask(`GET ${(await ticket()).replace(one.id, other.id)}`), 401);
  await refused(nobody.ask(`GET ${await ticket()}x`), 401);
  await refused(as("stale").ask(`POST ${one.invite}`), 401);
  await refused(nobody.ask("POST /join/nothing"), 404, /no such match/);
  using _earlier = changing(clock, { ahead: -25 * 3_600_000 });
  await refused(nobody.ask(`GET ${await ticket()}`), 401);
});

Deno.test("a lobby that cannot be is refused with the reason", async () => {
  const ann = await guest();
  const open = (wish) => ann.ask("POST /api/lobbies", { game: "race", ...wish });
  await refused(nobody.ask("POST /api/lobbies", { game: "race" }), 401);
  await refused(open({ game: "rase" }), 404, /Did you mean "race"/);
  await refused(open({ seats: 5 }), 400, /at most 4/);
  await refused(open({ seats: 0 }), 400, /seats: expected at least 1, found 0/);
  await refused(open({ title: "x".repeat(41) }), 400, /at most 40 characters, found 41/);
  for (const title of [" ", "\u200b", "\u3164"]) await refused(open({ title }), 400, /can be seen/);
  await refused(open({ options: { uphill: true } }), 400, /uphill/);
  await refused(open({ pubic: true }), 400, /pubic/);
  using _one = changing(hub.limits, { matchesEach: 1 });
  match((await open({ options: { downhill: true } })).body.invite, /\/join\/[0-9a-f]{32}$/);
  await refused(open({}), 409, /hosting 1 matches/);
  using _none = changing(hub.limits, { matches: 0, matchesEach: 5 });
  await refused(open({}), 503, /no room/);
});
