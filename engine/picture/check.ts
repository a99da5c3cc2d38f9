import { show, suggest } from "../content/problem.ts";
import { checkRows, type Flaw } from "../plugin/mod.ts";
import type { Palette } from "../scene/art.ts";
import { EGA_NAMES, MAX_COLORS, meaningOf } from "./colors.ts";
import { PATTERNS } from "./paints.ts";
import { PAINTS, type Picture, SHAPES, type Stroke } from "./schema.ts";

type Field = keyof Stroke;

/** Each field that only adds to another, and those to which it may. */
const NEEDS: Partial<Record<Field, readonly Field[]>> = {
  at: ["rows", "stamp"],
  size: ["line", "brush"],
  by: ["fill"],
  flip: ["stamp"],
  swap: ["stamp"],
  scale: ["stamp", "texture", "image"],
  smooth: ["polygon", "line", "brush"],
  toward: ["gradient"],
  fit: ["texture", "image"],
  dither: ["image"],
};
const NOT_WITH: Partial<Record<Field, readonly Field[]>> = {
  stamp: [...PAINTS, "outline", "rough", "spray", "over", "seed"],
  rows: [...PAINTS, "outline", "rough"],
};

const GROUNDS = ["wall", "water", "floor"];

/** What is wrong with a picture's own strokes. */
export function checkStrokes({ strokes }: Picture, palette: Palette): Flaw[] {
  const count = Object.keys(palette).length;
  if (count < 1 || count > MAX_COLORS) {
    return [{ path: ["palette"], message: `expected 1 to ${MAX_COLORS} colours, found ${count}` }];
  }
  return strokes.flatMap((stroke, i) =>
    [...checkFields(stroke), ...checkShape(stroke), ...checkColors(stroke, palette)]
      .map(({ path, message }) => ({ path: ["strokes", i, ...path], message }))
  );
}

function checkFields(stroke: Stroke): Flaw[] {
  const flaws: Flaw[] = [];
  const among = (fields: readonly Field[] = []): Field[] => fields.filter((it) => it in stroke);
  for (const group of [SHAPES, PAINTS].filter((group) => among(group).length > 1)) {
    const message = `expected one of ${group.join(", ")}, found ${among(group).join(" and ")}`;
    flaws.push({ path: [], message });
  }
  if (among([...PAINTS, "rows", "stamp", "outline", "depth", "mark"]).length === 0) {
    flaws.push({ path: [], message: "it paints nothing: give it a color, a depth or a mark" });
  }
  for (const field of Object.keys(stroke) as Field[]) {
    if (NEEDS[field] && among(NEEDS[field]).length === 0) {
      flaws.push({ path: [field], message: `expected only with ${NEEDS[field].join(" or ")}` });
    }
    for (const other of among(NOT_WITH[field])) {
      flaws.push({ path: [other], message: `does not go with ${field}` });
    }
  }
  for (const field of typeof stroke.color === "object" ? [] : among(["mix", "pattern"])) {
    flaws.push({
      path: [field],
      message: "expected only with two colours, as color: [red, white]",
    });
  }
  // Any other word is a trigger, so `Wall` would be walked through without a word.
  const mark = GROUNDS.find((it) => it === stroke.mark?.toLowerCase());
  if (mark && mark !== stroke.mark) {
    flaws.push({ path: ["mark"], message: `expected "${mark}", found ${show(stroke.mark)}` });
  }
  return flaws;
}

function checkShape(stroke: Stroke): Flaw[] {
  const flaws: Flaw[] = [];
  for (const field of ["polygon", "line", "brush", "at"] as const) {
    const { length } = stroke[field] ?? [];
    if (length % 2 === 0) continue;
    flaws.push({ path: [field], message: `expected pairs of x and y, found ${length} numbers` });
  }
  const least = [["rect", 2, 1], ["rect", 3, 1], ["ellipse", 2, 0], ["ellipse", 3, 0], [
    "repeat",
    0,
    1,
  ]] as const;
  for (const [field, i, minimum] of least) {
    const found = stroke[field]?.[i] ?? minimum;
    if (found >= minimum) continue;
    flaws.push({ path: [field, i], message: `expected at least ${minimum}, found ${found}` });
  }
  return flaws;
}

function checkColors(stroke: Stroke, palette: Palette): Flaw[] {
  const { rows, pattern, swap = {} } = stroke;
  const known = "." + Object.keys(palette).join("");
  const flaws = rows ? checkRows(rows, known, ["rows"]) : [];
  const patterns = [...Object.keys(PATTERNS), "noise"];
  if (typeof pattern === "object") flaws.push(...checkRows(pattern, ".#", ["pattern"]));
  else if (pattern !== undefined && !patterns.includes(pattern)) {
    const message = `expected rows or one of ${patterns.join(", ")}, found ${show(pattern)}`;
    flaws.push({ path: ["pattern"], message });
  }
  const colors = { ...stroke, swap: Object.entries(swap).flat() };
  for (const field of ["color", "gradient", "outline", "over", "swap"] as const) {
    for (const color of [colors[field] ?? []].flat()) {
      if (meaningOf(color, palette) !== undefined) continue;
      const message = `expected an EGA colour's name, "#rrggbb" or one of ${known.slice(1)}, ` +
        `found ${show(color)}.${suggest(String(color), Object.keys(EGA_NAMES))}`;
      flaws.push({ path: [field], message });
    }
  }
  return flaws;
}
