import type { CellsDeclaration, Code } from "./declaration.ts";

/** How a tile or a thing shows in a grid. -1 leaves a channel as it is beneath. */
export interface Mark {
  readonly code: Int16Array;
  readonly opaque: boolean;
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
  readonly outside: Mark;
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
    this.outside = outside === undefined ? mark("", zeros) : this.#tile(outside);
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

  /** One for each cell, row by row. */
  ground({ palette, cells }: Ground): Mark[] {
    const marks = palette.map((tile) => this.#tile(tile));
    return cells.map((cell) => cell < 0 ? this.outside : marks[cell]);
  }

  #tile(id: string): Mark {
    return this.#tiles.get(id) ?? this.#other;
  }
}
