// @ts-types="@types/opentype.js"
import { Font as OpenType, Glyph, Path } from "opentype.js/dist/opentype.mjs";
import type { Font } from "../../engine/scene/theme.ts";

/** Font units to a pixel. */
const UNIT = 64;
/** The share of its size that a usual font's capitals take. */
const CAPITALS = 0.7;

/** A real font, whose pixels are sharp at every size that is a multiple of `em` device pixels. */
export function compileFont(font: Font): { bytes: ArrayBuffer; em: number } {
  const { sheets = [], descent, spacing, space } = font;
  const grids = new Map(sheets.flatMap(({ characters, rows }) => {
    const cells = rows.map((row) => row.trim().split(/ +/));
    return [...characters].map((name, i): [string, string[]] => [name, cells.map((row) => row[i])]);
  }));
  const capital = grids.get("H") ?? [...grids.values()][0];
  const top = Math.max(capital.findIndex((row) => row.includes("#")), 0);
  const height = Math.max(capital.length - top - descent, 1);
  const em = Math.round(height / CAPITALS);
  const blank = { advanceWidth: space * UNIT, path: new Path() };
  const glyphs = [
    new Glyph({ name: ".notdef", ...blank }),
    new Glyph({ name: "space", unicode: 32, ...blank }),
    ...[...grids].map(([name, rows]) =>
      new Glyph({
        name: `u${name.codePointAt(0)!.toString(16).padStart(4, "0")}`,
        unicode: name.codePointAt(0),
        advanceWidth: (rows[0].length + spacing) * UNIT,
        path: outline(rows, descent),
      })
    ),
  ];
  // As much room above the capitals as below them, so that a label sits in the middle of a button.
  const margin = Math.max(descent, 1);
  const bytes = new OpenType({
    familyName: "Pixels",
    styleName: "Regular",
    unitsPerEm: em * UNIT,
    ascender: (height + margin) * UNIT,
    descender: -margin * UNIT,
    glyphs,
  }).toArrayBuffer();
  return { bytes, em };
}

/** A rectangle for each run of ink in a row. */
function outline(rows: string[], descent: number): Path {
  const path = new Path();
  rows.forEach((row, y) => {
    const bottom = (rows.length - 1 - y - descent) * UNIT;
    for (const { index, 0: run } of row.matchAll(/#+/g)) {
      const [left, right] = [index * UNIT, (index + run.length) * UNIT];
      path.moveTo(left, bottom);
      path.lineTo(right, bottom);
      path.lineTo(right, bottom + UNIT);
      path.lineTo(left, bottom + UNIT);
      path.close();
    }
  });
  return path;
}
