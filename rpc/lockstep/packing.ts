/** A snapshot on its way from one client to another: JSON, gzipped, in base64. */

/** In bytes: 128 MiB. */
export const MAX_UNPACKED = 134_217_728;
/** A chunk is inflated whole, to a thousand times its size at most, before it can be counted. */
const SLICE = 16_384;

export async function pack(value: unknown): Promise<string> {
  const stream = new Blob([JSON.stringify(value)]).stream()
    .pipeThrough(new CompressionStream("gzip"));
  return (await new Response(stream).bytes()).toBase64();
}

/** Throws on what `pack` did not make. */
export function unpack(packed: string): Promise<unknown> {
  let size = 0;
  const capped = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, out): void {
      if ((size += chunk.length) > MAX_UNPACKED) throw new RangeError("it is too large");
      out.enqueue(chunk);
    },
  });
  const bytes = Uint8Array.fromBase64(packed);
  let at = 0;
  const slices = new ReadableStream<BufferSource>({
    pull: (out) => at < bytes.length ? out.enqueue(bytes.slice(at, at += SLICE)) : out.close(),
  });
  const stream = slices
    .pipeThrough(new DecompressionStream("gzip")).pipeThrough(capped);
  return new Response(stream).json();
}
