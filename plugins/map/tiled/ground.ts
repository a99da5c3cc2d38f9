/** What each cell means for play, from all of a map's layers, hidden ones too. */
import { eachCell } from "./cells.ts";
import type { Layer, TiledMap } from "./document.ts";
import { LIMITS } from "./limits.ts";
import type { Node } from "./node.ts";
import { boundsOf, holds, type MapObject } from "./objects.ts";
import { asRows, type Output } from "./output.ts";
import { classOf, solidityOf, tagsOf } from "./properties.ts";
import type { Sprites } from "./sprites.ts";

interface Meaning {
  /** `undefined` leaves it as the layers below have it. */
  solid: boolean | undefined;
  tags: string[];
}

/** What a layer says of all that is on it, if it says anything. */
export function meaningOf({ properties }: Layer): Meaning | undefined {
  const [solid, tags] = [solidityOf(properties), tagsOf(properties)];
  return solid === undefined && tags.length === 0 ? undefined : { solid, tags };
}

export class Ground {
  /** Indexes into `#meanings`. */
  readonly #cells: Uint16Array;
  readonly #meanings: Meaning[] = [{ solid: false, tags: [] }];
  readonly #indexes = new Map([[JSON.stringify(this.#meanings[0]), 0]]);
  #tests = 0;

  constructor(private map: TiledMap) {
    this.#cells = new Uint16Array(map.bounds.width * map.bounds.height);
    for (const layer of map.layers) {
      this.#layTiles(layer);
      const meaning = meaningOf(layer);
      if (meaning) { for (const object of layer.objects) this.#layShape(object, layer, meaning); }
    }
  }

  /** The map's own legend and rows. Their tiles have no art, since the layers show them. */
  rows(output: Output): object {
    return asRows(this.#cells, this.map.bounds.width, (index) => {
      const { solid, tags } = this.#meanings[index];
      const name = ["cell", solid ? "solid" : "open", ...tags].join(".");
      return output.add("tile", name, { solid, tags, unseen: true }, this.map.node);
    });
  }

  #layTiles(layer: Layer): void {
    const { tileSize, numbering } = this.map;
    const origin = this.map.originOf(layer);
    const [left, top] = [Math.round(origin.x / tileSize), Math.round(origin.y / tileSize)];
    const shared = meaningOf(layer);
    const brushes = new Map<number, (x: number, y: number) => void>();
    eachCell(layer.chunks, (gid, x, y) => {
      if (!brushes.has(gid)) {
        const { solid, tags } = numbering.find(gid, layer.node).tile;
        const meaning = { solid: shared?.solid ?? solid, tags: [...tags, ...shared?.tags ?? []] };
        brushes.set(gid, this.#brush(meaning, layer.node));
      }
      brushes.get(gid)!(left + x, top + y);
    });
  }

  /** A shape takes the cells whose middles it covers or, if it is too thin for that, runs along. */
  #layShape(object: MapObject, layer: Layer, meaning: Meaning): void {
    const { tileSize, bounds } = this.map;
    if (object.shape === "polyline") {
      return this.map.warn(object.node, "a polyline covers no cell. Use a polygon or a rectangle.");
    }
    const origin = this.map.originOf(layer);
    const box = boundsOf(object, origin);
    const span = (start: number, length: number, most: number): number[] => {
      const [first, end] = [start, start + length].map((at) => Math.ceil(at / tileSize - 0.5));
      const middle = Math.floor((start + length / 2) / tileSize);
      return (end > first ? [first, end] : [middle, middle + 1])
        .map((at) => Math.min(Math.max(at, 0), most));
    };
    const [left, right] = span(box.x, box.width, bounds.width);
    const [top, bottom] = span(box.y, box.height, bounds.height);
    this.#tests += (right - left) * (bottom - top) * (1 + object.points.length);
    if (this.#tests > 8 * LIMITS.cells) object.node.fail("the shapes cover too many cells");
    const brush = this.#brush(meaning, object.node);
    const [fromX, fromY] = [origin.x + object.x, origin.y + object.y];
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const middle = { x: (x + 0.5) * tileSize - fromX, y: (y + 0.5) * tileSize - fromY };
        if (holds(object, middle)) brush(x, y);
      }
    }
  }

  /** Puts a meaning over what cells already have. */
  #brush(over: Meaning, from: Node): (x: number, y: number) => void {
    const { width, height } = this.map.bounds;
    const results: number[] = [];
    return (x, y) => {
      if (x < 0 || y < 0 || x >= width || y >= height) return;
      const under = this.#cells[y * width + x];
      this.#cells[y * width + x] = results[under] ??= this.#join(this.#meanings[under], over, from);
    };
  }

  #join(under: Meaning, over: Meaning, from: Node): number {
    const tags = [...new Set([...under.tags, ...over.tags])].sort();
    const meaning = { solid: over.solid ?? under.solid, tags };
    const key = JSON.stringify(meaning);
    if (!this.#indexes.has(key)) this.#indexes.set(key, this.#meanings.push(meaning) - 1);
    if (this.#meanings.length > LIMITS.pictures) from.fail("there are too many mixes of tags");
    return this.#indexes.get(key)!;
  }
}

/** A tile with a class is a tile of the game's too, for `map.setTile` and patches to put down. */
export function addNamedTiles(map: TiledMap, sprites: Sprites, output: Output): void {
  for (const tile of map.tilesets.flatMap((tileset) => tileset.named())) {
    const shown = { tile, diagonal: false, x: false, y: false };
    const { sprite } = sprites.cell(shown, { x: 0, y: 0 }, [1, 1, 1, 1], tile.node!);
    const value = { solid: tile.solid ?? false, tags: tile.tags, sprite };
    output.add("tile", classOf(tile.node), value, tile.node!);
  }
}
