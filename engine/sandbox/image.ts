import type { Instance } from "./instance.ts";
import { ADDRESSES } from "./layout.ts";

const { variablesStart, variablesEnd } = ADDRESSES;
/** A C function that calls nothing keeps its locals below the stack pointer without moving it. */
const RED_ZONE = 2048;

/** How many bytes an image of `instance` would hold. */
export function liveBytes({ added, words }: Instance): number {
  return variablesEnd - variablesStart + words[ADDRESSES.heapEnd >> 2] - added.getStackPointer();
}

/** A copy of all that an instance can change: its variables, the C stack in use and the heap. */
export class Image {
  readonly size: number;
  readonly #stackPointer: number;
  readonly #heapEnd: number;
  readonly #variables: Uint8Array;
  /** The stack grows down from where the heap grows up, so one range holds both. */
  readonly #stackAndHeap: Uint8Array;

  /** Copies into `storage`, which has room for `liveBytes(instance)`. */
  constructor(instance: Instance, storage: Uint8Array = new Uint8Array(liveBytes(instance))) {
    const { added, bytes, words } = instance;
    this.size = liveBytes(instance);
    this.#stackPointer = added.getStackPointer();
    this.#heapEnd = words[ADDRESSES.heapEnd >> 2];
    this.#variables = storage.subarray(0, variablesEnd - variablesStart);
    this.#variables.set(bytes.subarray(variablesStart, variablesEnd));
    this.#stackAndHeap = storage.subarray(this.#variables.length, this.size);
    this.#stackAndHeap.set(bytes.subarray(this.#stackPointer, this.#heapEnd));
  }

  /**
   * Also wipes what was used beyond the image, so that even a read of uninitialised memory inside
   * QuickJS could not tell what ran before.
   */
  restore({ added, bytes, words }: Instance): void {
    const heapEnd = words[ADDRESSES.heapEnd >> 2];
    if (heapEnd > this.#heapEnd) bytes.fill(0, this.#heapEnd, heapEnd);
    bytes.fill(0, added.getLowWater() - RED_ZONE, this.#stackPointer);
    bytes.set(this.#variables, variablesStart);
    bytes.set(this.#stackAndHeap, this.#stackPointer);
    added.setStackPointer(this.#stackPointer);
    added.setLowWater(this.#stackPointer);
  }
}
