/** Turns tiles and images, as Tiled would draw them, into sprites. */
import { hexColor } from "tickwright";
import type { Point } from "../geometry.ts";
import type { Layer } from "./document.ts";
import { LIMITS } from "./limits.ts";
import type { Node } from "./node.ts";
import { type Box, type MapObject, turned, turnsOf, uprightBox } from "./objects.ts";
import type { Output } from "./output.ts";
import { classOf } from "./properties.ts";
import type { Image } from "./references.ts";
import type { FlippedTile, Tile } from "./tileset.ts";

/** A sprite, and the pixels that it takes up from the corner of where it is put. */
export interface Drawn {
  sprite: string;
  box: Box;
}

interface Placing {
  /** What the tile is fitted to, from the point that it turns about. */
  box: Box;
  turns: number;
  /** Where that point lies from the sprite's corner. */
  pivot: Point;
  tint: number[];
}

export class Sprites {
  readonly #made = new Set<string>();
  #pixels = 0;

  constructor(private output: Output, private tileSize: number) {}

  /** A tile stands in its cell's bottom left corner. `shift` is in pixels. */
  cell(shown: FlippedTile, shift: Point, tint: number[], user: Node): Drawn {
    const { tileSize } = this;
    const { region, tileset } = shown.tile;
    const [width, height] = tileset.fillsCell ? [tileSize, tileSize] : region.slice(2);
    const box = { x: 0, y: tileSize - height, width, height };
    return this.#tile(shown, { box, turns: 0, pivot: shift, tint }, user);
  }

  /** `pivot` is the object's position, in pixels from the sprite's corner. */
  object(object: MapObject, pivot: Point, { tint: [red, green, blue, alpha] }: Layer): Drawn {
    const tint = [red, green, blue, alpha * Math.min(Math.max(object.opacity, 0), 1)];
    const placing = { box: uprightBox(object), turns: turnsOf(object), pivot, tint };
    return this.#tile(object.shown!, placing, object.node);
  }

  image(image: Image, repeat: number[], { tint, node }: Layer): Drawn {
    const box = { x: 0, y: 0, width: image.width * repeat[0], height: image.height * repeat[1] };
    const frame = { ...colored(image, tint), corner: [0, 0], repeat };
    return this.#add(`image.${node.text("name")}`, { frames: { idle: frame } }, box, 1, node);
  }

  #tile(shown: FlippedTile, placing: Placing, user: Node): Drawn {
    const { tile } = shown;
    const name = classOf(tile.node) || `${tile.tileset.name}.${tile.id}`;
    const steps = tile.node?.children("animation") ?? [];
    const { frame, box } = frameOf(shown, placing);
    if (steps.length === 0) return this.#add(name, { frames: { idle: frame } }, box, 1, user);
    const frames: Record<string, object> = {};
    const loop = steps.map((step) => {
      const id = step.number("tileid");
      const next: Tile = tile.tileset.tile(id) ?? step.fail(`the tileset has no tile ${id}`);
      frames[id] = frameOf({ ...shown, tile: next }, placing).frame;
      return { frame: String(id), weight: Math.max(step.number("duration"), 1) };
    });
    const seconds = Math.max(loop.reduce((sum, { weight }) => sum + weight, 0) / 1000, 0.01);
    const sprite = { frames, animations: { idle: { frames: loop, seconds } } };
    return this.#add(name, sprite, box, steps.length, user);
  }

  #add(name: string, value: object, box: Box, frames: number, user: Node): Drawn {
    if (Math.max(box.width, box.height) > LIMITS.side) {
      user.fail(
        `expected at most ${LIMITS.side} pixels a side, found ${box.width} by ${box.height}`,
      );
    }
    const sprite = this.output.add("sprite", name, value, user);
    if (!this.#made.has(sprite)) this.#pixels += box.width * box.height * frames;
    if (this.#made.add(sprite).size > LIMITS.pictures || this.#pixels > LIMITS.pixels) {
      user.fail(`expected at most ${LIMITS.pictures} distinct tiles of ${LIMITS.pixels} pixels`);
    }
    return { sprite, box };
  }
}

function frameOf(shown: FlippedTile, placing: Placing): { frame: object; box: Box } {
  const { image, region, tileset } = shown.tile;
  const { box: room, turns, pivot, tint } = placing;
  let scale = [room.width / region[2], room.height / region[3]];
  if (tileset.keepsAspect) scale = scale.map(() => Math.min(...scale));
  let [width, height] = [region[2] * scale[0], region[3] * scale[1]];
  // Flipped along its diagonal, a tile that is not square keeps its bottom left corner.
  const slide = shown.diagonal ? (room.height - room.width) / 2 : 0;
  if (shown.diagonal) [width, height] = [height, width];
  const exact = turned({
    x: room.x + (room.width - width) / 2 + tileset.offset[0] * scale[0] + slide,
    y: room.y + (room.height - height) / 2 + tileset.offset[1] * scale[1] + slide,
    width,
    height,
  }, turns);
  const box = {
    x: Math.round(pivot.x + exact.x),
    y: Math.round(pivot.y + exact.y),
    width: Math.max(Math.round(exact.width), 1),
    height: Math.max(Math.round(exact.height), 1),
  };
  let { diagonal, x, y } = shown;
  for (let i = 0; i < turns; i++) [diagonal, x, y] = [!diagonal, !y, x];
  const flip = [diagonal && "diagonal", x && "x", y && "y"].filter(Boolean);
  const stretched = box.width !== region[diagonal ? 3 : 2] ||
    box.height !== region[diagonal ? 2 : 3];
  const frame = {
    ...colored(image, tint),
    region,
    corner: [box.x, box.y],
    ...flip.length > 0 && { flip },
    ...stretched && { size: [box.width, box.height] },
  };
  return { frame, box };
}

function colored({ path, transparent }: Image, shares: number[]): object {
  const tint = hexColor(shares.map((share) => share * 255));
  return { image: path, transparent, ...tint !== "#ffffffff" && { tint } };
}
