import { deepEqual, equal, match } from "node:assert/strict";
import { Buffer } from "node:buffer";
import { deflateSync, gzipSync } from "node:zlib";
import { writeFiles } from "../../cli/pack/delivery.ts";
import { renderFrame } from "../../engine/render/mod.ts";
import { decodePng } from "../../engine/render/png.ts";
import { createEngine, definePlugin, folderOf } from "../../mod.ts";
import { run, scratch } from "../cli/process.ts";
import { loadErrors } from "../support/games.ts";
import { ASSETS, COLORS, layer, MARK, tmx } from "../support/village.ts";

const game = (map, more = {}) =>
  folderOf("g", {
    ...ASSETS,
    "game.yaml": "{ id: g, title: G, tileSize: 8, plugins: { map: {} } }",
    "content/town.yaml": "map: { town: { tiled: assets/town.tmx } }",
    "assets/town.tmx": map,
    ...more,
  });
const camera = definePlugin({
  id: "camera",
  requires: ["map"],
  stage: (ctx) => ({ place: "town", ...ctx.call("map.size", { map: "town" }) }),
});
async function draw(map) {
  const engine = await createEngine({ game: game(map), plugins: [camera] });
  return renderFrame(engine.createWorld(), { whole: true });
}
const pixel = ({ pixels, width }, x, y) => [...pixels.subarray(4 * (y * width + x))].slice(0, 4);
const refusal = async (map, more) => (await loadErrors({ game: game(map, more) })).join("\n");

const GIDS = [1, 2, 0x80000005, 6];
const BYTES = new Uint8Array(Uint32Array.from(GIDS).buffer);
const data = (inner) => tmx(`<layer width="2" height="2">${inner}</layer>`);
const packed = (compression, bytes) =>
  data(`<data encoding="base64" compression="${compression}">
    ${Buffer.from(bytes).toString("base64")}
  </data>`);
/** A zstd frame with a window of 128 KiB, which does not say how much it holds. */
const zstd = (...blocks) => [0x28, 0xb5, 0x2f, 0xfd, 0, 0x38, ...blocks];
const json = (layers, more) =>
  JSON.stringify(
    {
      orientation: "orthogonal",
      ...{ width: 2, height: 2, tilewidth: 8, tileheight: 8 },
      tilesets: [{ firstgid: 1, source: "./sets/land.tsx" }],
      layers: layers.map((it) => ({ type: "tilelayer", width: 2, height: 2, ...it })),
      ...more,
    },
    null,
    1,
  );

Deno.test("every encoding of a layer, in XML and in JSON, gives the same picture", async () => {
  const csv = tmx(layer(`1,2 ${GIDS[2]},6`));
  const expected = await draw(csv);
  deepEqual(pixel(expected, 12, 4), COLORS.wall);
  for (
    const map of [
      `\ufeff<!DOCTYPE map SYSTEM "map.dtd">\n${csv}`.replaceAll("\n", "\r\n"),
      data(`<data>${GIDS.map((gid) => `<tile gid="${gid}"/>`).join("")}</data>`),
      packed("", BYTES),
      packed("gzip", gzipSync(BYTES)),
      packed("zlib", deflateSync(BYTES)),
      packed("zstd", zstd(16 << 3 | 1, 0, 0, ...BYTES)),
      json([{ data: GIDS }]),
      json([{ encoding: "base64", data: BYTES.toBase64() }]),
    ]
  ) deepEqual(await draw(map), expected, map);
});

Deno.test("all eight flips put a tile's mark where Tiled does", async () => {
  const gids = Array.from({ length: 8 }, (_, flags) => flags * 2 ** 29 + 1);
  const picture = await draw(tmx(layer(gids.join()), `width="8" height="1"`));
  const marks = [[1, 0], [0, 1], [1, 7], [0, 6], [6, 0], [7, 1], [6, 7], [7, 6]];
  marks.forEach(([x, y], i) => deepEqual(pixel(picture, 8 * i + x, y), MARK, `flags ${i}`));
});

Deno.test("groups pass on their offset, tint and visibility", async () => {
  const picture = await draw(tmx(`
    <group offsetx="3" tintcolor="#ff00ff">${layer("2,0 0,0", `offsety="2"`)}</group>
    <group visible="0">${layer("6,6 6,6")}</group>`));
  deepEqual([pixel(picture, 4, 2), pixel(picture, 10, 9)], [[255, 0, 255, 255], [
    120,
    0,
    100,
    255,
  ]]);
  deepEqual(pixel(picture, 2, 4), pixel(picture, 15, 15));
});

Deno.test("a large tile stands in its cell's corner, in the map's order, with its tileset's offset", async () => {
  const map = tmx(`<tileset firstgid="9" tilewidth="8" tileheight="16"><tileoffset x="2" y="0"/>
    <tile id="0"><image source="art/tree.png"/></tile></tileset>${layer("6,0 9,0")}`);
  const leaves = [20, 90, 40, 255];
  const [down, up] = [
    await draw(map),
    await draw(map.replace("<map", `<map renderorder="left-up"`)),
  ];
  deepEqual([1, 2, 9].map((x) => pixel(down, x, 4)), [COLORS.roof, leaves, leaves]);
  deepEqual([2, 9].map((x) => pixel(up, x, 4)), [COLORS.roof, leaves]);
});

Deno.test("a tile object is stretched and turned about its position, and an image repeats", async () => {
  const picture = await draw(tmx(`
    <imagelayer repeatx="1" offsetx="3" offsety="-2"><image source="art/tree.png"/></imagelayer>
    <objectgroup><object gid="2" x="8" y="0" width="16" height="8" rotation="90"/></objectgroup>`));
  deepEqual([[15, 2], [15, 3], [8, 15], [0, 0], [6, 10]].map(([x, y]) => pixel(picture, x, y)), [
    MARK,
    MARK,
    COLORS.wall,
    [20, 90, 40, 255],
    COLORS.plank,
  ]);
});

Deno.test("an infinite map is cut to the squares of 16 that have tiles", async () => {
  const chunk = (x, y, gid) => ({ x, y, width: 1, height: 1, data: [gid] });
  const chunks = [chunk(-3, 2, 2), chunk(1, 0, 6), chunk(99, 99, 0)];
  const picture = await draw(json([{ chunks }], { infinite: true }));
  deepEqual([picture.width, picture.height], [256, 128]);
  deepEqual([pixel(picture, 13 * 8, 20), pixel(picture, 17 * 8, 4)], [COLORS.wall, COLORS.roof]);
});

Deno.test("what cannot be used is refused by name, at its file and line", async () => {
  const plain = tmx(layer("1,1 1,1"));
  const source = (path) => plain.replace("sets/land.tsx", path);
  const cases = [
    ...["isometric", "staggered", "hexagonal"].map((name) => [
      plain.replace("orthogonal", name),
      new RegExp(`^g/assets/town.tmx:1:1 .*"${name}" maps are not supported`),
    ]),
    [plain.replace(`tilewidth="8"`, `tilewidth="16"`), /not square/],
    [plain.replaceAll(`="8"`, `="16"`), /grid of 8 pixels, the tileSize/],
    [source("..\\..\\other\\land.tsx"), /:2:2 .*leads out of the assets folder/],
    [source("C:/art/land.tsx"), /:2:2 .*expected a relative path/],
    [source("sets/Land.tsx"), /:2:2 .*Did you mean "assets\/sets\/land.tsx"/],
    [source("town.tmx"), /expected a tileset/],
    [`<!DOCTYPE map [<!ENTITY a "b">]>${plain}`, /entity declarations are not allowed/],
    [plain.replace("</layer>", ""), /:4:\d+ .*not valid XML/],
    [tmx("<group>".repeat(20) + "</group>".repeat(20)), /at most 16 levels/],
    [tmx(layer("1,1 1,99")), /:3:1 .*"land" has no tile 98/],
    [data(`<data encoding="csv">1,1,1</data>`), /expected 2 by 2 tiles, found 3/],
    [packed("gzip", gzipSync(new Uint8Array(1 << 24))), /unpacks to more than the 16 bytes/],
    [packed("zstd", zstd(3, 0, 16, 0)), /unpacks to more than the 16 bytes/],
    [packed("zstd", [...zstd().slice(0, 5), 0xa0, 1, 0, 0]), /window is larger/],
    [tmx("", `width="5000" height="2"`), /width: expected a whole number from 1 to 4096/],
    [json([{ width: 4096, height: 4096 }]), /at most 8388608 cells/],
    [json([{ data: GIDS, opacity: "half" }]), /:24:15 .*opacity: expected a number/],
    [json([]).replace(`"width": 2,`, `"width": 2`), /:4:2 .*not valid JSON/],
  ];
  for (const [map, expected] of cases) match(await refusal(map), expected);
  match(await refusal(plain, { "assets/art/land.png": "JFIF" }), /land.tsx:2:1 .*expected a PNG/);
});

Deno.test("render draws a map file alone, at its own size, on nothing", async () => {
  using folder = scratch();
  const map = tmx(layer("0,0 0,2", `offsetx="-3"`)).replace("sets/", "../assets/sets/");
  const hex = map.replace("orthogonal", "hexagonal");
  writeFiles(folder.path, { ...ASSETS, "maps/a.tmx": map, "maps/hex.tmx": hex });
  const render = (name) => run(["render", name, "-o", "a.png"], { cwd: `${folder.path}/maps` });
  equal((await render("a.tmx")).code, 0);
  const picture = decodePng(Deno.readFileSync(`${folder.path}/maps/a.png`));
  deepEqual([picture.width, pixel(picture, 7, 8), pixel(picture, 9, 8)], [19, [0, 0, 0, 0], MARK]);
  match((await render("hex.tmx")).stderr, /^hex.tmx:1:1 +"hexagonal" maps are not supported/);
});
