export interface Plot {
  low: number;
  high: number;
  /** An SVG path for each series, in a box 100 wide and 100 high. */
  paths: string[];
}

/** Fits all series to one scale that includes zero. */
export function plot(series: number[][]): Plot {
  const values = series.flat();
  const low = values.reduce((a, b) => Math.min(a, b), 0);
  const high = values.reduce((a, b) => Math.max(a, b), 0);
  const steps = Math.max(1, ...series.map((line) => line.length - 1));
  const round = (value: number) => Math.round(value * 100) / 100;
  const paths = series.map((line) => {
    const points = line.map((value, index) =>
      `${round(100 * index / steps)},${round(100 - 100 * (value - low) / (high - low || 1))}`
    );
    // A line from a point to itself is drawn as a dot.
    if (points.length === 1) points.push(points[0]);
    return points.length === 0 ? "" : `M${points.join("L")}`;
  });
  return { low, high, paths };
}
