/** How a game dresses the viewer: what `theme.get` gives, and the content kind `font`. */
import type { Action } from "../plugin/plugin.ts";
import type { Call } from "../world/json.ts";

export type ColorName =
  | "ink"
  | "muted"
  | "accent"
  | "good"
  | "bad"
  | "surface"
  | "raised"
  | "sunken"
  | "rim"
  | "outline"
  | "paper";

export interface Dress {
  colors: Record<ColorName, string>;
  border: "raised" | "double" | "flat";
  /** How round corners are: 0 is square. */
  corners: number;
  /** The family of system fonts for whatever the game's own font lacks. */
  lettering: "rounded" | "serif" | "sans" | "mono";
}

export interface Theme extends Dress {
  /** A font id. */
  font?: string;
  titleFont?: string;
  tagline?: { text: string };
  /** Sprite ids. */
  art: string[];
  backdrop?: string;
  credits: { text: string }[];
}

/** Exactly one of `file`, an asset path, and `sheets` is given. */
export interface Font {
  file?: string;
  sheets?: readonly Sheet[];
  /** These three are in pixels. */
  descent: number;
  spacing: number;
  space: number;
}

/** Glyphs side by side, with spaces between them. `#` is ink. The bottom rows of sheets line up. */
export interface Sheet {
  characters: string;
  rows: readonly string[];
}

export interface Ending {
  outcome: "won" | "lost";
  title: string;
  text?: string;
  /** Sprite ids. */
  art: string[];
  /** Whether the player may put the ending away and go on in the same world. */
  playOn: boolean;
  /** Starts again from within the world. Without it, the viewer offers a new game. */
  again?: Call;
  /** Further ways on, such as taking back a fatal move. */
  choices: Action[];
  score?: { label: string; value: number };
}
