import { Hasher } from "./digest.ts";

/**
 * The `index`th number of a plugin's stream, from 0 up to but not including 1. It is a hash of the
 * seed, the stream and the index, so a stream's whole state is how far it has been read.
 */
export function roll(seed: number, stream: number, index: number): number {
  const key = new Hasher().number(seed).word(stream).finish();
  const { a, b } = new Hasher().word(key.a).word(key.b).number(index).word(key.a).finish();
  return ((a >>> 5) * 0x4000000 + (b >>> 6)) / 0x20000000000000;
}

export function streamOf(plugin: string): number {
  return new Hasher().text(plugin).finish().a;
}
