/** A block of a grid, in the form that snapshots and scenes hold. It also runs in the sandbox. */

/** Cells along a block's side. */
export const BLOCK = 16;

/** A block's cells, row by row, as `value, count, value, count…`. */
export type Runs = readonly number[];

export function runsOf(cells: ArrayLike<number>): Runs {
  const runs = [cells[0], 0];
  for (let i = 0, last = 0; i < cells.length; i++) {
    if (cells[i] === runs[last]) runs[last + 1] += 1;
    else last = runs.push(cells[i], 1) - 2;
  }
  // Not frozen: V8 reads a frozen list several times slower, and these are scanned by the thousand.
  return runs;
}

export function unrun(runs: Runs, cells: Int32Array = new Int32Array(BLOCK * BLOCK)): Int32Array {
  for (let i = 0, at = 0; i < runs.length; i += 2) {
    const value = runs[i];
    for (const end = Math.min(at + runs[i + 1], cells.length); at < end; at++) cells[at] = value;
  }
  return cells;
}
