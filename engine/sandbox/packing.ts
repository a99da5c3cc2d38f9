/** Moves packed values into an instance and out of it. */
import type { Instance } from "./instance.ts";
import { TAGS } from "./layout.ts";
import { pack, type Parcel, unpack } from "./packed.ts";

/** Makes `value` in the guest, once `charge` has been told its bytes, and gives its address. */
export function sendPacked(
  { bytes, c }: Instance,
  context: number,
  value: unknown,
  charge: (bytes: number) => void,
): number {
  const [head, body] = pack(value);
  const length = head.length + body.length;
  charge(length);
  // The buffer frees this with itself.
  const address = c.malloc(length);
  bytes.set(head, address);
  bytes.set(body, address + head.length);
  const buffer = c.QTS_NewArrayBuffer(context, address, length);
  const made = c.QTS_bjson_decode(context, buffer);
  c.QTS_FreeValuePointer(context, buffer);
  return made;
}

/** The guest's value at `address`, unless it is not JSON or its size is over `most`. */
export function receivePacked(
  { bytes, c, words }: Instance,
  context: number,
  address: number,
  most: number,
): Parcel | undefined {
  const buffer = c.QTS_bjson_encode(context, address);
  let parcel: Parcel | undefined;
  if (words[buffer + 4 >> 2] === TAGS.exception) {
    c.QTS_FreeValuePointer(context, c.QTS_ResolveException(context, buffer));
  } else {
    const copy = c.QTS_GetArrayBuffer(context, buffer);
    parcel = unpack(bytes.subarray(copy, copy + c.QTS_GetArrayBufferLength(context, buffer)), most);
    c.free(copy);
  }
  c.QTS_FreeValuePointer(context, buffer);
  return parcel;
}
