import type { ContentOf, Context, Grid, ResultOf } from "tickwright";
import type { Spot } from "./geometry.ts";

export type MapState = {
  /** The tiles that play has put down. A cell of a map's grid is an index into this, plus 1. */
  palette: string[];
  /** For each map that `map.build` has replaced. */
  sizes: Record<string, { width: number; height: number }>;
};

export type MapContext = Context<MapState>;

const NAMES = { tiles: new Map<string, string>(), cover: new Map<string, string>() };

/** The name of one of a map's grids. A text that is joined afresh is slow to look up. */
export function gridOf(kind: keyof typeof NAMES, map: string): string {
  let name = NAMES[kind].get(map);
  if (name === undefined) NAMES[kind].set(map, name = `${kind} ${map}`);
  return name;
}

/** A map's tiles: what its content says, under what play has changed. */
export class Terrain {
  readonly width: number;
  readonly height: number;
  /** Missing where the whole map has been replaced. */
  readonly written: ContentOf<"map"> | undefined;
  readonly changes: Grid;

  constructor(private ctx: MapContext, readonly map: string) {
    const size = ctx.peek().sizes[map];
    this.written = size ? undefined : ctx.content("map", map);
    this.width = size?.width ?? this.written!.rows[0].length;
    this.height = size?.height ?? this.written!.rows.length;
    this.changes = ctx.grid(gridOf("tiles", map));
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** `undefined` off the map. */
  tileAt(x: number, y: number): string | undefined {
    if (!this.contains(x, y)) return undefined;
    const changed = this.changes.get(x, y);
    const tile = changed > 0 ? this.ctx.peek().palette[changed - 1] : undefined;
    // A tile from a mod that is gone shows what was there before, until the mod is back.
    if (tile !== undefined && this.ctx.content("tile", tile)) return tile;
    return this.written?.legend[this.written.rows[y][x]];
  }

  all(): ResultOf<"map.tiles"> {
    const { width, height } = this;
    const palette: string[] = [];
    const cells: number[] = [];
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const tile = this.tileAt(x, y);
        if (tile !== undefined && !palette.includes(tile)) palette.push(tile);
        cells.push(tile === undefined ? -1 : palette.indexOf(tile));
      }
    }
    return { cells, height, palette, width };
  }

  solidAt(x: number, y: number): boolean {
    const tile = this.tileAt(x, y);
    return tile === undefined || this.ctx.content("tile", tile)!.solid;
  }

  put(x: number, y: number, tile: string): void {
    const { palette } = this.ctx.state;
    if (!palette.includes(tile)) palette.push(tile);
    this.changes.set(x, y, palette.indexOf(tile) + 1);
  }
}

export function terrainUnder(ctx: MapContext, { map, x, y }: Spot): Terrain {
  const terrain = new Terrain(ctx, map);
  if (terrain.contains(x, y)) return terrain;
  return ctx.refuse(`${x}, ${y} is off the map "${map}", ${terrain.width} by ${terrain.height}.`);
}
