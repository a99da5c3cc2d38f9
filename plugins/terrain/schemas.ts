import { type Context, type Flaw, type Infer, t } from "tickwright";

/** Heights below this are sea. */
export const SHORE = 8;
export const PEAK = 31;
export const MAX_SIDE = 4096;
export const MAX_TILES = 4_200_000;
/** In `rows`: each character stands for the height at its place. */
export const MARKS = "~-=,;:+*0123456789abcdefghijklmn";

export type AnyContext = Context<unknown, unknown>;
export type Spot = { readonly x: number; readonly y: number };

const COORDINATE = t.integer({ minimum: 0, maximum: MAX_SIDE - 1 });
export const SPOT = { x: COORDINATE, y: COORDINATE };

const SIDE = t.integer({ minimum: 16, maximum: MAX_SIDE });

export const GROUND = t.object({
  name: t.string(),
  from: t.integer({
    minimum: 0,
    maximum: PEAK,
    description: "Its lowest height. Up to 7 is sea, and 8 to 31 is land.",
  }),
  colors: t.list(t.color(), {
    minItems: 1,
    description: "Blended from its lowest height to its highest.",
  }),
  glyph: t.string({ minLength: 1, maxLength: 1, description: "Its character in text." }),
  toil: t.number({
    default: 1,
    minimum: 0.1,
    maximum: 10,
    description: "How many times as slow and costly it is to take.",
  }),
});

export const TERRAIN = t.object({
  generate: t.optional(t.object({
    width: SIDE,
    height: SIDE,
    land: t.number({ default: 0.4, minimum: 0.05, maximum: 0.9, description: "Its share." }),
    scale: t.number({ minimum: 8, description: "About how many tiles a continent is across." }),
  }, { description: "A new map for each seed." })),
  rows: t.optional(t.list(t.string({ minLength: 1, maxLength: MAX_SIDE }), {
    minItems: 1,
    maxItems: MAX_SIDE,
    description:
      "A drawn map. `~` is sea, and `0` to `9` and then `a` to `n` are ever higher land.",
  })),
});

export function checkTerrain({ generate, rows }: Infer<typeof TERRAIN>): Flaw[] {
  if (Boolean(generate) === Boolean(rows)) {
    return [{ path: [], message: "expected one of generate, rows and image" }];
  }
  const { width, height } = generate ?? { width: rows![0].length, height: rows!.length };
  if (width * height > MAX_TILES) {
    return [{ path: [], message: `expected at most ${MAX_TILES} tiles, found ${width * height}` }];
  }
  const flaws = (rows ?? []).flatMap((row, y) => {
    const odd = /[^~\-=,;:+*0-9a-n]/.exec(row)?.[0];
    const message = odd
      ? `expected one of ${MARKS}, found "${odd}"`
      : row.length !== width && `expected ${width} characters, found ${row.length}`;
    return message ? [{ path: ["rows", y], message }] : [];
  });
  const isDry = rows?.some((row) => /[0-9a-n]/.test(row)) ?? true;
  return isDry ? flaws.slice(0, 5) : [{ path: [], message: "expected some land, found only sea" }];
}
