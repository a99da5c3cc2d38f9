import type { CellsDeclaration, Code } from "./declaration.ts";

/** How a tile or a thing shows in a grid. -1 leaves a channel as it is beneath. */
export interface Mark {
  readonly code: Int16Array;
  readonly opaque: boolean;
}

/** A map's tiles, row by row, and then one more for whatever is outside it. */
export interface Floor {
  /** The channels of each. */
  readonly codes: Uint8Array;
  /** 1 for each that can be seen through. */
  readonly clear: Uint8Array;
}

/** What the `ground` expression gives. */
export interface Ground {
  width: number;
  height: number;
  palette: readonly string[];
  cells: readonly number[];
}

/** A grid observation's numbers for each tile and thing. */
export class Legend {
  readonly channels: number;
  readonly #outside: Mark;
  readonly #other: Mark;
  readonly #tiles = new Map<string, Mark>();
  /** By sprite and then by animation, where "" stands for any. */
  readonly #things = new Map<string, Map<string, Mark>>();

  constructor({ tiles, things, other, outside, opaque = [] }: CellsDeclaration) {
    const mark = (name: string, code: Code): Mark => ({
      code: Int16Array.from(code, (number) => number ?? -1),
      opaque: opaque.includes(name),
    });
    this.channels = Object.values(tiles)[0].length;
    const zeros = Array<number>(this.channels).fill(0);
    this.#other = mark("", other ?? zeros);
    for (const [tile, code] of Object.entries(tiles)) this.#tiles.set(tile, mark(tile, code));
    this.#outside = outside === undefined ? mark("", zeros) : this.#tile(outside);
    for (const [name, code] of Object.entries(things)) {
      const [sprite, animation = ""] = name.split(".");
      if (!this.#things.has(sprite)) this.#things.set(sprite, new Map());
      this.#things.get(sprite)!.set(animation, mark(name, code));
    }
  }

  thing(sprite: string, animation: string): Mark | undefined {
    const marks = this.#things.get(sprite);
    return marks?.get(animation) ?? marks?.get("");
  }

  floor({ palette, cells }: Ground): Floor {
    const { channels } = this;
    const marks = palette.map((tile) => this.#tile(tile));
    const clear = new Uint8Array(cells.length + 1);
    const codes = new Uint8Array(clear.length * channels);
    for (let at = 0; at < clear.length; at++) {
      const { code, opaque } = at < cells.length && cells[at] >= 0
        ? marks[cells[at]]
        : this.#outside;
      clear[at] = opaque ? 0 : 1;
      for (let c = 0; c < channels; c++) codes[at * channels + c] = Math.max(code[c], 0);
    }
    return { codes, clear };
  }

  #tile(id: string): Mark {
    return this.#tiles.get(id) ?? this.#other;
  }
}
