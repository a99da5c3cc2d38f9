/** Reads a zip's central directory, which alone tells of links, encryption and repeated names. */

export interface ZipEntry {
  name: string;
  isLink: boolean;
  isEncrypted: boolean;
  /** 0 is stored and 8 is Deflate. */
  method: number;
  crc: number;
  size: number;
  packedSize: number;
  /** The packed bytes. */
  data(): Uint8Array;
}

const MAX_ENTRIES = 20_000;
const SIGNATURE = {
  file: 0x04034b50,
  entry: 0x02014b50,
  end: 0x06054b50,
  end64: 0x06064b50,
  locator64: 0x07064b50,
} as const;
/** In a 32-bit field, says that the value is in the entry's Zip64 block. */
const ELSEWHERE = 0xffffffff;

export function listZip(bytes: Uint8Array): ZipEntry[] {
  const damaged = (): Error => new Error("the zip is damaged: its index does not match its data");
  const slice = (at: number, length: number): Uint8Array => {
    if (at < 0 || at + length > bytes.length) throw damaged();
    return bytes.subarray(at, at + length);
  };
  const number = (at: number, length: number): number =>
    slice(at, length).reduceRight((value, byte) => value * 256 + byte, 0);
  const expect = (at: number, signature: number): number => {
    if (number(at, 4) !== signature) throw damaged();
    return at;
  };

  // A comment of up to 65,535 bytes may follow the closing record.
  let end = bytes.length - 22;
  const earliest = Math.max(0, end - 0xffff);
  while (end >= earliest && number(end, 4) !== SIGNATURE.end) end--;
  if (end < earliest) throw new Error("this is not a zip file, or it is damaged or cut short");
  let [count, at] = [number(end + 10, 2), number(end + 16, 4)];
  if (end >= 20 && number(end - 20, 4) === SIGNATURE.locator64) {
    const end64 = expect(number(end - 12, 8), SIGNATURE.end64);
    [count, at] = [number(end64 + 32, 8), number(end64 + 48, 8)];
  }
  if (count > MAX_ENTRIES) {
    throw new Error(`expected at most ${MAX_ENTRIES} files and folders, found ${count}`);
  }

  return Array.from({ length: count }, (_, index): ZipEntry => {
    const start = expect(at, SIGNATURE.entry);
    const nameLength = number(start + 28, 2);
    let block = start + 46 + nameLength;
    const blocksEnd = block + number(start + 30, 2);
    at = blocksEnd + number(start + 32, 2);
    while (block + 4 <= blocksEnd && number(block, 2) !== 1) block += 4 + number(block + 2, 2);
    let wide = block - 4;
    const [size, packedSize, offset] = [24, 20, 42].map((field) => {
      const value = number(start + field, 4);
      return value === ELSEWHERE ? number(wide += 8, 8) : value;
    });
    return {
      name: nameOf(slice(start + 46, nameLength), index),
      isLink: (number(start + 40, 2) & 0o170000) === 0o120000,
      isEncrypted: (number(start + 8, 2) & 1) === 1,
      method: number(start + 10, 2),
      crc: number(start + 16, 4),
      size,
      packedSize,
      data(): Uint8Array {
        const header = expect(offset, SIGNATURE.file);
        return slice(header + 30 + number(header + 26, 2) + number(header + 28, 2), packedSize);
      },
    };
  });
}

function nameOf(bytes: Uint8Array, index: number): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`the name of entry ${index + 1} is not UTF-8. Rename it with plain letters.`);
  }
}
