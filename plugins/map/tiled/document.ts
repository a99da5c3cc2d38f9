/** A Tiled map with its references followed and its groups flattened. */
import { type AssetFiles, channels, type FilePosition } from "tickwright";
import { MAX_SIDE, type Point } from "../geometry.ts";
import { type Chunk, eachCell, readChunks } from "./cells.ts";
import { LIMITS } from "./limits.ts";
import { type Node, quote } from "./node.ts";
import { type Box, type MapObject, readObject, type Template } from "./objects.ts";
import { type Properties, propertiesOf } from "./properties.ts";
import { type Image, References, targetOf } from "./references.ts";
import { Numbering, type Tileset } from "./tileset.ts";

/** Tiled holds an infinite map in squares of this many tiles, whatever size it saves them in. */
const SQUARE = 16;

/** What a layer takes from the groups around it. */
interface Inherited {
  /** In pixels. */
  offset: Point;
  /** Red, green, blue and alpha, from 0 to 1. The alpha includes the opacity. */
  tint: number[];
  visible: boolean;
  properties: Properties;
}

/** At most one of `chunks`, `objects` and `image` has anything. */
export interface Layer extends Inherited {
  node: Node;
  chunks: Chunk[];
  objects: MapObject[];
  image: Image | undefined;
}

export class TiledMap {
  readonly node: Node;
  readonly tileSize: number;
  readonly numbering: Numbering;
  /** From the bottom up. */
  readonly layers: Layer[] = [];
  /** In tiles. Only an infinite map's corner can be other than 0, 0. */
  readonly bounds: Box;
  readonly #references: References;
  readonly #tilesets = new Map<Node, Tileset>();
  readonly #taken = { cells: 0, layers: 0, objects: 0 };

  /** Throws `Misread`. `from` is where the map was named. */
  constructor(files: AssetFiles, path: string, from: () => FilePosition) {
    this.#references = new References(files);
    const node: Node = this.node = this.#references.open(path, from);
    if (!node.has("orientation")) node.fail("expected a Tiled map, which has an orientation");
    const orientation = node.text("orientation");
    if (orientation !== "orthogonal") {
      const message = `${quote(orientation)} maps are not supported, only "orthogonal" ones`;
      node.fail(message, "orientation");
    }
    const [across, down] = ["tilewidth", "tileheight"].map((key) => node.whole(key, 1, 1024));
    if (across !== down) {
      node.fail(`a grid that is not square is not supported: found ${across} by ${down} pixels`);
    }
    this.tileSize = across;
    const side = (key: string): number => node.whole(key, 1, MAX_SIDE);
    const fixed = !node.flag("infinite") && { width: side("width"), height: side("height") };
    this.numbering = new Numbering(node.children("tilesets"), this.#references, this.#tilesets);
    const top = { offset: { x: 0, y: 0 }, tint: [1, 1, 1, 1], visible: true };
    this.#readGroup(node, { ...top, properties: new Map() }, 0);
    this.bounds = fixed ? { x: 0, y: 0, ...fixed } : this.#usedBounds();
    const { width, height } = this.bounds;
    const tileLayers = this.layers.filter(({ chunks }) => chunks.length > 0).length;
    // From here on each layer takes the whole rectangle, however little of it is used.
    if (Math.max(width, height) > MAX_SIDE || width * height * (tileLayers || 1) > LIMITS.cells) {
      node.fail(
        `expected at most ${MAX_SIDE} tiles a side and ${LIMITS.cells} cells in all layers, ` +
          `found ${width} by ${height} in ${tileLayers}`,
      );
    }
  }

  get tilesets(): Tileset[] {
    return [...this.#tilesets.values()];
  }

  /** What a picture of the map takes in, in pixels from its first cell: offsets widen it. */
  get frame(): Box {
    const margin = (axis: "x" | "y", sign: number): number =>
      Math.max(0, ...this.layers.map(({ offset }) => Math.ceil(sign * offset[axis])));
    const [left, top] = [margin("x", -1), margin("y", -1)];
    return {
      x: 0 - left,
      y: 0 - top,
      width: left + this.bounds.width * this.tileSize + margin("x", 1),
      height: top + this.bounds.height * this.tileSize + margin("y", 1),
    };
  }

  /** Where a layer's own 0, 0 lies, in pixels from the map's first cell. */
  originOf({ offset }: Layer): Point {
    const { bounds, tileSize } = this;
    return { x: offset.x - bounds.x * tileSize, y: offset.y - bounds.y * tileSize };
  }

  warn(node: Node, message: string): void {
    this.#references.files.warn(node.locate(), message);
  }

  #readGroup(group: Node, outer: Inherited, depth: number): void {
    if (depth > LIMITS.nesting) group.fail(`expected at most ${LIMITS.nesting} levels of groups`);
    for (const node of group.children("layers")) {
      this.#take("layers", 1, node);
      const own = inherit(node, outer);
      const type = node.oneOf("type", ["tilelayer", "objectgroup", "imagelayer", "group"]);
      if (node.text("mode", "normal") !== "normal") {
        this.warn(node, `the blend mode ${quote(node.text("mode"))} is drawn as "normal"`);
      }
      if (type === "group") {
        this.#readGroup(node, own, depth + 1);
        continue;
      }
      const claim = (cells: number): void => this.#take("cells", cells, node);
      const objects = node.children("objects");
      this.#take("objects", objects.length, node);
      this.layers.push({
        ...own,
        node,
        chunks: type === "tilelayer" ? readChunks(node, this.node.flag("infinite"), claim) : [],
        objects: objects.map((it) => readObject(it, this.numbering, this.#templateOf(it))),
        image: node.text("image") ? this.#imageOf(node) : undefined,
      });
    }
  }

  #take(what: "cells" | "layers" | "objects", count: number, node: Node): void {
    if ((this.#taken[what] += count) <= LIMITS[what]) return;
    node.fail(`expected at most ${LIMITS[what]} ${what} in a map, found more`);
  }

  #templateOf(object: Node): Template | undefined {
    if (!object.has("template")) return undefined;
    const file = this.#references.follow(object, "template");
    const tileset = file.child("tileset");
    return {
      object: file.child("object") ?? file.fail("expected a template, which holds an object"),
      numbering: new Numbering(tileset ? [tileset] : [], this.#references, this.#tilesets),
    };
  }

  /** As in Tiled, a layer whose image is gone is empty. */
  #imageOf(layer: Node): Image | undefined {
    const missing = this.#references.files.missing(targetOf(layer, "image"));
    if (!missing) return this.#references.image(layer);
    this.warn(layer, `this layer is not drawn: ${missing}`);
    return undefined;
  }

  #usedBounds(): Box {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    eachCell(this.layers.flatMap(({ chunks }) => chunks), (_, x, y) => {
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
    });
    if (left > right) return { x: 0, y: 0, width: 1, height: 1 };
    const start = (at: number): number => Math.floor(at / SQUARE) * SQUARE;
    const [x, y] = [start(left), start(top)];
    return { x, y, width: start(right) + SQUARE - x, height: start(bottom) + SQUARE - y };
  }
}

function inherit(node: Node, outer: Inherited): Inherited {
  // Tiled ignores a tint that lacks its "#", though not a transparent colour.
  const color = node.text("tintcolor").startsWith("#") ? node.color("tintcolor")! : "#ffffff";
  const tint = channels(color).map((level) => level / 255);
  tint[3] *= Math.min(Math.max(node.number("opacity", 1), 0), 1);
  return {
    offset: {
      x: outer.offset.x + node.number("offsetx", 0),
      y: outer.offset.y + node.number("offsety", 0),
    },
    tint: tint.map((share, i) => share * outer.tint[i]),
    visible: outer.visible && node.flag("visible", true),
    properties: new Map([...outer.properties, ...propertiesOf(node)]),
  };
}
