import { convertIndexedToRgb, decode, encode } from "fast-png";

/** Row by row, four bytes a pixel: red, green, blue and alpha. */
export interface Bitmap {
  width: number;
  height: number;
  pixels: Uint8Array;
}

const MAX_PIXELS = 4096 * 4096;

export function decodePng(bytes: Uint8Array): Bitmap {
  // The size stands at a fixed place, and is read first so that a small file cannot ask for gigabytes.
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (bytes.length < 24 || header.getUint32(0) !== 0x89504e47) {
    throw new TypeError("expected a PNG");
  }
  const [width, height] = [header.getUint32(16), header.getUint32(20)];
  if (width * height > MAX_PIXELS) {
    throw new RangeError(`expected at most ${MAX_PIXELS} pixels, found ${width} by ${height}`);
  }
  const png = decode(bytes);
  const data = png.palette && png.channels === 1 ? convertIndexedToRgb(png) : png.data;
  const indexed = data !== png.data;
  const channels = indexed ? png.palette![0].length : png.channels;
  const depth = indexed ? 8 : png.depth;
  const top = (1 << depth) - 1;
  const stride = Math.ceil(width * depth / 8);
  const sample = (pixel: number, channel: number): number => {
    if (depth >= 8) return data[pixel * channels + channel];
    const bit = pixel % width * depth;
    return data[Math.floor(pixel / width) * stride + (bit >> 3)] >> 8 - depth - (bit & 7) & top;
  };
  const colours = channels < 3 ? [0, 0, 0] : [0, 1, 2];
  const pixels = new Uint8Array(width * height * 4);
  for (let i = 0; i < width * height; i++) {
    for (let c = 0; c < 3; c++) pixels[4 * i + c] = Math.round(sample(i, colours[c]) * 255 / top);
    const keyedOut = !indexed && png.transparency?.every((key, c) => key === sample(i, c));
    const alpha = channels % 2 === 0 ? sample(i, channels - 1) : keyedOut ? 0 : top;
    pixels[4 * i + 3] = Math.round(alpha * 255 / top);
  }
  return { width, height, pixels };
}

export function encodePng({ width, height, pixels }: Bitmap): Uint8Array {
  return encode({ width, height, data: pixels, channels: 4 });
}
