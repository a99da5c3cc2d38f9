/** A snapshot on its way from one client to another: JSON, gzipped, in base64. */

/** In bytes: 128 MiB. */
export const MAX_UNPACKED = 134_217_728;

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
  const stream = new Blob([Uint8Array.fromBase64(packed)]).stream()
    .pipeThrough(new DecompressionStream("gzip")).pipeThrough(capped);
  return new Response(stream).json();
}
