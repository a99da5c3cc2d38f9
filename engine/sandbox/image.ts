import type { Instance } from "./instance.ts";
import { ADDRESSES } from "./layout.ts";

const { variablesStart, variablesEnd } = ADDRESSES;
/** A C function that calls nothing keeps its locals below the stack pointer without moving it. */
const RED_ZONE = 2048;

/** How many bytes an image of `instance` would hold. */
export function liveBytes({ added, words, holes }: Instance): number {
  let size = variablesEnd - variablesStart + words[ADDRESSES.heapEnd >> 2] -
    added.getStackPointer();
  for (let i = 0; i < holes.length; i++) size -= holes[i][1] - holes[i][0];
  return size;
}

/** A copy of all that an instance can change: its variables, the C stack in use and the heap. */
export class Image {
  readonly size: number;
  readonly #stackPointer: number;
  readonly #heapEnd: number;
  /** Each copied range, and its address. */
  readonly #parts: [Uint8Array, number][] = [];

  /** Copies into `storage`, which has room for `liveBytes(instance)`. */
  constructor(instance: Instance, storage: Uint8Array = new Uint8Array(liveBytes(instance))) {
    const { added, bytes, words } = instance;
    this.size = liveBytes(instance);
    this.#stackPointer = added.getStackPointer();
    this.#heapEnd = words[ADDRESSES.heapEnd >> 2];
    let used = 0;
    const copy = (start: number, end: number): void => {
      const part = storage.subarray(used, used += end - start);
      part.set(bytes.subarray(start, end));
      this.#parts.push([part, start]);
    };
    copy(variablesStart, variablesEnd);
    // The stack grows down from where the heap grows up, so they are one range but for the holes.
    let from = this.#stackPointer;
    for (const [start, end] of instance.holes) {
      copy(from, start);
      from = end;
    }
    copy(from, this.#heapEnd);
  }

  /**
   * Also wipes what was used beyond the image, so that even a read of uninitialised memory inside
   * QuickJS could not tell what ran before.
   */
  restore({ added, bytes, words }: Instance): void {
    const heapEnd = words[ADDRESSES.heapEnd >> 2];
    if (heapEnd > this.#heapEnd) bytes.fill(0, this.#heapEnd, heapEnd);
    bytes.fill(0, added.getLowWater() - RED_ZONE, this.#stackPointer);
    for (const part of this.#parts) bytes.set(part[0], part[1]);
    added.setStackPointer(this.#stackPointer);
    added.setLowWater(this.#stackPointer);
  }
}
