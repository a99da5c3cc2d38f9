/** Pictures as the simulation knows them. A replay has no image files, so none is read here. */
import type { Content } from "../content/content.ts";
import type { Flaw } from "../plugin/mod.ts";
import { checkStrokes } from "./check.ts";
import { paletteOf, Raster, Undrawable } from "./raster.ts";
import type { Picture } from "./schema.ts";

/** The code of the character that stands for the first mark. */
const FIRST_MARK = 48;

/** Each depth is drawn as a sheet of its own. */
export const MAX_BANDS = 255;

export interface Plan {
  width: number;
  height: number;
  aspect: number;
  marks: string[];
  cells: string;
}

const plans = new WeakMap<Content, Map<string, Plan>>();

/** Of a picture that has passed {@link checkPicture}. */
export function planOf(id: string, content: Content): Plan {
  if (!plans.has(content)) plans.set(content, new Map());
  const known = plans.get(content)!;
  if (!known.has(id)) {
    const { width, height, aspect, markNames, marks, depth } = new Raster(
      content.get("picture", id, {}) as Picture,
      content,
    );
    const bands = depth.reduce((rows, row) => (rows[row] = 1, rows), new Uint8Array(height + 1))
      .reduce((sum, used, row) => sum + (row > 0 ? used : 0), 0);
    if (bands > MAX_BANDS) {
      throw new Undrawable(`expected at most ${MAX_BANDS} different depths, found ${bands}`);
    }
    const cells = new TextDecoder().decode(marks.map((mark) => FIRST_MARK + mark));
    known.set(id, { aspect, cells, height, marks: markNames, width });
  }
  return known.get(id)!;
}

/** A picture, and all that it stamps or pours. */
export function picturesIn(id: string, content: Content): Map<string, Picture | undefined> {
  const found = new Map([[id, content.get("picture", id, {}) as Picture | undefined]]);
  for (const picture of found.values()) {
    for (const { stamp, texture = stamp } of picture?.strokes ?? []) {
      if (texture) found.set(texture, content.get("picture", texture, {}) as Picture | undefined);
    }
  }
  return found;
}

export function checkPicture(id: string, content: Content): Flaw[] {
  for (const [other, picture] of picturesIn(id, content)) {
    const flaws = picture && checkStrokes(picture, paletteOf(picture, content));
    // What is wrong with a stamp is reported there, and only there.
    if (flaws?.length !== 0) return other === id ? flaws! : [];
  }
  try {
    planOf(id, content);
    return [];
  } catch (error) {
    if (!(error instanceof Undrawable)) throw error;
    return [{ path: ["strokes"], message: error.message }];
  }
}
