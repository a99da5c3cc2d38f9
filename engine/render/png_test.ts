import { deepEqual, throws } from "node:assert/strict";
import { Buffer } from "node:buffer";
import { crc32, deflateSync } from "node:zlib";
import { decode } from "fast-png";
import { decodePng, encodePng } from "./png.ts";

const CHANNELS = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
/** Which pass holds each pixel of an 8 by 8 block, as the PNG specification draws it. */
const ADAM7 = ["16462646", "77777777", "56565656", "77777777", "36463646", "77777777", "56565656"]
  .concat("77777777");

const range = (length) => Array.from({ length }, (_, i) => i);
const u32 = (n) => [n >>> 24, n >>> 16 & 255, n >>> 8 & 255, n & 255];

function chunk(type, data) {
  const body = Buffer.from([...Buffer.from(type), ...data]);
  return [...u32(data.length), ...body, ...u32(crc32(body))];
}

function packed(samples, depth) {
  const bits = samples.map((sample) => sample.toString(2).padStart(depth, "0")).join("");
  return bits.match(/.{1,8}/g).map((byte) => parseInt(byte.padEnd(8, "0"), 2));
}

function filtered(filter, line, above, step) {
  return line.map((byte, i) => {
    const [a, b, c] = [line[i - step] ?? 0, above?.[i] ?? 0, above?.[i - step] ?? 0];
    const nearest = [a, b, c].sort((p, q) => Math.abs(a + b - c - p) - Math.abs(a + b - c - q))[0];
    return byte - [0, a, b, a + b >> 1, nearest][filter] & 255;
  });
}

/** Uses every row filter in turn, and splits its data over two chunks. */
function png({ width, height, kind, depth, interlaced = false, at, extra = [] }) {
  const data = (interlaced ? [..."1234567"] : [""]).flatMap((pass) => {
    const lines = range(height)
      .map((y) =>
        range(width).filter((x) => !pass || ADAM7[y % 8][x % 8] === pass).map((x) => at(x, y))
      )
      .filter((line) => line.length > 0).map((line) => packed(line.flat(), depth));
    const step = Math.ceil(CHANNELS[kind] * depth / 8);
    return lines.flatMap((
      line,
      y,
    ) => [(y + 4) % 5, ...filtered((y + 4) % 5, line, lines[y - 1], step)]);
  });
  const deflated = deflateSync(Uint8Array.from(data));
  return Uint8Array.from([
    ...[0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10],
    ...chunk("IHDR", [...u32(width), ...u32(height), depth, kind, 0, 0, Number(interlaced)]),
    ...extra,
    ...chunk("IDAT", deflated.subarray(0, 5)),
    ...chunk("IDAT", deflated.subarray(5)),
    ...chunk("IEND", []),
  ]);
}

function decodesEveryWay(kind, depth, extra, rgba) {
  const at = (x, y) =>
    range(CHANNELS[kind]).map((c) => (x * 7919 + y * y * 4099 + c * 77) % 2 ** depth);
  for (const [width, height] of [[1, 1], [3, 2], [13, 11]]) {
    const pixels = Uint8Array.from(
      range(height).flatMap((y) => range(width).flatMap((x) => rgba(at(x, y)))),
    );
    for (const interlaced of [false, true]) {
      const file = png({ width, height, kind, depth, interlaced, at, extra });
      deepEqual(decodePng(file), { width, height, pixels }, `${[kind, depth, width, interlaced]}`);
    }
  }
}

const byteAt = (depth) => (sample) => Math.round(sample / (2 ** depth - 1) * 255);

Deno.test("grey and colour decode at every depth, with and without alpha and interlacing", () => {
  for (const depth of [1, 2, 4, 8, 16]) {
    const byte = byteAt(depth);
    decodesEveryWay(0, depth, [], ([grey]) => [...[grey, grey, grey].map(byte), 255]);
    if (depth < 8) continue;
    decodesEveryWay(2, depth, [], (rgb) => [...rgb.map(byte), 255]);
    decodesEveryWay(4, depth, [], ([grey, alpha]) => [grey, grey, grey, alpha].map(byte));
    decodesEveryWay(6, depth, [], (rgba) => rgba.map(byte));
  }
});

Deno.test("a palette decodes at every depth, and is opaque past the end of its alphas", () => {
  for (const depth of [1, 2, 4, 8]) {
    const palette = chunk("PLTE", range(2 ** depth).flatMap((i) => [i, 255 - i, 9]));
    decodesEveryWay(3, depth, palette, ([i]) => [i, 255 - i, 9, 255]);
    const alphas = [...palette, ...chunk("tRNS", [40])];
    decodesEveryWay(3, depth, alphas, ([i]) => [i, 255 - i, 9, i === 0 ? 40 : 255]);
  }
});

Deno.test("a keyed colour is transparent, and no colour near it is", () => {
  for (const depth of [1, 2, 4, 8, 16]) {
    const byte = byteAt(depth);
    const grey = chunk("tRNS", [0, 0]);
    decodesEveryWay(0, depth, grey, ([g]) => [...[g, g, g].map(byte), g === 0 ? 0 : 255]);
    if (depth < 8) continue;
    const colour = chunk("tRNS", [0, 0, 0, 77, 0, 154]);
    decodesEveryWay(
      2,
      depth,
      colour,
      (rgb) => [...rgb.map(byte), `${rgb}` === "0,77,154" ? 0 : 255],
    );
  }
});

Deno.test("another decoder agrees with these tests' files, and another encoder's decode", () => {
  const at = (x, y) => [x * 19, y * 23, x * y, 200];
  const file = png({ width: 13, height: 11, kind: 6, depth: 8, interlaced: true, at });
  const bitmap = decodePng(file);
  deepEqual(bitmap.pixels, decode(file).data);
  deepEqual(decodePng(encodePng(bitmap)), bitmap);
});

Deno.test("a file that is not a whole PNG of a sane size is refused", () => {
  const plain = { width: 4, height: 4, kind: 0, depth: 8, at: () => [1] };
  const resized = (side) => png(plain).fill(side, 18, 20).fill(side, 22, 24);
  throws(() => decodePng(new Uint8Array(64)), /expected a PNG/);
  throws(() => decodePng(resized(255)), /found 65535 by 65535/);
  throws(() => decodePng(resized(0)), /found 0 by 0/);
  throws(() => decodePng(resized(1)), /too few pixels/);
  throws(() => decodePng(png(plain).subarray(0, -14)), /cut short/);
  throws(() => decodePng(png({ ...plain, kind: 3 })), /its palette lacks/);
});
