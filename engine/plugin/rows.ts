import type { Flaw } from "./plugin.ts";

/** Rows of text that stand for a rectangle: all as long as the first, of known characters only. */
export function checkRows(rows: readonly string[], known: string, path: Flaw["path"]): Flaw[] {
  const allowed = new Set(known);
  return rows.flatMap((row, y) => {
    const wrong = (message: string): Flaw[] => [{ path: [...path, y], message }];
    if (row.length !== rows[0].length) {
      return wrong(
        `expected ${rows[0].length} characters, as in the first row, found ${row.length}`,
      );
    }
    for (let x = 0; x < row.length; x++) {
      if (!allowed.has(row[x])) {
        return wrong(`character ${x + 1} is "${row[x]}", not one of: ${known}`);
      }
    }
    return [];
  }).slice(0, 5);
}
