import { deepEqual, equal, match, ok, rejects, throws } from "node:assert/strict";
import { deliver, writeFiles } from "../../cli/pack/delivery.ts";
import { gatherGame, gatherMod } from "../../cli/pack/gather.ts";
import { writeModZip } from "../../cli/pack/mod_zip.ts";
import { noticeComment } from "../../cli/pack/notices.ts";
import { webSite } from "../../cli/pack/web.ts";
import { gameTemplate } from "../../cli/templates/game.ts";
import { readZip } from "../../engine/content/zip.ts";
import { blank } from "../../engine/pixels/bitmap.ts";
import { decodePng, encodePng } from "../../engine/render/png.ts";
import { createEngine, folderOf, readFolder } from "../../mod.ts";
import { ROOT, scratch } from "../cli/process.ts";
import { mod } from "../support/games.ts";

const put = (path, files) => deliver({ name: "out", path }, "web", (it) => writeFiles(it, files));
const contents = (path) => {
  const { paths, read } = readFolder(path);
  return Object.fromEntries(paths.map((it) => [it, new TextDecoder().decode(read(it))]));
};

Deno.test("packing again replaces its own files, removes those it no longer makes, and leaves the rest", async () => {
  using out = scratch({ CNAME: "mine" });
  await put(out.path, { "index.html": "1", "files/a": "a", "files/b": "b" });
  Deno.writeTextFileSync(`${out.path}/files/b`, "edited");
  await put(out.path, { "index.html": "2", "files/c": "c" });
  deepEqual(contents(out.path), {
    CNAME: "mine",
    "files/b": "edited",
    "files/c": "c",
    "index.html": "2",
  });
});

Deno.test("a file that pack did not make, or that was edited, stops it before it writes anything", async () => {
  using out = scratch({ "index.html": "mine" });
  await rejects(put(out.path, { a: "a", "index.html": "1" }), /out\/index\.html would replace/);
  deepEqual([...Deno.readDirSync(out.path)].map(({ name }) => name), ["index.html"]);
  await put(out.path, { a: "a" });
  Deno.writeTextFileSync(`${out.path}/a`, "edited");
  await rejects(put(out.path, { a: "b" }), /changed since/);
  deepEqual(contents(out.path), { a: "edited", "index.html": "mine" });
});

Deno.test("a link in the output is not written through", async () => {
  using out = scratch();
  using elsewhere = scratch();
  Deno.symlinkSync(elsewhere.path, `${out.path}/files`);
  await rejects(put(out.path, { "files/a": "a" }), /would replace/);
  deepEqual(contents(elsewhere.path), {});
});

const gameWith = (files, manifest = "") => {
  const template = gameTemplate("yard");
  return folderOf("yard", { ...template, "game.yaml": template["game.yaml"] + manifest, ...files });
};
const gathered = async (options) => gatherGame(options, await createEngine(options));

Deno.test("a game is published with its mods and licences, and without what lies about in its folder", async () => {
  const game = gameWith({ "keys.json": "{}", "dist/files/a.js": "", LICENSE: "Ours." });
  const files = { "notes.json": "{}", "COPYING.txt": "Theirs.", "assets/a.txt": "" };
  const packed = await gathered({ game, mods: [mod("extra", "{}", { files })] });
  deepEqual(Object.keys(packed.parcel.game.files).sort(), [
    "content/art.yaml",
    "content/yard.yaml",
    "game.yaml",
    "mods/extra/assets/a.txt",
    "mods/extra/main.ts",
    "mods/extra/mod.yaml",
  ]);
  const script = noticeComment([new URL(import.meta.resolve("yaml")).pathname]);
  const page = Deno.readTextFileSync(`${ROOT}/viewer/index.html`);
  const site = webSite(
    { ...packed, title: "<b>$&" },
    { "index.html": page, "style.css": "", "main.js": script, "worker.js": script },
  );
  match(
    site["licences.txt"],
    /^<b>\$& 0\.1\.0[^]*Ours\.[^]*Theirs\.[^]*yaml \d[^]*Permission to use/,
  );
  ok(site["index.html"].includes("<title>&#60;b&#62;$&#38;</title>"));
});

Deno.test("the icon is the PNG that game.yaml names, which must be square", async () => {
  const iconOf = async (width, height) => {
    const image = blank(width, height);
    image.pixels.set([9, 8, 7, 255]);
    const game = gameWith({ "assets/i.png": encodePng(image) }, "icon: assets/i.png\n");
    return decodePng((await gathered({ game })).icon);
  };
  const { width, pixels } = await iconOf(16, 16);
  deepEqual([width, ...pixels.subarray(15 * 4, 17 * 4)], [256, 9, 8, 7, 255, 0, 0, 0, 0]);
  await rejects(iconOf(16, 8), /assets\/i\.png: expected a square PNG.*16 by 8/);
});

Deno.test("a mod's zip loads, and replaces only a zip that pack made", async () => {
  using out = scratch({ "theirs.zip": "mine" });
  const files = { "README.md": "Hello", "keys.json": "{}" };
  const folder = mod("extra", "{ state: { n: 4 } }", { files });
  const packed = gatherMod(folder);
  const at = (name) => ({ name, path: `${out.path}/${name}` });
  for (let i = 0; i < 2; i++) writeModZip(packed, at("extra.zip"));
  const zip = readZip("extra.zip", Deno.readFileSync(at("extra.zip").path));
  deepEqual(zip.paths, ["README.md", "main.ts", "mod.yaml"]);
  equal((await createEngine({ mods: [zip] })).createWorld().state("extra").n, 4);
  throws(() => writeModZip(packed, at("theirs.zip")), /left as it is/);
  equal(Deno.readTextFileSync(at("theirs.zip").path), "mine");
});
