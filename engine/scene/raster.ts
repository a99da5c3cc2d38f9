/** What a place too large for tiles is drawn with: a colour for each cell of a grid. */
import type { Runs } from "../plugin/runs.ts";
import { t } from "../plugin/schema.ts";

/** How the cells with one value look. */
export interface Swatch {
  /** `#rrggbb` or `#rrggbbaa`. */
  color: string;
  /** For those of them that lie beside another value. */
  border?: string;
  /** What text calls them. Without it, text shows what lies beneath. */
  label?: string;
  /** Their character in text. Without it, they get a letter. */
  glyph?: string;
}

interface Colouring {
  /** Lower layers are drawn first. All rasters lie under tiles and sprites. */
  layer: number;
  /** By value. A value without one is not drawn. */
  palette: Record<string, Swatch>;
  /** The values are heights: slopes that face the top left are lit, and the others shaded. */
  relief?: boolean;
}

/** As a layer gives it: one of its plugin's grids, by name, which covers the stage. */
export interface GridDrawing extends Colouring {
  grid: string;
}

/** Blocks of 16 by 16 cells, by row and then by column. One that is all 0 is left out. */
export type Blocks = Readonly<Record<string, Readonly<Record<string, Runs>>>>;

/** As a scene holds it. A patch then carries only the blocks that have changed. */
export interface Raster extends Colouring {
  blocks: Blocks;
}

/** Words written across the place, centred on a tile. They grow and shrink with it. */
export interface Caption {
  x: number;
  y: number;
  /** The width, in tiles, to fill. */
  width: number;
  text: string;
  /** A second, smaller line. */
  note?: string;
}

/** A circle around the middle of a tile: a range, or a warning. */
export interface Ring {
  x: number;
  y: number;
  radius: number;
  color: string;
  pulse?: boolean;
  /** What text calls it. Without this, text leaves it out. */
  label?: string;
}

/** The player moves the camera, and sprites keep their size however far it zooms. */
export interface Roam {
  /** How many tiles around the focus the camera takes in when it goes there. */
  reach: number;
  /** The camera goes to the focus whenever this changes. */
  cue: string;
}

const { optional } = t;
const WORDS = t.string({ maxLength: 100 });
const SPOT = { x: t.number(), y: t.number() };

export const ROAM = t.object({ reach: t.number({ minimum: 1 }), cue: WORDS });

export const RASTER_FIELDS = {
  rasters: optional(t.record(t.object({
    grid: t.string(),
    layer: t.number(),
    relief: optional(t.boolean()),
    palette: t.record(t.object({
      color: t.color(),
      border: optional(t.color()),
      label: optional(WORDS),
      glyph: optional(t.string({ minLength: 1, maxLength: 1 })),
    })),
  }))),
  captions: optional(t.record(
    t.object({ ...SPOT, width: t.number({ minimum: 0 }), text: WORDS, note: optional(WORDS) }),
  )),
  rings: optional(t.record(t.object({
    ...SPOT,
    radius: t.number({ minimum: 0, maximum: 1024 }),
    color: t.color(),
    pulse: optional(t.boolean()),
    label: optional(WORDS),
  }))),
};

/** A scene drops any more. */
export const MAX_RASTERS = 4;
/** The longest side of a stage that rasters are drawn on. */
export const MAX_RASTER_SIDE = 4096;
