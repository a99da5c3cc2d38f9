/** Files as people really type, paste and save them, and files that are wrong throughout. */
import { deepEqual, equal, match, throws } from "node:assert/strict";
import { Buffer } from "node:buffer";
import { constants, deflateRawSync } from "node:zlib";
import { attempt } from "../engine/content/validate.ts";
import { decodePng, encodePng } from "../engine/render/png.ts";
import { encodeSave } from "../engine/save/save.ts";
import { createEngine, definePlugin, folderOf, t, Unreadable } from "../mod.ts";
import { readMessage } from "../rpc/envelope.ts";
import { readFromRelay } from "../rpc/lockstep/from_relay.ts";
import { MemoryStorage } from "../rpc/memory_storage.ts";
import { Saves } from "../rpc/saves.ts";
import { loadErrors, worldWith } from "./support/games.ts";

const gameOf = (files) => folderOf("game", { "game.yaml": "{ id: a, title: A }", ...files });
const errorsIn = async (text) =>
  (await loadErrors({ game: gameOf({ "content/a.yaml": text }) })).join("\n");

Deno.test("what came along with pasted YAML is named", async () => {
  match(await errorsIn("```yaml\nsound: {}\n```"), /a.yaml:1:1 .*found a code fence/);
  match(await errorsIn(`// Sounds\n{\n"sound": {}\n}`), /a.yaml:1:1 .*# before a comment/);
  match(await errorsIn("sound:\u00a01"), /found "sound:\\u00a01"/);
  match(await errorsIn("sound:\n  a: *loud*"), /a.yaml:2:6 .*put it in quotes/);
});

Deno.test("an anchor may be merged into hundreds of entries", async () => {
  const copies = Array.from({ length: 300 }, (_, i) => `  b${i}: { <<: *a }`);
  const text = ["palette:", `  a: &a { x: "#112233" }`, ...copies].join("\n");
  const world = await worldWith({ game: gameOf({ "content/a.yaml": text }) });
  deepEqual(world.content.get("palette", "b299", {}), { x: "#112233" });
});

Deno.test("a no-break space in a condition is a space, unless it is in quotes", async () => {
  const expression = `1\u00a0<\u00a02 ? "a\u00a0b" : ""`;
  equal((await worldWith()).call("rule.eval", { expression }), "a\u00a0b");
});

Deno.test("an asset is found whichever way the accent in its name is stored", async () => {
  const stored = "assets/café.wav".normalize("NFD");
  const files = { [stored]: "", "content/a.yaml": "sound: { a: { file: assets/caf\u00e9.wav } }" };
  const engine = await createEngine({ game: gameOf(files), hollowAssets: true });
  equal(engine.bundle.content.get("sound", "a", {}).file, stored);
});

Deno.test("a save opens after an editor has put a byte order mark on it", async () => {
  const world = await worldWith();
  deepEqual(world.load(`\ufeff${world.save()}`), []);
});

Deno.test("a line that is not JSON is told why", () => {
  match(readMessage(`{"id": 1,}`).requests[0].error.data.reason, /position 9/);
});

Deno.test("checking gives up on a value that is wrong throughout", () => {
  const keys = Object.fromEntries(Array.from({ length: 5000 }, (_, i) => [`k${i}`, 1]));
  const cases = [
    [t.list(t.list(t.string())), Array(70).fill(Array(50).fill(1))],
    [t.record(t.string()), keys],
    [t.object({}), keys],
  ];
  for (const [schema, value] of cases) {
    const mistakes = [];
    attempt(schema, value, undefined, mistakes);
    equal(mistakes.length, 100);
  }
});

Deno.test("state that a plugin trips on is refused: at a load under new content, and at an import", async () => {
  const trip = (ctx) => void ctx.state.list.at(0);
  const hooks = { onContentChange: trip };
  const plugins = [definePlugin({ id: "p", state: { list: [] }, hooks })];
  const world = await worldWith({ plugins });
  const snapshot = structuredClone(world.snapshot());
  snapshot.plugins.p.state.list = 1;
  const isTold = (error) => error instanceof Unreadable && /cannot go on from/.test(error.reason);
  throws(() => world.loadSnapshot({ ...snapshot, digest: "other" }), isTold);
  snapshot.plugins.party.state.guests = 1;
  throws(() => new Saves(new MemoryStorage()).adopt(encodeSave(snapshot), world), isTold);
});

Deno.test("a PNG is unpacked no further than its pixels", () => {
  const zeros = deflateRawSync(new Uint8Array(2 ** 20), { finishFlush: constants.Z_FULL_FLUSH });
  const invalidBlock = Buffer.of(7);
  const data = Buffer.concat([
    Buffer.of(0x78, 0x9c),
    ...Array(50).fill(zeros),
    invalidBlock,
    zeros,
  ]);
  const header = encodePng({ width: 1, height: 1, pixels: new Uint8Array(4) }).subarray(0, 33);
  const file = Buffer.concat([header, Buffer.from("....IDAT"), data, Buffer.alloc(4)]);
  file.writeUint32BE(data.length, 33);
  deepEqual([...decodePng(file).pixels], [0, 0, 0, 0]);
});

Deno.test("a garbled message from a relay ends the match for its client, with the reason", () => {
  for (const text of ["{", "null", `{"type":"turn","turn":1}`, `{"type":"farewell","reason":{}}`]) {
    match(readFromRelay(text).reason, /cannot read/);
  }
});
