/** The objects of an object layer, with what their templates and tiles pass on to them. */
import type { Point } from "../geometry.ts";
import type { Node } from "./node.ts";
import { classOf, type Properties, propertiesOf } from "./properties.ts";
import type { FlippedTile, Numbering } from "./tileset.ts";

export interface Box extends Point {
  width: number;
  height: number;
}

/** Its box is in pixels, as saved: before its layer's offset, its alignment and its rotation. */
export interface MapObject extends Box {
  node: Node;
  id: number;
  name: string;
  class: string;
  /** Degrees, clockwise about its position. */
  rotation: number;
  visible: boolean;
  opacity: number;
  shape: "rectangle" | typeof SHAPES[number];
  /** Of a polygon or a polyline, from its position. */
  points: Point[];
  shown: FlippedTile | undefined;
  properties: Properties;
}

export interface Template {
  object: Node;
  numbering: Numbering;
}

const SHAPES = ["polygon", "polyline", "ellipse", "capsule", "point", "text"] as const;

export function readObject(node: Node, numbering: Numbering, template?: Template): MapObject {
  const base = template?.object;
  const holder = (key: string): Node => node.has(key) || !base ? node : base;
  const number = (key: string, otherwise = 0): number => holder(key).number(key, otherwise);
  const gid = holder("gid").whole("gid", 0, 0xffffffff, 0);
  const tiles = holder("gid") === node ? numbering : template!.numbering;
  const shown = gid === 0 ? undefined : tiles.find(gid, holder("gid"));
  const [, , width, height] = shown?.tile.region ?? [0, 0, 0, 0];
  const shape = SHAPES.find((key) => holder(key).fields[key]) ?? "rectangle";
  const points = shape.startsWith("poly") ? holder(shape).children(shape) : [];
  return {
    node,
    id: node.number("id", 0),
    name: holder("name").text("name"),
    class: classOf(node) || classOf(base) || classOf(shown?.tile.node),
    x: node.number("x", 0),
    y: node.number("y", 0),
    width: number("width") || width,
    height: number("height") || height,
    rotation: number("rotation"),
    visible: holder("visible").flag("visible", true),
    opacity: number("opacity", 1),
    shape,
    points: points.map((point) => ({ x: point.number("x"), y: point.number("y") })),
    shown,
    properties: propertiesOf(base, node),
  };
}

/** An object's rotation, to the nearest quarter turn: from 0 to 3. */
export function turnsOf({ rotation }: MapObject): number {
  return Math.round(rotation / 90) & 3;
}

/** A box that is given from some point, turned clockwise about that point. */
export function turned(box: Box, turns: number): Box {
  if (turns === 0) return box;
  const { x, y, width, height } = box;
  return turned({ x: -y - height, y: x, width: height, height: width }, turns - 1);
}

/** An object's box from its position, before its rotation. */
export function uprightBox({ width, height, points, shown }: MapObject): Box {
  if (points.length === 0) {
    const [across, down] = shown?.tile.tileset.alignment ?? [0, 0];
    return { x: -across * width, y: -down * height, width, height };
  }
  const [[x, right], [y, bottom]] = (["x", "y"] as const).map((axis) => {
    const sorted = points.map((point) => point[axis]).sort((a, b) => a - b);
    return [sorted[0], sorted.at(-1)!];
  });
  return { x, y, width: right - x, height: bottom - y };
}

/** What an object takes up, with its layer's offset. */
export function boundsOf(object: MapObject, offset: Point): Box {
  const box = turned(uprightBox(object), turnsOf(object));
  return { ...box, x: offset.x + object.x + box.x, y: offset.y + object.y + box.y };
}

/** Whether a point that is within an object's bounds, given from its position, is in its shape. */
export function holds(object: MapObject, point: Point): boolean {
  const { x, y } = turned({ ...point, width: 0, height: 0 }, -turnsOf(object) & 3);
  const { shape, points, width, height } = object;
  if (shape === "ellipse") {
    const [u, v] = [2 * x / width - 1, 2 * y / height - 1];
    return u * u + v * v <= 1;
  }
  if (shape !== "polygon") return true;
  const crossings = points.filter((a, i) => {
    const b = points.at(i - 1)!;
    return a.y > y !== b.y > y && x < a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
  });
  return crossings.length % 2 === 1;
}
