import { deepEqual, equal, match, notDeepEqual, ok } from "node:assert/strict";
import { encode } from "fast-png";
import jpeg from "jpeg-js";
import { developed, pictureOf } from "../../engine/render/backdrop.ts";
import { renderFrame } from "../../engine/render/mod.ts";
import { createEngine } from "../../mod.ts";
import { loadErrors, worldWith } from "../support/games.ts";
import { gameOf, keep } from "./keep.ts";

/** A picture's planes as rows of text. */
async function drawn(width, height, strokes, { others = {}, files, ...fields } = {}) {
  const { palettes, ...own } = fields;
  const picture = { it: { width, height, aspect: 1, strokes, ...own }, ...others };
  const world = await worldWith({ game: gameOf({ picture, palette: palettes }, { files }) });
  const raster = developed(pictureOf({ picture: "it" }, world.content), world.content);
  const rows = (plane, show) =>
    Array.from(plane, show).join("").match(new RegExp(`.{${width}}`, "g"));
  const { cells, marks } = world.call("picture.marks", { id: "it" });
  return {
    look: rows(raster.look, (color) => raster.swatches.keys[color - 1] ?? "."),
    depth: rows(raster.depth, (row) => row || "."),
    marks: rows(cells, (cell) => cell === "0" ? "." : marks[cell][0]),
  };
}

const png = (width, ...colors) =>
  encode({ width, height: colors.length / width, data: Uint8Array.from(colors.flat()) });
const [RED, BLUE, CLEAR] = [[180, 10, 0, 255], [0, 10, 160, 255], [0, 0, 0, 0]];

Deno.test("each shape covers the pixels that it names, and is clipped to the picture", async () => {
  const cases = [
    [{ rect: [-2, 1, 5, 2] }, "..... 444.. 444.. ..... ....."],
    [{ ellipse: [2, 2, 2, 2] }, ".444. 44444 44444 44444 .444."],
    [{ polygon: [0, 0, 4, 4, 0, 4] }, "4.... 44... 444.. 4444. 44444"],
    [{ line: [0, 0, 4, 4, 4, 2] }, "4.... .4... ..4.4 ...44 ....4"],
    [{ brush: [2, 2], size: 5 }, ".444. 44444 44444 44444 .444."],
    [{ rect: [0, 0, 1, 1], repeat: [3, 2, 1] }, "4.... ..4.. ....4 ..... ....."],
    [{ rect: [1, 1, 9, 3], outline: "white" }, "..... .ffff .f444 .ffff ....."],
  ];
  for (const [shape, wanted] of cases) {
    const { look } = await drawn(5, 5, [{ ...shape, color: "red" }]);
    equal(look.join(" "), wanted, JSON.stringify(shape));
  }
});

Deno.test("a fill stops at a diagonal line, and takes a dither for one colour", async () => {
  const { look, marks } = await drawn(4, 4, [
    { color: ["black", "blue"] },
    { line: [0, 3, 3, 0], color: "white" },
    { fill: [0, 0], color: "red", mark: "water" },
  ]);
  deepEqual(look, ["444f", "44f1", "4f10", "f101"]);
  deepEqual(marks, ["www.", "ww..", "w...", "...."]);
});

Deno.test("dithers, gradients and spray keep to their shares, and `over` to its colour", async () => {
  const share = (rows, key) => rows.join("").split(key).length - 1;
  equal(share((await drawn(8, 8, [{ color: [0, 1], mix: 0.25 }])).look, "1"), 16);
  const { look: sky } = await drawn(8, 32, [{ gradient: [0, 1] }]);
  deepEqual([0, 8, 16, 24].map((y) => share(sky.slice(y, y + 8), "1")), [8, 24, 40, 56]);
  const { look } = await drawn(40, 40, [
    { rect: [0, 0, 40, 20], color: 2 },
    { spray: 0.3, color: 4, over: 2 },
  ]);
  ok(Math.abs(share(look, "4") - 240) < 40);
  equal(share(look.slice(20), "4"), 0);
});

Deno.test("a stamp is mirrored, scaled and recoloured, and its depth moves with it", async () => {
  const flag = { strokes: [{ rows: ["42", "4."], at: [0, -1], depth: 0, mark: "wall" }] };
  const { look, depth, marks } = await drawn(9, 5, [
    { stamp: "flag", at: [0, 1] },
    { stamp: "flag", at: [4, 2], flip: true, swap: { green: "white" } },
    { stamp: "flag", at: [6, 3], scale: 2, depth: "base" },
  ], { others: { flag } });
  deepEqual(look.map((row) => row.slice(0, 5)), ["42...", "4..f4", "....4", ".....", "....."]);
  deepEqual(depth.map((row) => row.slice(0, 5)), ["11...", "1..22", "....2", ".....", "....."]);
  deepEqual(marks[1].slice(0, 5), "w..ww");
  deepEqual(look.map((row) => row.slice(5)), ["....", ".442", ".442", ".44.", ".44."]);
  deepEqual(depth[1].slice(5), ".444");
});

Deno.test("with another palette, a name or a hex colour becomes the nearest that it has", async () => {
  const palettes = { two: { d: "#102010", l: "#c0e0a0" } };
  const strokes = ["l", "black", "#FFFFFF", "Dark-Grey"].map((color, x) => ({
    line: [x, 0],
    color,
  }));
  deepEqual((await drawn(4, 1, strokes, { palette: "two", palettes })).look, ["ldld"]);
});

Deno.test("an image is quantized, and placed, tiled or poured into a shape", async () => {
  const files = { "assets/a.png": png(2, RED, BLUE, CLEAR, RED) };
  const look = async (stroke) =>
    (await drawn(4, 4, [{ image: "assets/a.png", ...stroke }], { files })).look.join(" ");
  equal(await look({}), "4411 4411 ..44 ..44");
  equal(await look({ rect: [1, 1, 2, 2] }), ".... .41. ..4. ....");
  equal(await look({ fit: "tile" }), "4141 .4.4 4141 .4.4");
  equal(await look({ rect: [0, 0, 4, 2], fit: "contain" }), ".41. ..4. .... ....");
  equal(await look({ polygon: [0, 0, 3, 0, 3, 3], fit: "stretch" }), "4411 .411 ..44 ...4");
});

Deno.test("dithering keeps a colour that the palette lacks, on average", async () => {
  const files = { "assets/a.png": png(1, [64, 64, 64, 255]) };
  const palettes = { two: { k: "#000000", w: "#ffffff" } };
  const whites = async (dither) =>
    (await drawn(20, 20, [{ image: "assets/a.png", dither }], { files, palette: "two", palettes }))
      .look.join("").replaceAll("k", "").length;
  equal(await whites(false), 0);
  ok(Math.abs(await whites(true) - 100) < 15);
});

Deno.test("a JPEG is turned upright, as its camera noted", async () => {
  const data = Uint8Array.from(
    Array.from({ length: 512 }, (_, i) => i % 32 < 16 ? RED : BLUE).flat(),
  );
  const plain = Uint8Array.from(jpeg.encode({ width: 32, height: 16, data }, 95).data);
  const exif = Uint8Array.fromHex(
    "ffe10022" + "457869660000" + "4d4d002a00000008" + "0001" + "011200030000000100060000" +
      "00000000",
  );
  const turned = Uint8Array.of(0xff, 0xd8, ...exif, ...plain.subarray(2));
  const look = async (bytes) =>
    (await drawn(2, 2, [{ image: "assets/a.jpg", fit: "stretch" }], {
      files: { "assets/a.jpg": bytes },
    })).look;
  deepEqual(await look(plain), ["41", "41"]);
  deepEqual(await look(turned), ["44", "11"]);
});

Deno.test("marks never depend on an image's pixels, which a replay does not have", async () => {
  const strokes = [{ rect: [0, 0, 2, 2], image: "assets/a.png", mark: "wall" }, {
    fill: [0, 0],
    by: "look",
    mark: "pit",
  }];
  const [one, other] = await Promise.all(
    [png(1, RED), png(2, RED, BLUE, CLEAR, CLEAR)]
      .map((bytes) => drawn(3, 2, strokes, { files: { "assets/a.png": bytes } })),
  );
  notDeepEqual(one.look, other.look);
  deepEqual([one.marks, other.marks], [["pp.", "pp."], ["pp.", "pp."]]);
});

Deno.test("a wrong stroke, a loop, endless work and a broken image are refused with their place", async () => {
  const huge = png(1, RED);
  new DataView(huge.buffer, huge.byteOffset).setUint32(16, 90_000_000);
  const files = {
    "assets/a.jpg": Uint8Array.of(0xff, 0xd8, 1),
    "assets/b.png": huge,
    "assets/c.png": "text",
  };
  const cases = [
    [{ color: "gren" }, /strokes\[0\]\.color: .*Did you mean "green"/],
    [{ line: [1, 2, 3], color: 1 }, /expected pairs of x and y, found 3/],
    [{ rect: [0, 0, 0, 4], color: 1 }, /expected at least 1, found 0/],
    [{ rect: [0, 0, 4, 4] }, /paints nothing/],
    [{ rect: [0, 0, 4, 4], fill: [1, 1], color: 1 }, /found rect and fill/],
    [{ mark: "Wall" }, /expected "wall", found "Wall"/],
    [{ color: 1, mix: 0.2 }, /only with two colours/],
    [{ stamp: "it" }, /or a loop/],
    [{ rect: [0, 0, 2000, 2000], repeat: [2000, 0, 0], image: "assets/a.jpg" }, /paint at most/],
    [{ image: "assets/a.jpg" }, /a\.jpg: expected a whole JPEG/],
    [{ image: "assets/b.png" }, /found 90000000 by 1/],
    [{ image: "assets/c.png" }, /expected a PNG or a JPEG/],
  ];
  for (const [stroke, wanted] of cases) {
    const [line] = await loadErrors({
      game: gameOf({ picture: { it: { strokes: [stroke] } } }, { files }),
    });
    match(line, wanted);
    match(line, /^game\/content\/all\.json:\d+:\d+/);
  }
});

Deno.test("scenery hides exactly those pixels of a hero who stands above its row", async () => {
  const strokes = [{ color: "green" }, { rect: [10, 0, 3, 30], color: "white", depth: "base" }];
  const content = {
    picture: { hall: { width: 21, height: 45, strokes } },
    room: { hall: {} },
    sprite: { block: { palette: "ega", frames: { idle: { rows: Array(9).fill("4444444") } } } },
  };
  const plugins = { room: { start: { room: "hall" }, sprite: "block" } };
  const world = (await createEngine({ game: gameOf(content, { plugins }) })).createWorld();
  const rowAt = (y) => {
    world.call("room.go", { room: "hall", x: 11, y });
    const { width, height, pixels } = renderFrame(world);
    deepEqual([width, height], [42, 45]);
    const keys = { 0: ".", 170: "h", 255: "P" };
    return Array.from({ length: 18 }, (_, x) => keys[pixels[4 * (25 * width + 14 + x)]]).join("");
  };
  equal(rowAt(28), "..hhhhPPPPPPhhhh..");
  equal(rowAt(29), "..hhhhhhhhhhhhhh..");
});

Deno.test("a scene names its picture and stays small, and an overlay shows while its condition holds", async () => {
  const world = await keep();
  world.call("room.leave", { exit: "east" });
  ok(JSON.stringify(world.scene()).length < 1500);
  const middle = () => [...renderFrame(world).pixels.slice(4 * (115 * 320 + 172)).slice(0, 3)];
  equal(middle()[0] === 170, false);
  world.call("flag.set", { name: "lever" });
  deepEqual(middle(), [170, 85, 0]);
});
