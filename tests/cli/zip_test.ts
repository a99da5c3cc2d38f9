import { deepStrictEqual, match, ok, strictEqual, throws } from "node:assert/strict";
import * as fc from "fast-check";
import { strToU8, type Zippable, zipSync } from "fflate/browser";
import { findFolders } from "../../cli/discovery.ts";
import { readText } from "../../engine/content/folder.ts";
import { BadZip, readZip } from "../../engine/content/zip.ts";
import { Stdio } from "../protocol/clients.ts";
import { run, scratch } from "./process.ts";

const manifest = (id: string): Uint8Array => strToU8(`{ id: ${id}, version: 1.0.0 }`);
const GAME = { "game/game.yaml": "{ id: small, title: Small }" };

/** A zip whose last entry's record in the index has been changed. */
function tampered(files: Zippable, change: (record: DataView) => void): Uint8Array {
  const bytes = zipSync(files);
  const at = bytes.findLastIndex((_, i) => bytes.subarray(i, i + 4).toHex() === "504b0102");
  change(new DataView(bytes.buffer, at));
  return bytes;
}

Deno.test("a zip is read from its top or its one folder, without clutter", () => {
  for (const [root, slash] of [["", "/"], ["./", "/"], ["a-1.0/", "/"], ["a\\", "\\"]]) {
    const folder = readZip(
      "a.zip",
      zipSync({
        [`${root}mod.yaml`]: manifest("a"),
        [`${root}content${slash}é.yaml`]: [strToU8("text"), { level: 0 }],
        [`${root}empty/`]: new Uint8Array(),
        [`${root}.DS_Store`]: strToU8(""),
        "__MACOSX/a/._mod.yaml": strToU8(""),
      }),
    );
    deepStrictEqual(folder.paths, ["content/é.yaml", "mod.yaml"]);
    strictEqual(readText(folder, "content/é.yaml"), "text");
  }
});

Deno.test("a zip that cannot be trusted is refused by its name and the entry's", () => {
  const text = strToU8("text");
  const zeros = new Uint8Array(2 ** 25);
  const bomb = zipSync({ zeros });
  const cases: [Uint8Array, RegExp][] = [
    [zipSync({ "../x": text }), /"..\/x": .*outside/],
    [zipSync({ "a\\..\\..\\x": text }), /outside/],
    [zipSync({ "/etc/x": text }), /"\/etc\/x": .*absolute/],
    [zipSync({ "C:\\x": text }), /absolute/],
    [zipSync({ link: [text, { os: 3, attrs: 0o120777 << 16 }] }), /"link": .*symbolic link/],
    [zipSync({ "a/b": text, "a\\b": text }), /twice/],
    [bomb, /"zeros": .*may unpack to at most/],
    [tampered({ zeros }, (it) => it.setUint32(24, 9, true)), /"zeros": .*more than the 9 bytes/],
    [tampered({ x: text }, (it) => it.setUint32(24, 2 ** 31, true)), /"x": .*64 MiB/],
    [tampered({ x: text }, (it) => it.setUint16(8, 1, true)), /"x": .*encrypted/],
    [tampered({ x: text }, (it) => it.setUint16(10, 14, true)), /"x": .*method 14/],
    [tampered({ x: text }, (it) => it.setUint32(16, 0, true)), /"x": .*checksum/],
    [bomb.subarray(0, 100), /cut short/],
    [new Uint8Array(), /not a zip/],
  ];
  for (const [bytes, cause] of cases) {
    throws(() => readZip("bad.zip", bytes), new RegExp(`bad.zip: .*${cause.source}`));
  }
});

Deno.test("a changed byte never changes what a file in a zip holds", async () => {
  const text = "some text, ".repeat(20);
  const bytes = zipSync({ "mod.yaml": strToU8(text) });
  await fc.assert(
    fc.asyncProperty(fc.nat(bytes.length - 1), fc.nat(255), (at, value) => {
      try {
        const folder = readZip("a.zip", bytes.with(at, value));
        for (const path of folder.paths) strictEqual(readText(folder, path), text);
      } catch (error) {
        ok(error instanceof BadZip, String(error));
      }
      return Promise.resolve();
    }),
    { numRuns: 1000 },
  );
});

Deno.test("mods load from zips in --mods, as --mods, and in the game's own folder", async () => {
  using folder = scratch({
    ...GAME,
    "game/mods/.keep": "",
    "more/a/mod.yaml": "{ id: a, version: 1.0.0 }",
  });
  for (const [path, id] of [["more/b.ZIP", "b"], ["c.zip", "c"], ["game/mods/d.zip", "d"]]) {
    Deno.writeFileSync(`${folder.path}/${path}`, zipSync({ [id]: { "mod.yaml": manifest(id) } }));
  }
  const args = ["game", "--mods=more", "--mods=c.zip", "--mods=game/mods"];
  await using client = new Stdio(args, { cwd: folder.path });
  const mods: { id: string }[] = await client.call("mod.list");
  deepStrictEqual(mods.map(({ id }) => id), ["a", "b", "c", "d"]);
});

Deno.test("looking again finds the mods that have been added since", () => {
  using folder = scratch({ ...GAME, "more/a/mod.yaml": "" });
  const at = (name: string) => ({ name, path: `${folder.path}/${name}` });
  const names = () =>
    findFolders({ game: at("game"), mods: [at("more")] }).mods.map((it) => it.name);
  deepStrictEqual(names(), ["more/a"]);
  Deno.writeFileSync(at("more/b.zip").path, zipSync({ "mod.yaml": manifest("b") }));
  deepStrictEqual(names(), ["more/a", "more/b.zip"]);
});

Deno.test("check refuses paths that would break on another system", async () => {
  using folder = scratch(GAME);
  const names = ["assets/Hen.png", "assets/hen.png", "Art/a", "art/b", "assets/aux.png", "why?"];
  const files = Object.fromEntries(names.map((name) => [name, strToU8("")]));
  Deno.writeFileSync(`${folder.path}/a.zip`, zipSync({ ...files, "mod.yaml": manifest("a") }));
  const { code, stderr } = await run(["check", "game", "--mods=a.zip"], { cwd: folder.path });
  deepStrictEqual([code, stderr.trim().split("\n").length], [1, 4]);
  match(stderr, /"art" and "Art" differ.*"aux.png".*"assets\/hen.png" and.*"why\?"/s);
});
