import { LIMITS } from "./limits.ts";
import { type Node, quote } from "./node.ts";
import { classOf, propertiesOf, solidityOf, tagsOf } from "./properties.ts";
import type { Image, References } from "./references.ts";

/** A global id's top four bits are flags; the lowest of them is for hexagonal maps only. */
const ID_MASK = 0x0fffffff;

/** Where on a tile object its position lies, as shares of its width and height. */
const ALIGNMENTS = {
  unspecified: [0, 1],
  topleft: [0, 0],
  top: [0.5, 0],
  topright: [1, 0],
  left: [0, 0.5],
  center: [0.5, 0.5],
  right: [1, 0.5],
  bottomleft: [0, 1],
  bottom: [0.5, 1],
  bottomright: [1, 1],
};

export interface Tile {
  tileset: Tileset;
  id: number;
  /** Missing for a tile of which the tileset says nothing. */
  node: Node | undefined;
  image: Image;
  /** x, y, width and height within the image. */
  region: number[];
  solid: boolean | undefined;
  tags: string[];
}

/** A tile as a cell or an object shows it. The diagonal flip comes first. */
export interface FlippedTile {
  tile: Tile;
  diagonal: boolean;
  x: boolean;
  y: boolean;
}

export class Tileset {
  readonly name: string;
  readonly offset: number[];
  readonly alignment: number[];
  /** Whether a layer draws its tiles at the size of the map's grid. */
  readonly fillsCell: boolean;
  readonly keepsAspect: boolean;
  readonly #sheet: Image | undefined;
  readonly #described: Map<number, Node>;
  readonly #tiles = new Map<number, Tile | undefined>();

  constructor(readonly node: Node, private references: References) {
    if (!node.has("tilewidth") || node.has("layers")) node.fail("expected a tileset");
    this.name = node.text("name");
    const offset = node.child("tileoffset");
    this.offset = ["x", "y"].map((key) => offset?.whole(key, -LIMITS.side, LIMITS.side, 0) ?? 0);
    const alignments = Object.keys(ALIGNMENTS) as (keyof typeof ALIGNMENTS)[];
    this.alignment = ALIGNMENTS[node.oneOf("objectalignment", alignments)];
    this.fillsCell = node.oneOf("tilerendersize", ["tile", "grid"]) === "grid";
    this.keepsAspect = node.oneOf("fillmode", ["stretch", "preserve-aspect-fit"]) !== "stretch";
    this.#sheet = node.text("image") ? references.image(node) : undefined;
    this.#described = new Map(node.children("tiles").map((it) => [it.whole("id", 0, ID_MASK), it]));
    for (const id of this.#described.keys()) this.tile(id);
  }

  tile(id: number): Tile | undefined {
    if (!this.#tiles.has(id)) this.#tiles.set(id, this.#read(id));
    return this.#tiles.get(id);
  }

  /** The tiles that have a class. */
  named(): Tile[] {
    return [...this.#described].flatMap(([id, node]) => classOf(node) && this.tile(id) || []);
  }

  #read(id: number): Tile | undefined {
    const node = this.#described.get(id);
    const own = node?.text("image") ? this.references.image(node) : undefined;
    const image = own ?? this.#sheet;
    const region = own ? regionIn(own, node!) : image && this.#cut(image, id);
    if (!image || !region) return undefined;
    const properties = propertiesOf(this.node, node);
    const shapes = node?.child("objectgroup")?.children("objects") ?? [];
    const solid = solidityOf(properties) ?? (shapes.length > 0 || undefined);
    const tags = [classOf(node), ...tagsOf(properties)].filter(Boolean);
    return { tileset: this, id, node, image, region, solid, tags };
  }

  #cut(sheet: Image, id: number): number[] | undefined {
    const { node } = this;
    const [width, height] = ["tilewidth", "tileheight"].map((it) => node.whole(it, 1, LIMITS.side));
    const [margin, spacing] = ["margin", "spacing"].map((it) => node.whole(it, 0, LIMITS.side, 0));
    const columns = Math.floor((sheet.width - margin + spacing) / (width + spacing));
    const x = margin + id % columns * (width + spacing);
    const y = margin + Math.floor(id / columns) * (height + spacing);
    return columns > 0 && y + height <= sheet.height ? [x, y, width, height] : undefined;
  }
}

function regionIn({ width, height }: Image, node: Node): number[] {
  const [x, y] = [node.whole("x", 0, width - 1, 0), node.whole("y", 0, height - 1, 0)];
  const side = (key: string, most: number): number => node.whole(key, 0, most, 0) || most;
  return [x, y, side("width", width - x), side("height", height - y)];
}

/** The tilesets of a map or a template, which give global ids their meaning. */
export class Numbering {
  readonly #ranges: { first: number; tileset: Tileset }[];

  /** `known` is shared, so that a map and its templates read each tileset once. */
  constructor(listed: Node[], references: References, known: Map<Node, Tileset>) {
    this.#ranges = listed.map((entry) => {
      const node = entry.has("source") ? references.follow(entry, "source") : entry;
      if (!known.has(node)) known.set(node, new Tileset(node, references));
      return { first: entry.whole("firstgid", 1, ID_MASK), tileset: known.get(node)! };
    }).sort((a, b) => b.first - a.first);
  }

  /** `user` is blamed if there is no such tile. */
  find(gid: number, user: Node): FlippedTile {
    const id = gid & ID_MASK;
    const range = this.#ranges.find(({ first }) => first <= id) ??
      user.fail(`no tileset has the tile numbered ${id}`);
    const tile = range.tileset.tile(id - range.first) ??
      user.fail(`the tileset ${quote(range.tileset.name)} has no tile ${id - range.first}`);
    const bit = (n: number): boolean => (gid >>> n & 1) === 1;
    return { tile, x: bit(31), y: bit(30), diagonal: bit(29) };
  }
}
