/** From 0 up to 1, and always the same for the same three whole numbers. */
export function scatter(a: number, b: number, c: number): number {
  let bits = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b, 0x165667b1) ^ Math.imul(c, 0x2c1b3c6d);
  bits = Math.imul(bits ^ bits >>> 15, 0x85ebca6b);
  bits = Math.imul(bits ^ bits >>> 13, 0xc2b2ae35);
  return ((bits ^ bits >>> 16) >>> 8) / 0x1000000;
}

const ease = (f: number): number => f * f * f * (f * (f * 6 - 15) + 10);

/** Gradient noise, from about -1 to 1. */
export class Noise {
  readonly #slopes = new Float64Array(2 * 256 * 256);

  constructor(seed: number) {
    for (let i = 0; i < this.#slopes.length; i++) this.#slopes[i] = 4 * scatter(i, seed, 1) - 2;
  }

  /** Each octave has half the last one's wavelength, and `gain` times its height. */
  at(x: number, y: number, octaves: number, gain = 0.5): number {
    let sum = 0;
    for (let i = 0, height = 0.5; i < octaves; i++, height *= gain) {
      sum += height * this.#wave(x, y);
      // Turned a little, so that the octaves' lattices do not line up.
      const turned = 1.6 * x - 1.2 * y + 17.3;
      y = 1.2 * x + 1.6 * y + 5.7;
      x = turned;
    }
    return sum;
  }

  #wave(x: number, y: number): number {
    const [left, top, slopes] = [Math.floor(x), Math.floor(y), this.#slopes];
    const u = x - left, v = y - top;
    const west = (left & 255) << 1, east = (left + 1 & 255) << 1;
    const north = (top & 255) << 9, south = (top + 1 & 255) << 9;
    const a = slopes[north | west] * u + slopes[north | west | 1] * v;
    const b = slopes[north | east] * (u - 1) + slopes[north | east | 1] * v;
    const c = slopes[south | west] * u + slopes[south | west | 1] * (v - 1);
    const d = slopes[south | east] * (u - 1) + slopes[south | east | 1] * (v - 1);
    const upper = a + (b - a) * ease(u);
    return upper + (c + (d - c) * ease(u) - upper) * ease(v);
  }
}
