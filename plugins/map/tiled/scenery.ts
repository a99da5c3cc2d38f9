/** Turns the layers that Tiled shows into a map's `layers`. */
import { eachCell } from "./cells.ts";
import type { Layer, TiledMap } from "./document.ts";
import type { Node } from "./node.ts";
import type { MapObject } from "./objects.ts";
import { asRows } from "./output.ts";
import type { Drawn, Sprites } from "./sprites.ts";

/** A smaller image that repeats is drawn as copies joined up to about this many pixels a side. */
const LEAST_REPEAT = 256;

const ORDERS = ["right-down", "right-up", "left-down", "left-up"] as const;

/** `isThing` says which objects are drawn as entities instead. */
export function sceneryOf(
  map: TiledMap,
  sprites: Sprites,
  isThing: (object: MapObject, layer: Layer) => boolean,
): { value: object; node: Node }[] {
  let above = false;
  return map.layers.flatMap((layer) => {
    // Once one layer is above the characters so are all later ones, or Tiled's order would break.
    above ||= layer.properties.get("above")?.flag("value") ?? false;
    if (!layer.visible) return [];
    const objects = layer.objects.filter((it) => it.shown && it.visible && !isThing(it, layer));
    const drawn = layer.chunks.length > 0
      ? tileLayer(map, layer, sprites)
      : layer.image
      ? imageLayer(map, layer, sprites)
      : objects.length > 0 && objectLayer(map, layer, objects, sprites);
    const { node } = layer;
    return drawn ? [{ node, value: { name: node.text("name"), above, ...drawn } }] : [];
  });
}

function tileLayer(map: TiledMap, layer: Layer, sprites: Sprites): object {
  const { bounds, tileSize } = map;
  const gids = new Uint32Array(bounds.width * bounds.height);
  eachCell(layer.chunks, (gid, column, row) => {
    const [x, y] = [column - bounds.x, row - bounds.y];
    if (x >= 0 && y >= 0 && x < bounds.width && y < bounds.height) gids[y * bounds.width + x] = gid;
  });
  const all: Drawn[] = [];
  const grid = asRows(gids, bounds.width, (gid) => {
    if (gid === 0) return undefined;
    const shown = map.numbering.find(gid, layer.node);
    all.push(sprites.cell(shown, layer.offset, layer.tint, layer.node));
    return all.at(-1)!.sprite;
  });
  const beyond = all.reduce(
    (most, { box: { x, y, width, height } }) =>
      Math.max(most, -x, -y, x + width - tileSize, y + height - tileSize),
    0,
  );
  const overlapping = all.some(({ box }) =>
    Math.max(box.width, box.height) > tileSize || box.x !== all[0].box.x || box.y !== all[0].box.y
  );
  const order = map.node.oneOf("renderorder", ORDERS);
  return { ...grid, reach: Math.ceil(beyond / tileSize), ...overlapping && { order } };
}

function imageLayer(map: TiledMap, layer: Layer, sprites: Sprites): object {
  const { frame, tileSize } = map;
  const origin = map.originOf(layer);
  const [across, down] = ([["x", "width"], ["y", "height"]] as const).map(([axis, side]) => {
    const start = Math.round(origin[axis]);
    if (!layer.node.flag(`repeat${axis}`)) return { start, joined: 1, count: 1 };
    const joined = Math.ceil(LEAST_REPEAT / layer.image![side]);
    const step = joined * layer.image![side];
    const first = start + Math.floor((frame[axis] - start) / step) * step;
    return { start: first, joined, count: Math.ceil((frame[axis] + frame[side] - first) / step) };
  });
  const drawn = sprites.image(layer.image!, [across.joined, down.joined], layer);
  const picture = pictureOf(drawn, across.start, down.start, tileSize);
  return { pictures: [{ ...picture, across: across.count, down: down.count }] };
}

function objectLayer(map: TiledMap, layer: Layer, objects: MapObject[], sprites: Sprites): object {
  const origin = map.originOf(layer);
  const byIndex = layer.node.oneOf("draworder", ["topdown", "index"]) === "index";
  const pictures = (byIndex ? objects : objects.toSorted((a, b) => a.y - b.y)).map((object) => {
    const drawn = sprites.object(object, { x: 0, y: 0 }, layer);
    const [x, y] = [origin.x + object.x, origin.y + object.y].map(Math.round);
    const { box: { x: left, y: top, width, height } } = drawn;
    const reach = Math.ceil(
      Math.max(Math.abs(left) + width, Math.abs(top) + height) / map.tileSize,
    );
    return { picture: pictureOf(drawn, x, y, map.tileSize), reach };
  });
  const reach = pictures.reduce((most, it) => Math.max(most, it.reach), 0);
  return { pictures: pictures.map(({ picture }) => picture), reach };
}

function pictureOf({ sprite, box }: Drawn, x: number, y: number, tileSize: number): object {
  const [width, height] = [box.width / tileSize, box.height / tileSize];
  return { sprite, x: x / tileSize, y: y / tileSize, width, height };
}
