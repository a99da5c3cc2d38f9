/** From 0 up to 1, the same for the same pixel and seed. */
export function noise(x: number, y: number, seed: number): number {
  let hash = Math.imul(x, 0x27d4eb2f) ^ Math.imul(y, 0x165667b1) ^ Math.imul(seed + 1, 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 16), 0x7feb352d);
  hash = Math.imul(hash ^ (hash >>> 15), 0x846ca68b);
  return ((hash ^ (hash >>> 16)) >>> 0) / 0x1_0000_0000;
}

/** From -1 to 1, changing gently over a few pixels. */
export function swell(x: number, y: number, seed: number): number {
  const [left, top] = [Math.floor(x / 3), Math.floor(y / 4)];
  const [u, v] = [x / 3 - left, y / 4 - top];
  const row = (at: number): number =>
    noise(left, at, seed) * (1 - u) + noise(left + 1, at, seed) * u;
  return 2 * (row(top) * (1 - v) + row(top + 1) * v) - 1;
}
