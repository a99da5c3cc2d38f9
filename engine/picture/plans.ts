/** Pictures as the simulation knows them. A replay has no image files, so none is read here. */
import type { Content } from "../content/content.ts";
import type { Flaw } from "../plugin/mod.ts";
import { equal, type Json } from "../world/json.ts";
import { checkStrokes } from "./check.ts";
import { paletteOf, Raster, Undrawable } from "./raster.ts";
import type { Picture } from "./schema.ts";

/** The code of the character that stands for the first mark. */
const FIRST_MARK = 48;

/** Each depth is drawn as a sheet of its own. */
const MAX_BANDS = 255;

export interface Plan {
  width: number;
  height: number;
  aspect: number;
  marks: string[];
  cells: string;
}

const plans = new WeakMap<Content, Map<string, Plan>>();

/** The latest plan under each id, so that an edit redraws only the pictures that it changes. */
const latest = new Map<string, { made: Json; plan: Plan }>();
const MAX_LATEST_CELLS = 32_000_000;
let latestCells = 0;

function draw(picture: Picture, content: Content): Plan {
  const { width, height, aspect, markNames, marks, depth } = new Raster(picture, content);
  const bands = new Set(depth).add(0).size - 1;
  if (bands > MAX_BANDS) {
    throw new Undrawable(`expected at most ${MAX_BANDS} different depths, found ${bands}`);
  }
  const cells = new TextDecoder().decode(marks.map((mark) => FIRST_MARK + mark));
  return { aspect, cells, height, marks: markNames, width };
}

/** Of a picture that has passed {@link checkPicture}. */
export function planOf(id: string, content: Content): Plan {
  if (!plans.has(content)) plans.set(content, new Map());
  const known = plans.get(content)!;
  if (!known.has(id)) {
    const pictures = picturesIn(id, content) as Map<string, Picture>;
    const made = [...pictures.values()].map((it) => [it, paletteOf(it, content)]) as Json;
    if (!equal(made, latest.get(id)?.made)) {
      const plan = draw(pictures.get(id)!, content);
      latestCells += plan.cells.length - (latest.get(id)?.plan.cells.length ?? 0);
      if (latestCells > MAX_LATEST_CELLS) {
        latest.clear();
        latestCells = plan.cells.length;
      }
      latest.set(id, { made, plan });
    }
    known.set(id, latest.get(id)!.plan);
  }
  return known.get(id)!;
}

/** A picture, and all that it stamps or pours. */
function picturesIn(id: string, content: Content): Map<string, Picture | undefined> {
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
