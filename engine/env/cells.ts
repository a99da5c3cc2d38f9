/** Grid and egocentric observations: tiles and things as a few bytes for each cell. */
import type { Content } from "../content/content.ts";
import { show } from "../content/problem.ts";
import { Refusal } from "../plugin/refusal.ts";
import type { Expression } from "../rules/expression.ts";
import type { Direction } from "../scene/scene.ts";
import type { CellsDeclaration } from "./declaration.ts";
import { type Floor, type Ground, Legend, type Mark } from "./legend.ts";
import { findVisible } from "./occlusion.ts";
import type { Viewpoint } from "./viewpoint.ts";

interface Thing {
  sprite: string;
  animation: string;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** What the `sight` expression gives. */
interface Sight {
  map: string;
  x: number;
  y: number;
  facing: Direction;
  things: readonly Thing[];
}

/** The way on the map that a window's rows run, for each way that its top may point. */
const RIGHTWARD = { up: [1, 0], right: [0, 1], down: [-1, 0], left: [0, -1] } as const;

/** Draws the same observation for any number of viewpoints. */
export class Cells {
  readonly shape: number[];
  readonly #legend: Legend;
  readonly #sight: Expression;
  readonly #ground: Expression;
  readonly #holding: Expression | undefined;
  readonly #width: number;
  readonly #height: number;
  /** The bytes from a cell to the one on its right, and to the one below it. */
  readonly #across: number;
  readonly #down: number;
  /** Room to work in: where in the floor the window's tiles are, and the bits of its rows. */
  readonly #places: Int32Array;
  readonly #clear: Int32Array;
  readonly #visible: Int32Array;
  readonly #occludes: boolean;

  /** A grid is made large enough for the map that `first` is on. */
  constructor(private declared: CellsDeclaration, content: Content, first: Viewpoint) {
    const { type, axes, holding, opaque = [] } = declared;
    const { channels } = this.#legend = new Legend(declared);
    this.#sight = content.expression(declared.sight, {});
    this.#ground = content.expression(declared.ground, {});
    this.#holding = holding === undefined ? undefined : content.expression(holding, {});
    const least = type === "grid" ? this.#groundAt(first, this.#sightAt(first)) : declared;
    const width = this.#width = Math.max(declared.width, least.width);
    const height = this.#height = Math.max(declared.height, least.height);
    this.shape = axes === "xy" ? [width, height, channels] : [height, width, channels];
    this.#across = axes === "xy" ? height * channels : channels;
    this.#down = axes === "xy" ? channels : width * channels;
    this.#places = new Int32Array(width * height);
    this.#clear = new Int32Array(height);
    this.#visible = new Int32Array(height);
    this.#occludes = opaque.length > 0;
  }

  /** Returns a function that brings `out` up to date. */
  attach(at: Viewpoint, out: Uint8Array): (afresh: boolean) => void {
    let [seen, held]: unknown[] = [];
    let trodden: Ground | undefined;
    let floor: Floor;
    return (afresh) => {
      const sight = this.#sightAt(at);
      const ground = this.#groundAt(at, sight);
      const holding = this.#holding?.(at);
      if (!afresh && sight === seen && ground === trodden && holding === held) return;
      if (ground !== trodden) floor = this.#legend.floor(this.#fitting(ground));
      this.#draw(sight, ground, floor, typeof holding === "string" ? holding : "", out);
      seen = sight;
      trodden = ground;
      held = holding;
    };
  }

  #sightAt(at: Viewpoint): Sight {
    const sight = this.#sight(at) as unknown as Sight | null;
    if (Array.isArray(sight?.things)) return sight!;
    throw new Refusal(`sight: expected a value like sight.things, found ${show(sight)}`);
  }

  #groundAt(at: Viewpoint, { map }: Sight): Ground {
    const { usedFacts } = at;
    at.facts.map = map;
    const ground = this.#ground(at) as unknown as Ground | null;
    // This fact comes from the world.
    at.usedFacts = usedFacts;
    if (Array.isArray(ground?.cells)) return ground!;
    throw new Refusal(`ground: expected a value like map.tiles, found ${show(ground)}`);
  }

  #fitting(ground: Ground): Ground {
    const { width, height } = ground;
    if (this.declared.type !== "grid" || (width <= this.#width && height <= this.#height)) {
      return ground;
    }
    throw new Refusal(
      `The map is ${width} by ${height}, and the grid observation is ${this.#width} by ` +
        `${this.#height}. Give the observation a larger width and height.`,
    );
  }

  #draw(sight: Sight, ground: Ground, floor: Floor, holding: string, out: Uint8Array): void {
    const { type, ahead } = this.declared;
    const legend = this.#legend;
    const width = this.#width;
    const height = this.#height;
    const places = this.#places;
    const clear = this.#clear;
    // The observer's own cell, and where on the map the window's first cell is.
    const column = type === "grid" ? sight.x : width >> 1;
    const row = type === "grid" ? sight.y : ahead ? height - 1 : height >> 1;
    const rightward = RIGHTWARD[ahead ? sight.facing : "up"];
    const dx = rightward[0];
    const dy = rightward[1];
    const left = sight.x - column * dx + row * dy;
    const top = sight.y - column * dy - row * dx;
    const { width: columns, height: rows } = ground;
    const { codes, clear: passing } = floor;

    for (let j = 0; j < height; j++) {
      let bits = 0;
      for (let i = 0, x = left - j * dy, y = top + j * dx; i < width; i++, x += dx, y += dy) {
        const inside = x >= 0 && y >= 0 && x < columns && y < rows;
        const place = places[j * width + i] = inside ? y * columns + x : columns * rows;
        bits |= passing[place] << i;
      }
      clear[j] = bits;
    }

    const covered: { i: number; j: number; mark: Mark }[] = [];
    for (const thing of sight.things) {
      const mark = legend.thing(thing.sprite, thing.animation);
      for (let y = thing.y - top; mark && y < thing.y - top + thing.height; y++) {
        for (let x = thing.x - left; x < thing.x - left + thing.width; x++) {
          const i = x * dx + y * dy;
          const j = y * dx - x * dy;
          if (i < 0 || j < 0 || i >= width || j >= height) continue;
          covered.push({ i, j, mark });
          if (mark.opaque) clear[j] &= ~(1 << i);
        }
      }
    }
    const self = legend.thing("self", holding);
    if (self) covered.push({ i: column, j: row, mark: self });

    const visible = this.#visible;
    if (this.#occludes) {
      clear[row] |= 1 << column;
      findVisible(clear, column, row, visible);
    } else visible.fill(-1);
    out.fill(0);
    const { channels } = legend;
    const across = this.#across;
    for (let j = 0; j < height; j++) {
      for (let i = 0, bits = visible[j], to = j * this.#down; bits !== 0 && i < width; i++) {
        const from = places[j * width + i] * channels;
        if (bits >> i & 1) { for (let c = 0; c < channels; c++) out[to + c] = codes[from + c]; }
        to += across;
      }
    }
    for (const { i, j, mark } of covered) if (visible[j] >> i & 1) this.#paint(i, j, mark, out);
  }

  #paint(i: number, j: number, { code }: Mark, out: Uint8Array): void {
    const at = i * this.#across + j * this.#down;
    for (let c = 0; c < code.length; c++) if (code[c] >= 0) out[at + c] = code[c];
  }
}
