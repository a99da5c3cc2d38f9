import { deepEqual, equal, match, rejects } from "node:assert/strict";
import { encodeSave } from "../engine/save/save.ts";
import { createEngine, folderOf } from "../mod.ts";
import { Caller } from "./caller.ts";
import { Host } from "./host.ts";
import { MAX_SAVE_BYTES } from "./limits.ts";

const gameOf = (id) =>
  createEngine({
    game: folderOf(id, {
      "game.yaml": `{ id: ${id}, title: T, plugins: { theme: { progress: '"Act " + 1' } } }`,
    }),
  });
const usual = await gameOf("one");

function hosted(role = "author", engine = usual) {
  const files = new Map();
  const storage = {
    list: () => [...files.keys()],
    read: (slot) => files.get(slot),
    writtenAt: (slot) => [...files.keys()].indexOf(slot),
    write: (slot, text) => void files.set(slot, text),
    delete: (slot) => void files.delete(slot),
  };
  const world = engine.createWorld();
  const host = new Host({ engine, world, storage, onError: console.error });
  const caller = new Caller(host, { role, actor: "player" }, new AbortController().signal);
  return { files, world, host, call: (method, params) => caller.call(method, params) };
}

Deno.test("a survey tells how far each save got, and whether the world is in one", async () => {
  const { files, world, host, call } = hosted();
  equal((await call("save.survey")).world.played, false);
  world.step(40);
  await call("save.write", { slot: host.autosaveSlot = "auto" });
  equal((await call("save.survey")).world.kept, false);
  await call("save.write", { slot: "a" });
  files.set("b", "{");
  const { world: now, slots: [b, a, ...rest] } = await call("save.survey");
  deepEqual([now.played, now.kept, rest], [true, true, []]);
  deepEqual(a, {
    slot: "a",
    written: 1,
    standing: { seconds: 2, progress: "Act 1", outcome: null },
  });
  equal(b.problem.startsWith("The save is damaged"), true);
});

Deno.test("an exported save is imported into a new slot, even with a BOM and CRLF", async () => {
  const { world, call } = hosted();
  world.step(5);
  const [text, hash] = [await call("save.export"), world.hash()];
  const edited = "\uFEFF" + JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n");
  world.step(5);
  deepEqual(await call("save.import", { text }), { slot: "imported-1" });
  deepEqual(await call("save.import", { text: edited }), { slot: "imported-2" });
  equal(world.tick, 10);
  await call("save.load", { slot: "imported-2" });
  equal(world.hash(), hash);
});

Deno.test("a damaged, foreign or oversized file is refused, and nothing is kept", async () => {
  const { files, world, call } = hosted();
  const refusals = [
    ["", /not complete JSON/],
    ['{"name": "a list of chores"}', /not a save/],
    [world.save().replace('"one"', '"two"'), /checksum/],
    [(await gameOf("two")).createWorld().save(), /for the game "two", not "one"/],
    [" ".repeat(MAX_SAVE_BYTES + 1), /may have 31457280 bytes/],
  ];
  for (const [text, reason] of refusals) await rejects(call("save.import", { text }), reason);
  equal(files.size, 0);
});

Deno.test("a slot with a true checksum and nonsense in it is refused, and costs nothing else", async () => {
  const { files, world, call } = hosted();
  const snapshot = JSON.parse(JSON.stringify(world.snapshot()));
  snapshot.plugins.party.state.guests = 1;
  const forged = encodeSave(snapshot);
  files.set("forged", forged);
  world.step(5);
  const hash = world.hash();
  await rejects(call("save.load", { slot: "forged" }), /cannot go on from what is stored/);
  await rejects(call("save.write", { slot: "forged" }), /left as it is/);
  deepEqual([world.hash(), files.get("forged")], [hash, forged]);
});

Deno.test("a save that a mod cannot tell the progress of does not hide the others", async () => {
  const game = folderOf("one", {
    "game.yaml": "{ id: one, title: T, plugins: { theme: { progress: acts.name } } }",
    "mods/acts/mod.yaml": "{ id: acts, version: 1.0.0 }",
    "mods/acts/main.ts": `export default { state: { act: { name: "I" } },
      queries: { name: { description: "", run: (ctx) => ctx.state.act.name } } };`,
  });
  const { files, world, call } = hosted("author", await createEngine({ game, onReport() {} }));
  const snapshot = JSON.parse(JSON.stringify(world.snapshot()));
  snapshot.plugins.acts.state.act = null;
  files.set("forged", encodeSave(snapshot)).set("sound", world.save());
  const [sound, forged] = (await call("save.survey")).slots;
  equal(sound.standing.progress, "I");
  match(forged.problem, /cannot go on from .*mod "acts"/);
});

Deno.test("a player may neither read saves nor bring one in", async () => {
  const { world, call } = hosted("player");
  await rejects(call("save.survey"), /Only an author/);
  await rejects(call("save.export"), /Only an author/);
  await rejects(call("save.import", { text: world.save() }), /Only an author/);
});
