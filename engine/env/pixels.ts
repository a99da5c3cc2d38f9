import type { Bitmap } from "../pixels/bitmap.ts";

/** Writes RGBA as RGB of another size. Each pixel is the mean of those that it covers. */
export function resample(from: Bitmap, width: number, height: number, out: Uint8Array): void {
  const { pixels } = from;
  for (let y = 0, at = 0; y < height; y++) {
    const top = Math.floor(y * from.height / height);
    const bottom = Math.max(Math.floor((y + 1) * from.height / height), top + 1);
    for (let x = 0; x < width; x++) {
      const left = Math.floor(x * from.width / width);
      const right = Math.max(Math.floor((x + 1) * from.width / width), left + 1);
      for (let channel = 0; channel < 3; channel++) {
        let sum = 0;
        for (let row = top; row < bottom; row++) {
          for (let column = left; column < right; column++) {
            sum += pixels[4 * (row * from.width + column) + channel];
          }
        }
        out[at++] = sum / ((bottom - top) * (right - left));
      }
    }
  }
}
