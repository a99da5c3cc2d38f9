import { encode } from "fast-png";
import { Unzlib } from "fflate";
import { type Bitmap, MAX_PIXELS } from "../pixels/bitmap.ts";
import { unpackAtMost } from "../plugin/reading.ts";
import { passesOf, sampleAt, unfilter } from "./scanlines.ts";

const INDEXED = 3;

/** By the number that a PNG's header gives each kind of colour. */
const KINDS: Record<number, { channels: number; depths: number[] }> = {
  0: { channels: 1, depths: [1, 2, 4, 8, 16] },
  2: { channels: 3, depths: [8, 16] },
  [INDEXED]: { channels: 1, depths: [1, 2, 4, 8] },
  4: { channels: 2, depths: [8, 16] },
  6: { channels: 4, depths: [8, 16] },
};

export function measurePng(bytes: Uint8Array): { width: number; height: number } {
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (bytes.length < 33 || file.getUint32(0) !== 0x89504e47) {
    throw new TypeError("expected a PNG. Save the image as one.");
  }
  const [width, height] = [file.getUint32(16), file.getUint32(20)];
  if (width * height > 0 && width * height <= MAX_PIXELS) return { width, height };
  throw new RangeError(`expected 1 to ${MAX_PIXELS} pixels, found ${width} by ${height}`);
}

/** fast-png's decoder garbles interlaced pictures of under 8 bits, which pixel art often is. */
export function decodePng(bytes: Uint8Array): Bitmap {
  const { width, height } = measurePng(bytes);
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const [depth, kind, , , interlaced] = bytes.subarray(24, 29);
  if (!KINDS[kind]?.depths.includes(depth)) throw damaged(`colour type ${kind} at ${depth} bits`);
  const { channels } = KINDS[kind];
  const passes = passesOf(width, height, channels * depth, interlaced === 1);
  // The header fixes the size, so a small file cannot unpack into gigabytes.
  const size = passes.reduce((sum, { rows, stride }) => sum + rows * (stride + 1), 0);
  const data = unpackAtMost(size, Unzlib, chunk(file, "IDAT")).bytes;
  if (data.length < size) throw damaged("too few pixels");

  const colour = colouring(kind, depth, chunk(file, "PLTE"), chunk(file, "tRNS"));
  const pixels = new Uint8Array(width * height * 4);
  const samples = new Array<number>(channels);
  let at = 0;
  for (const { left, top, across, down, columns, rows, stride } of passes) {
    let above: Uint8Array = new Uint8Array(stride);
    for (let y = 0; y < rows; y++, at += stride + 1) {
      const line = data.subarray(at + 1, at + 1 + stride);
      if (data[at] > 4) throw damaged(`row filter ${data[at]}`);
      unfilter(data[at], line, above, Math.ceil(channels * depth / 8));
      for (let x = 0; x < columns; x++) {
        for (let c = 0; c < channels; c++) samples[c] = sampleAt(line, x * channels + c, depth);
        pixels.set(colour(samples), 4 * ((top + y * down) * width + left + x * across));
      }
      above = line;
    }
  }
  return { width, height, pixels };
}

export function encodePng({ width, height, pixels }: Bitmap): Uint8Array {
  return encode({ width, height, data: pixels, channels: 4 });
}

function damaged(found: string): TypeError {
  return new TypeError(`expected a whole PNG, found ${found}`);
}

/** The contents of all the chunks of one type, joined. */
function chunk(file: DataView, type: string): Uint8Array {
  const wanted = [...type].reduce((code, letter) => code * 256 + letter.charCodeAt(0), 0);
  const parts: Uint8Array[] = [];
  for (let at = 8; at + 12 <= file.byteLength; at += 12 + file.getUint32(at)) {
    if (file.getUint32(at + 4) !== wanted) continue;
    if (at + 12 + file.getUint32(at) > file.byteLength) throw damaged("one that is cut short");
    parts.push(new Uint8Array(file.buffer, file.byteOffset + at + 8, file.getUint32(at)));
  }
  const joined = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((at, part) => (joined.set(part, at), at + part.length), 0);
  return joined;
}

/** Turns one pixel's samples into red, green, blue and alpha. */
function colouring(
  kind: number,
  depth: number,
  palette: Uint8Array,
  transparency: Uint8Array,
): (samples: number[]) => number[] {
  if (kind === INDEXED) {
    return ([i]) => {
      if (3 * i + 2 >= palette.length) throw damaged(`colour ${i}, which its palette lacks`);
      return [palette[3 * i], palette[3 * i + 1], palette[3 * i + 2], transparency[i] ?? 255];
    };
  }
  const byte = (sample: number): number => Math.round(sample * 255 / ((1 << depth) - 1));
  return (samples) => {
    const count = samples.length;
    const keyedOut = transparency.length === 2 * count &&
      samples.every((sample, c) => sample === sampleAt(transparency, c, 16));
    const alpha = count % 2 === 0 ? byte(samples[count - 1]) : keyedOut ? 0 : 255;
    const red = byte(samples[0]);
    return count < 3 ? [red, red, red, alpha] : [red, byte(samples[1]), byte(samples[2]), alpha];
  };
}
