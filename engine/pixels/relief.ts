/** How much a step of height lights or shades a cell, and the most steps that count. */
const [STEP, MOST] = [7, 3];

/** What is added to each channel of a raster's cell that rises by `slope` from the north-west. */
export function reliefOf(slope: number): number {
  return STEP * Math.max(-MOST, Math.min(slope, MOST));
}
