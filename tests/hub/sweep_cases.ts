import { deepEqual, equal, ok } from "node:assert/strict";
import { eq, like } from "drizzle-orm";
import { entry, match, member, user } from "../../hub/db/schema.ts";
import { TOP } from "../../hub/ranking/boards.ts";
import { sweep } from "../../hub/sweep.ts";
import { ranked } from "./race.ts";
import { changing, guest, hub, nobody, refused } from "./shared.ts";

Deno.test("the oldest replays of matches make room, and the matches still count", async () => {
  const ann = await guest();
  const [ids, replay] = [["oldest", "older", "old"], JSON.stringify("x".repeat(98))];
  const over = { game: "race", title: "", kind: "public", node: "", host: ann.id, phase: "over" };
  const played = { identity: ann.id, userId: ann.id, invitedAt: 0, played: true };
  await hub.db.delete(match).where(eq(match.phase, "over"));
  await hub.db.insert(match)
    .values(ids.map((id, createdAt) => ({ ...over, id, seats: 2, seconds: 9, createdAt, replay })));
  await hub.db.insert(member).values({ ...played, match: "older" });
  using _little = changing(hub.limits, { keptReplayBytes: 199 });
  await sweep(hub);
  deepEqual((await nobody.get("GET /api/matches")).map(({ id }) => id), ["old"]);
  await refused(nobody.ask("GET /join/older"), 410, /no longer kept/);
  await refused(nobody.ask("GET /join/oldest"), 404);
  equal((await nobody.get(`GET /api/players/${ann.id}`)).games[0].matches, 1);
});

Deno.test("a place that falls off its board stays, and loses its replay", async () => {
  const ann = await guest();
  await (await ranked(ann, 1)).submit();
  const ids = Array.from({ length: TOP }, (_, i) => `better-${i}`);
  const better = { game: "race", category: "laps", score: 99, merit: 99, note: "", seconds: 1 };
  const times = { createdAt: new Date(), updatedAt: new Date() };
  await hub.db.insert(user).values(ids.map((id) => ({ id, name: id, email: id, ...times })));
  await hub.db.insert(entry)
    .values(ids.map((userId, date) => ({ ...better, userId, date, replay: "{}" })));
  await sweep(hub);
  const [{ entries }] = await ann.get("GET /api/games/race/boards");
  deepEqual(entries.slice(TOP - 1).map(({ hasReplay }) => hasReplay), [true, false]);
  await refused(nobody.ask(`GET /api/games/race/boards/laps/${ann.id}/replay`), 410, /first 100/);
  ok(!(await ann.get("GET /leaderboards")).includes(`${ann.id}%2Freplay`));
  await hub.db.delete(user).where(like(user.id, "better-%"));
});

Deno.test("the account page gives sizes in the units of the limits", async () => {
  const ann = await guest();
  await ann.get("PUT /api/saves/race/main", "x".repeat(1536));
  ok((await ann.get("GET /account")).includes("1 of 100 saves, 1.5 KiB of 64 MiB"));
});
