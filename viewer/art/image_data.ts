import type { Bitmap } from "../../engine/pixels/bitmap.ts";

/** The same pixels, as a canvas takes them. */
export function imageDataOf({ width, height, pixels }: Bitmap): ImageData {
  const { buffer, byteOffset, length } = pixels as Uint8Array<ArrayBuffer>;
  return new ImageData(new Uint8ClampedArray(buffer, byteOffset, length), width, height);
}
