/** Both count from 1. */
export interface Position {
  line: number;
  column: number;
}

const BASE_64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/**
 * Gives a function from a position in generated code to the one in its source, by the `mappings`
 * of a source map in which lines stay where they were.
 */
export function originalPositions(mappings: string): (generated: Position) => Position {
  let original = 1;
  const lines = mappings.split(";").map((segments) => {
    let generated = 1;
    return segments.split(",").filter(Boolean).map((segment) => {
      const steps = decode(segment);
      return { generated: generated += steps[0], original: original += steps[3] ?? 0 };
    });
  });
  return ({ line, column }) => {
    const nearest = lines[line - 1]?.findLast(({ generated }) => generated <= column);
    return { line, column: nearest ? nearest.original + column - nearest.generated : column };
  };
}

function decode(segment: string): number[] {
  const numbers = [];
  let value = 0;
  let shift = 0;
  for (const character of segment) {
    const digit = BASE_64.indexOf(character);
    value |= (digit & 31) << shift;
    shift += 5;
    if (digit & 32) continue;
    numbers.push(value & 1 ? -(value >>> 1) : value >>> 1);
    value = shift = 0;
  }
  return numbers;
}
