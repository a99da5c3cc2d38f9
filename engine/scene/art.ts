/** The content kinds that renderers read: `palette`, `sprite` and `sound`, with defaults filled. */

/** One character to a `#rrggbb` or `#rrggbbaa` colour. `.` is always transparent. */
export type Palette = Record<string, string>;

/** Exactly one of `rows`, `image` and `mirror` is given. */
export interface Frame {
  /** Pixels, one character each, from the sprite's palette. */
  rows?: string[];
  /** An asset path; `region` picks one picture out of a sheet. */
  image?: string;
  /** In pixels: x, y, width, height. */
  region?: number[];
  /** The name of a frame that is not itself a mirror, flipped left to right. */
  mirror?: string;
  /** A colour that is drawn as nothing. This and the next four apply in the order listed. */
  transparent?: string;
  /** A colour that multiplies each pixel, alpha too. */
  tint?: string;
  /** `diagonal` swaps x and y, and comes before the others. */
  flip?: ("diagonal" | "x" | "y")[];
  /** Width and height in pixels to stretch it to, without smoothing. */
  size?: number[];
  /** How many copies to join, across and down. */
  repeat?: number[];
  /** Pixels from its box's top left corner to its own. Without this it stands on the bottom edge. */
  corner?: number[];
}

export interface Animation {
  /** A frame's weight is its share of the loop, or of the tiles if `scatter` is set. Default 1. */
  frames: (string | { frame: string; weight: number })[];
  /** Length of one loop. */
  seconds: number;
  /** Each tile shows one frame for good, picked by its position: varied grass. */
  scatter: boolean;
}

export interface Sprite {
  /** A palette id. */
  palette?: string;
  /** Adds to the palette, and overrides it. */
  colors: Palette;
  frames: Record<string, Frame>;
  /**
   * For animation `walk` facing left, the first that exists is shown: animation `walk-left`,
   * `walk`, frame `walk-left`, `walk`, the same four for `idle`, then the first frame by name.
   */
  animations: Record<string, Animation>;
}

export interface Note {
  wave: "sine" | "square" | "sawtooth" | "triangle" | "noise";
  /** In hertz. */
  frequency: number;
  /** In seconds. */
  duration: number;
  /** From 0 to 1. */
  gain: number;
  /** Hertz added to the frequency, evenly over the duration. */
  slide: number;
}

/** Exactly one of `notes`, which play one after another, and `file`, an asset path, is given. */
export interface Sound {
  notes?: Note[];
  file?: string;
  /** From 0 to 1. */
  gain: number;
}
