/** How a PNG lays out its rows of samples. */

/** A regular subset of the pixels, stored as a picture of its own. */
export interface Pass {
  left: number;
  top: number;
  /** The distance between its pixels. */
  across: number;
  down: number;
  columns: number;
  rows: number;
  /** Bytes in a row, not counting the one that names its filter. */
  stride: number;
}

const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

export function passesOf(width: number, height: number, bits: number, interlaced: boolean): Pass[] {
  return (interlaced ? ADAM7 : [[0, 0, 1, 1]]).map(([left, top, across, down]) => {
    const [columns, rows] = [Math.ceil((width - left) / across), Math.ceil((height - top) / down)];
    return { left, top, across, down, columns, rows, stride: Math.ceil(columns * bits / 8) };
  }).filter(({ columns, rows }) => columns > 0 && rows > 0);
}

/** Undoes a row's filter in place. `step` is the bytes in a pixel. */
export function unfilter(filter: number, line: Uint8Array, above: Uint8Array, step: number): void {
  if (filter === 0) return;
  for (let i = 0; i < line.length; i++) {
    const left = i < step ? 0 : line[i - step];
    if (filter === 1) line[i] += left;
    else if (filter === 2) line[i] += above[i];
    else if (filter === 3) line[i] += left + above[i] >> 1;
    else line[i] += paeth(left, above[i], i < step ? 0 : above[i - step]);
  }
}

function paeth(left: number, up: number, corner: number): number {
  const toLeft = Math.abs(up - corner);
  const toUp = Math.abs(left - corner);
  const toCorner = Math.abs(left + up - 2 * corner);
  return toLeft <= toUp && toLeft <= toCorner ? left : toUp <= toCorner ? up : corner;
}

export function sampleAt(line: Uint8Array, index: number, depth: number): number {
  if (depth === 16) return line[2 * index] << 8 | line[2 * index + 1];
  const bit = index * depth;
  return line[bit >> 3] >> 8 - depth - (bit & 7) & (1 << depth) - 1;
}
