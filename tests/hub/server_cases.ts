import { deepEqual, equal, match, ok, rejects } from "node:assert/strict";
import { get } from "node:http";
import { getTableConfig } from "drizzle-orm/pg-core";
import { sql } from "drizzle-orm";
import { secretOf } from "../../hub/accounts/secret.ts";
import journal from "../../hub/db/migrations/meta/_journal.json" with { type: "json" };
import * as schema from "../../hub/db/schema.ts";
import { Rates } from "../../hub/http/rates.ts";
import { enrol } from "../../hub/matches/nodes.ts";
import { changing, guest, hub, nobody, refused, served } from "./shared.ts";

Deno.test("the migrations are in order, and make the columns that the schema declares", async () => {
  ok(journal.entries.every(({ when }, i, all) => i === 0 || when > all[i - 1].when));
  const { rows } = await hub.db.execute(sql`
    select table_name || '.' || column_name || ' ' || (is_nullable = 'NO') as line
    from information_schema.columns where table_schema = 'public'`);
  const declared = Object.values(schema).map(getTableConfig)
    .flatMap(({ name, columns }) => columns.map((it) => `${name}.${it.name} ${it.notNull}`));
  deepEqual(rows.map(({ line }) => line).sort(), declared.sort());
});

Deno.test("the secret is made once and kept, and a short one or a second one is refused", async () => {
  match(hub.secret, /^[0-9a-f]{64}$/);
  equal(await secretOf(hub.db, undefined), hub.secret);
  await rejects(secretOf(hub.db, "secret"), /32 characters or more/);
  await rejects(
    enrol({ ...hub, node: "other", secret: "x".repeat(32) }, "", false),
    /different secret/,
  );
});

Deno.test("requests are limited by the address that the proxy saw, and the health route is not", async () => {
  using _tight = changing(hub, { rates: new Rates({ requests: { points: 1, duration: 600 } }) });
  const from = async (address) =>
    (await nobody.ask("GET /api/games", undefined, { "x-forwarded-for": address })).status;
  deepEqual([await from("192.0.2.1"), await from("a, 192.0.2.1"), await from("192.0.2.2")], [
    200,
    429,
    200,
  ]);
  deepEqual([
    await from("2001:db8::1"),
    await from("2001:db8:0:0:1::2"),
    await from("2001:db8:1::1"),
  ], [200, 429, 200]);
  using _direct = changing(hub, { proxies: 0 });
  deepEqual([await from("192.0.2.3"), await from("192.0.2.4")], [200, 429]);
  equal((await nobody.get("GET /health")).status, "ok");
});

Deno.test("each costly thing has a rate of its own", async () => {
  const ann = await guest();
  const { id } = await ann.get("POST /api/games/race/runs");
  for (
    const [name, who, ...request] of [
      ["guests", nobody, "POST /api/account"],
      ["passwords", nobody, "POST /api/session", { email: "a@example.com", password: "" }],
      ["uploadedBytes", ann, "PUT /api/saves/race/a", "text"],
      ["lobbies", ann, "POST /api/matchmaking", { game: "race" }],
      ["runs", ann, "POST /api/games/race/runs"],
      ["submissions", ann, `POST /api/runs/${id}/replay`, {}],
    ]
  ) {
    using _none = changing(hub, { rates: new Rates({ [name]: { points: 0, duration: 60 } }) });
    await refused(who.ask(...request), 429, /Try again in \d+ seconds/);
  }
});

Deno.test("a body that is too large, even in chunks, or is not JSON is refused", async () => {
  await refused(nobody.ask("POST /api/account", " ".repeat(16_385)), 413, /16384 bytes/);
  const body = ReadableStream.from([new Uint8Array(10_000), new Uint8Array(10_000)]);
  const chunked = await fetch(`${served.address}/api/account`, { method: "POST", body });
  match((await chunked.json()).error, /16384 bytes/);
  await refused(nobody.ask("POST /api/account", "{"), 400, /^Expected JSON/);
  await refused(nobody.ask("GET /api/players/a%00"), 400);
  equal((await nobody.get("POST /api/account", '\uFEFF{"name": " Ann "}\r\n')).name, "Ann");
});

Deno.test("a hub on loopback answers to no other name", async () => {
  const { statusCode } = await new Promise((resolve) =>
    get(
      `${served.address}/api/games`,
      { headers: { host: "example.com" } },
      (it) => resolve(it.resume()),
    )
  );
  equal(statusCode, 403);
});

Deno.test("a game's page and files are served, and not sent again while they are the same", async () => {
  match(await nobody.get("GET /play/race/"), /The game's page/);
  const { body, headers } = await nobody.ask("GET /play/race/game.json");
  ok(body.hub && "game.yaml" in body.game.files);
  const response = await fetch(`${served.address}/play/race/game.json`, {
    headers: { "if-none-match": headers.get("etag") },
  });
  equal(response.status, 304);
});
