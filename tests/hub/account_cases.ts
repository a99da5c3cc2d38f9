import { deepEqual, equal, match, ok } from "node:assert/strict";
import { eq } from "drizzle-orm";
import { save, session, user } from "../../hub/db/schema.ts";
import { sweep } from "../../hub/sweep.ts";
import { ranked } from "./race.ts";
import { as, changing, clock, guest, hub, nobody, refused } from "./shared.ts";

const password = "a long password";
const slotsOf = async (who) => (await who.get("GET /api/saves")).map(({ slot }) => slot);

Deno.test("a guest who links an email keeps everything, and a guest who signs in brings everything", async () => {
  const ann = await guest("Ann");
  await ann.get("PUT /api/saves/race/main", "first");
  await (await ranked(ann, 1)).submit();
  await refused(ann.ask("DELETE /api/session"), 409, /never sign in again/);
  await refused(
    ann.ask("POST /api/account/link", { email: "ann@example.com", password: "short" }),
    400,
    /password/,
  );
  await ann.get("POST /api/account/link", { email: " Ann@Example.com ", password });
  deepEqual(await ann.get("GET /api/account"), {
    id: ann.id,
    name: "Ann",
    email: "ann@example.com",
    formerly: [],
  });

  const [phone, login] = [await guest("Phone"), { email: "ANN@example.com", password }];
  await phone.get("PUT /api/saves/race/main", "second");
  await phone.get("PUT /api/saves/race/other", "third");
  await (await ranked(phone, 2)).submit();
  await refused(phone.ask("POST /api/account/link", login), 409, /has an account/);
  await refused(phone.ask("POST /api/session", { ...login, password: "a wrong one" }), 401);
  const { token, id, formerly } = await phone.get("POST /api/session", login);
  deepEqual([id, formerly], [ann.id, [phone.id]]);
  const again = as(token);
  const texts = (await slotsOf(again)).map((slot) => again.get(`GET /api/saves/race/${slot}`));
  deepEqual(await Promise.all(texts), ["first", "second", "third"]);
  const [{ runs, bests }] = (await nobody.get(`GET /api/players/${ann.id}`)).games;
  deepEqual([runs, bests.map(({ score }) => score)], [2, [2]]);
  await refused(phone.ask("GET /api/account"), 401);

  // Only a guest can be taken in.
  const other = await guest();
  await other.get("POST /api/account/absorb", { token });
  deepEqual(await slotsOf(other), []);
  await again.get("DELETE /api/session");
  await refused(again.ask("GET /api/account"), 401);
  await refused(nobody.ask("POST /api/session", { ...login, password: "one more" }), 401);
  const guess = await nobody.ask("POST /api/session", login);
  equal(guess.status, 429);
  ok(Number(guess.headers.get("retry-after")) > 0);
});

Deno.test("a new password signs out the other tokens, and deleting an account needs it", async () => {
  const bob = await guest();
  await bob.get("POST /api/account/link", { email: "bob@example.com", password });
  const bot = as((await bob.get("POST /api/account/token")).token);
  await bot.get("PUT /api/saves/race/main", "text");
  const change = { currentPassword: password, newPassword: "another password" };
  const renewed = as((await bob.get("POST /api/account/password", change)).token);
  await refused(bot.ask("GET /api/account"), 401);
  await refused(renewed.ask("DELETE /api/account", { password }), 400, /password/);
  await renewed.get("DELETE /api/account", { password: change.newPassword });
  equal(await hub.db.$count(save, eq(save.userId, bob.id)), 0);
  await refused(nobody.ask(`GET /api/players/${bob.id}`), 404);
});

Deno.test("a token counts only if it is signed and has not expired, and then its guest is swept", async () => {
  const [cat, kept] = [await guest(), await guest()];
  const [bare, signature] = cat.token.split(".");
  for (const token of [bare, `${bare}.${kept.token.split(".")[1]}`, `x${bare}.${signature}`, "."]) {
    await refused(as(token).ask("GET /api/account"), 401);
  }
  await cat.get("PUT /api/saves/race/main", "text");
  await hub.db.update(session).set({ expiresAt: new Date(Date.now() - 1000) }).where(
    eq(session.userId, cat.id),
  );
  await refused(cat.ask("GET /api/saves"), 401, /expired/);
  using _later = changing(clock, { ahead: 2 * 86_400_000 });
  await sweep(hub);
  const counts = [cat, kept].map(({ id }) => hub.db.$count(user, eq(user.id, id)));
  deepEqual(await Promise.all(counts), [0, 1]);
});

Deno.test("a browser's cookie is closed to scripts, and of no use to another site", async () => {
  const [set] = (await nobody.ask("POST /api/account")).headers.getSetCookie();
  match(set, /HttpOnly.*SameSite=Lax/i);
  const cookie = set.split(";")[0];
  const rename = (origin) => nobody.ask("PATCH /api/account", { name: "Dee" }, { cookie, origin });
  await refused(rename("https://example.com"), 403, /another site/);
  equal((await nobody.get("PATCH /api/account", { name: "Dee" }, { cookie })).name, "Dee");
});

Deno.test("names, titles and notes stay text on every page", async () => {
  const name = `<img src=x> "'; --`;
  const eve = await guest(name);
  await eve.get("POST /api/lobbies", { game: "race", title: name, public: true });
  await (await ranked(eve, 1)).submit();
  for (const path of ["/", "/lobbies", "/leaderboards", "/account", `/players/${eve.id}`]) {
    const page = await eve.get(`GET ${path}`);
    ok(page.includes("&lt;img src=x&gt; &quot;&#39;") && !page.includes("<img src=x"), path);
  }
  const lost = await nobody.ask("GET /play/%3Cb%3E/", undefined, { accept: "text/html" });
  match(lost.body, /no game &quot;&lt;b&gt;/);
  for (const bad of ["", "a\nb", "a\0b", "\u202eevil", "x".repeat(41), 7]) {
    await refused(eve.ask("PATCH /api/account", { name: bad }), 400, /^name: /);
  }
});
