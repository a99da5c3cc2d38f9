import { Gunzip, Unzlib } from "fflate/browser";
import { Decompress } from "fzstd";
import { unpackAtMost } from "tickwright";

/** The largest window that zstd's ordinary levels ask for. */
const USUAL_WINDOW = 1 << 23;

export const COMPRESSIONS = ["", "gzip", "zlib", "zstd"] as const;

/** Throws as soon as there are more than `size` bytes. */
export function unpack(
  packed: Uint8Array,
  compression: typeof COMPRESSIONS[number],
  size: number,
): Uint8Array {
  if (compression === "") return packed;
  if (compression === "zstd") checkFrame(packed, size);
  const Stream = { gzip: Gunzip, zlib: Unzlib, zstd: Decompress }[compression];
  const { bytes, hasMore } = unpackAtMost(size, Stream, packed);
  if (hasMore) throw tooLong(size);
  return bytes;
}

function tooLong(size: number): Error {
  return new Error(`it unpacks to more than the ${size} bytes that the layer has room for`);
}

/** The decoder allocates whatever window a frame asks for, and moves it for each block. */
function checkFrame(packed: Uint8Array, size: number): void {
  const number = (at: number, length: number): number =>
    packed.subarray(at, at + length).reduceRight((value, byte) => value * 256 + byte, 0);
  if (number(0, 4) !== 0xfd2fb528) throw new Error("it is not zstd");
  const flags = packed[4];
  const single = flags >> 5 & 1;
  const sizeAt = 6 - single + [0, 1, 2, 4][flags & 3];
  const sizeLength = [single, 2, 4, 8][flags >> 6];
  if (number(sizeAt, sizeLength) > size) throw tooLong(size);
  const exponent = 10 + (packed[5] >> 3);
  if (!single && (exponent > 30 || 1 << exponent > Math.max(size, USUAL_WINDOW))) {
    throw new Error("its window is larger than its data");
  }
  let at = sizeAt + sizeLength;
  for (let blocks = 0, last = 0; !last; blocks++) {
    if (at >= packed.length) throw new Error("it is cut short");
    if (blocks > 4 + size / 1024) throw tooLong(size);
    const header = number(at, 3);
    last = header & 1;
    at += 3 + ((header >> 1 & 3) === 1 ? 1 : header >> 3);
  }
  if (at + (flags & 4) !== packed.length) throw new Error("expected exactly one zstd frame");
}
