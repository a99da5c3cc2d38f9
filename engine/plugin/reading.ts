/** What the engine's readers of files share with importers. */

/** Deflate expands about a thousandfold at most, so a bomb is caught within 16 MiB. */
const SLICE = 1 << 14;

/** A streaming decompressor, as `fflate` and `fzstd` have them. */
type Unpacker = new (
  onChunk: (chunk: Uint8Array) => void,
) => { push(packed: Uint8Array, isLast: boolean): unknown };

/** The first `size` bytes. Whatever follows them could take minutes to unpack, and is not. */
export function unpackAtMost(
  size: number,
  Stream: Unpacker,
  packed: Uint8Array,
): { bytes: Uint8Array; hasMore: boolean } {
  const bytes = new Uint8Array(size);
  let [length, hasMore] = [0, false];
  const stream = new Stream((chunk) => {
    bytes.set(chunk.subarray(0, size - length), length);
    hasMore = (length += chunk.length) > size;
    // Nothing else stops a stream in the middle of a slice.
    if (hasMore) throw new RangeError();
  });
  try {
    for (let at = 0; at < packed.length; at += SLICE) {
      stream.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length);
    }
  } catch (error) {
    if (!hasMore) throw error;
  }
  return { bytes: bytes.subarray(0, length), hasMore };
}

/** From an offset in `text` to its line and column, which count from 1. Only "\n" ends a line. */
export function positionsIn(text: string): (offset: number) => { line: number; column: number } {
  let starts: number[] | undefined;
  return (offset) => {
    starts ??= [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
    let low = 0;
    for (let high = starts.length; high - low > 1;) {
      const middle = low + high >> 1;
      if (starts[middle] <= offset) low = middle;
      else high = middle;
    }
    return { line: low + 1, column: offset - starts[low] + 1 };
  };
}
