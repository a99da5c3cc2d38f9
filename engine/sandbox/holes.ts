/**
 * Compiling a mod leaves gaps all over its heap, often half of it. Allocated and never used, they
 * cannot change, so no run has to pay for putting them back.
 */
import type { Instance } from "./instance.ts";
import { ADDRESSES, CHUNK } from "./layout.ts";

/** Skipping less would cost more than copying it. */
const SMALLEST = 2048;
/** What is plugged is lost to the mod. */
const MOST = 1 << 20;
/** Left free in each gap, so that the allocator finds room there and does not grow the heap. */
const SLACK = 32;

function gapSizes({ words }: Instance): number[] {
  const sizes: number[] = [];
  const end = words[ADDRESSES.heapEnd >> 2];
  for (let at = ADDRESSES.stackTop, size; at < end; at += size) {
    const header = words[at + CHUNK.header >> 2];
    size = header & ~CHUNK.flags;
    if (size <= 0) break;
    if (!(header & CHUNK.inUse) && size >= SMALLEST) sizes.push(size);
  }
  return sizes;
}

/** Fills the gaps, and lists them in `instance.holes`. */
export function plug(instance: Instance): void {
  let room = MOST;
  for (const size of gapSizes(instance).sort((a, b) => b - a)) {
    if (size > room) continue;
    room -= size;
    const start = instance.c.malloc(size - SLACK);
    instance.holes.push([start, start + size - SLACK]);
  }
  instance.holes.sort(([a], [b]) => a - b);
}
