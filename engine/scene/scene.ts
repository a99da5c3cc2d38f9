/**
 * A scene is everything a player sees, as data. Positions and sizes are in tiles. A scene holds no
 * `null` and keys its collections by name, so a change travels as a JSON Merge Patch (RFC 7386).
 */
import type { Call } from "../world/json.ts";
import type { Samples, Score } from "./dashboard.ts";
import type { Lamp } from "./lamp.ts";
import type { Mark } from "./marks.ts";
import type { Panel } from "./panel.ts";
import type { Caption, GridDrawing, Raster, Ring, Roam } from "./raster.ts";
import type { Ending } from "./theme.ts";
import type { Words } from "./words.ts";

export type Direction = "up" | "down" | "left" | "right";

/** The place on show, and how to look at it. */
export interface Stage {
  /** Names the place. When it changes, a renderer cuts instead of gliding. */
  place: string;
  width: number;
  height: number;
  /** The camera centres here, as far as the place's edges allow. */
  focus: { x: number; y: number };
  /** Key of the sprite that stands at `focus`, so that the camera can glide along with it. */
  follow?: string;
  /** A `#rrggbb` colour that multiplies everything drawn: dusk, a cave. */
  light?: string;
  /** With variant `winter`, the engine puts sprite `grass-winter`, if there is one, for `grass`. */
  variant?: string;
  /** The id of the music to play, which `variant` changes as it does a sprite's. */
  music?: string;
  roam?: Roam;
  /** In place of the game's `tileSize` and `view`. A pixel is `aspect` times as wide as high. */
  lens?: { tileSize: number; aspect: number; view: { width: number; height: number } };
}

/** A rectangle of tiles, row by row. */
export interface TileBlock {
  /** Lower layers are drawn first. */
  layer: number;
  x: number;
  y: number;
  width: number;
  /** Sprite ids. */
  palette: string[];
  /** Indexes into `palette`; -1 draws nothing. */
  cells: number[];
  /** Only decorates the tiles under it, so text leaves it out. */
  trim?: boolean;
}

/**
 * One picture. It covers `width` by `height` tiles from `x`, `y` (one tile unless given); its art
 * sits on the bottom edge of that box, centred, and may stick out above and to the sides.
 */
export interface SceneSprite {
  /** A sprite id. One without art is drawn as a plain shape. */
  sprite: string;
  /** Lower layers are drawn first; within a layer, what stands further down covers the rest. */
  layer: number;
  x: number;
  y: number;
  width?: number;
  height?: number;
  /** How far down it counts as standing. Defaults to the bottom edge of its box. */
  depth?: number;
  /** Defaults to `idle`. While a sprite glides between tiles, `idle` becomes `walk`. */
  animation?: string;
  facing?: Direction;
  /** Seconds to glide over one tile. Without it the sprite jumps. */
  glide?: number;
  /** From 0 to 1. */
  opacity?: number;
  /** Text shown above the sprite. */
  label?: string;
  /** Also shown above it, by name. */
  marks?: Record<string, Mark>;
}

/**
 * A `picture` at the place's corner, which renderers draw from content. It lies under its layer's
 * sprites, but a pixel with a depth covers those whose lowest pixels are above that row.
 */
export interface ScenePicture {
  picture: string;
  layer: number;
  /** Other pictures to stamp on it. `x` and `y` are in pixels. */
  stamps?: readonly { picture: string; x: number; y: number }[];
}

/** What a scene layer contributes. Keys need only be unique within the layer. */
export interface Drawing {
  tiles?: Record<string, TileBlock>;
  sprites?: Record<string, SceneSprite>;
  pictures?: Record<string, ScenePicture>;
  lamps?: Record<string, Lamp>;
  rasters?: Record<string, GridDrawing>;
  captions?: Record<string, Caption>;
  rings?: Record<string, Ring>;
  /** Sprite ids, each repeated over the whole view above everything else: rain, fog. */
  overlays?: Record<string, string>;
}

/** Where they lie on a standard gamepad: `A` is the lowest of the four, `Y` the highest. */
export type PadButton = "A" | "B" | "X" | "Y" | "LB" | "RB" | "LT" | "RT" | "Select" | "L3" | "R3";

/** An input and the command that it sends. */
export interface Control extends Call {
  /** Controls that share a label are listed together. An empty label is not listed. */
  label: string;
  /** `KeyboardEvent.code` values, such as `KeyW`, `ArrowUp`, `Digit1` or `Space`. */
  keys: string[];
  /** Seconds between repeats while a key is held. Without it a press sends the command once. */
  repeat?: number;
  /** Also sent on a click or tap, with the tile's `x` and `y` added to the params. */
  click?: boolean;
  /** A click gives the pixel of art instead of the tile. */
  pixels?: boolean;
  /**
   * Makes it analogue: these keys, a gamepad's stick and d-pad, and the on-screen stick add up to
   * `x` and `y` in the params. They are in hundredths, no longer together than about 1, with `y`
   * down. It is sent when they change, and with zeros when the player lets go or is cut off.
   */
  stick?: Record<Direction, string[]>;
  /** Its gamepad button. Without this, a control with keys gets one that is free. */
  button?: PadButton;
}

/** What a scene leaves out when it has none. */
type Rare = "pictures" | "lamps" | "captions" | "rings";

export interface Scene extends Required<Omit<Drawing, Rare | "rasters">>, Pick<Drawing, Rare> {
  title: string;
  /** Pixels of art along a tile's side. */
  tileSize: number;
  /** How many tiles a window should show, at least. Up to twice that is described. */
  view: { width: number; height: number };
  /** `#rrggbb`, behind and around the place. */
  background: string;
  stage: Stage;
  rasters?: Record<string, Raster>;
  /** Panels in one place go by `order`, since a merge patch keeps no order of keys. */
  panels: Record<string, Panel & { order: number }>;
  controls: Record<string, Control>;
  /** The histories that the panels name. */
  histories?: Record<string, Samples>;
  /** Best first. The host adds them, if a panel shows them. */
  scores?: readonly Score[];
  /** The viewer's own words on a page, in the scene's language. */
  words?: Words;
  /** Present once the game is over. */
  ending?: Ending;
}
