import { deepEqual, equal, match } from "node:assert/strict";
import { changing, guest, hub, nobody, refused } from "./shared.ts";

const over = ({ revision }) => ({ "if-match": `"${revision}"` });
const textsOf = async (who) =>
  Promise.all(
    (await who.get("GET /api/saves/race")).map(({ slot }) =>
      who.get(`GET /api/saves/race/${slot}`)
    ),
  );

Deno.test("a save can be put, listed, fetched, replaced and deleted, by its owner alone", async () => {
  const [ann, bob] = [await guest(), await guest()];
  const first = await ann.get("PUT /api/saves/race/Main", "é <b> \r\n");
  deepEqual(await ann.get("GET /api/saves"), [{ ...first, game: "race", slot: "main", bytes: 9 }]);
  equal(await ann.get("GET /api/saves/race/MAIN"), "é <b> \r\n");
  deepEqual(await bob.get("GET /api/saves"), []);
  for (const method of ["GET", "DELETE"]) {
    await refused(bob.ask(`${method} /api/saves/race/main`), 404);
    await refused(nobody.ask(`${method} /api/saves/race/main`), 401);
  }
  await bob.get("PUT /api/saves/race/main", "his", over(first));
  const second = await ann.get("PUT /api/saves/race/main", "two", over(first));
  await refused(ann.ask("DELETE /api/saves/race/main", undefined, over(first)), 412);
  deepEqual(await textsOf(ann), ["two"]);
  await ann.get("DELETE /api/saves/race/main", undefined, over(second));
  deepEqual([await textsOf(ann), await textsOf(bob)], [[], ["his"]]);
});

Deno.test("writes that race from one revision keep every copy, and a repeated write makes none", async () => {
  const ann = await guest();
  const base = over(await ann.get("PUT /api/saves/race/main", "base"));
  const put = (text) => ann.get("PUT /api/saves/race/main", text, base);
  const stored = await Promise.all(["a", "b", "c"].map(put));
  deepEqual(stored.flatMap(({ conflict }) => conflict?.match(/^main-conflict-/) ?? []).length, 2);
  await put(await ann.get("GET /api/saves/race/main"));
  deepEqual((await textsOf(ann)).sort(), ["a", "b", "c"]);
});

Deno.test("a save past a quota or a limit is refused, and changes nothing", async () => {
  using _small = changing(hub.limits, { savesEach: 2, saveBytesEach: 10 });
  const ann = await guest();
  const one = await ann.get("PUT /api/saves/race/one", "1234");
  const race = await Promise.all(
    ["b", "c"].map((slot) => ann.ask(`PUT /api/saves/race/${slot}`, "1234")),
  );
  deepEqual(race.map(({ status }) => status).sort(), [200, 413]);
  match(race.find(({ status }) => status === 413).body.error, /may keep 2 saves/);
  await refused(ann.ask("PUT /api/saves/race/one", "1234567", over(one)), 413, /10 bytes/);
  await refused(ann.ask("PUT /api/saves/race/one", "x"), 413, /2 saves/);
  await refused(ann.ask("PUT /api/saves/race/one", "x".repeat(5001)), 413, /at most 5000 bytes/);
  for (const text of ["", "a\0", Uint8Array.of(0xff)]) {
    await refused(ann.ask("PUT /api/saves/race/one", text, over(one)), 400, /^Expected/);
  }
  await refused(ann.ask("PUT /api/saves/race/..%2Fx", "x"), 400, /^slot: expected/);
  deepEqual(await textsOf(ann), ["1234", "1234"]);
});
