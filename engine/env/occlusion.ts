/**
 * Which cells of a window can be seen from the one at `column`, `row`. Each row is a set of bits.
 * Sight spreads along a row through clear cells, and from each clear cell that it reaches to the
 * three cells next to it in the row beyond.
 */
export function findVisible(
  clear: Int32Array,
  column: number,
  row: number,
  visible: Int32Array,
): void {
  sweep(clear, 1 << column, row, -1, visible);
  sweep(clear, 1 << column, row, 1, visible);
}

function sweep(clear: Int32Array, lit: number, row: number, way: number, into: Int32Array): void {
  for (; row >= 0 && row < clear.length; row += way) {
    let beyond = 0;
    for (let before = 0; lit !== before; lit |= beyond) {
      before = lit;
      const passing = lit & clear[row];
      beyond = passing | passing << 1 | passing >>> 1;
    }
    into[row] = lit;
    lit = beyond;
  }
}
