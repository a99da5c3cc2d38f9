/** Reads TMX, TSX and TX files into the shape of Tiled's JSON formats. */
import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { type FilePosition, positionsIn } from "tickwright";
import { Misread, Node } from "./node.ts";

type Fields = Record<string, unknown>;

const LAYER_TYPES = new Map([
  ["layer", "tilelayer"],
  ["objectgroup", "objectgroup"],
  ["imagelayer", "imagelayer"],
  ["group", "group"],
]);
const SHAPES = ["ellipse", "capsule", "point", "text"];

export function readXml(text: string, path: string, file: string): Node {
  const positionOf = positionsIn(text);
  const at = (index: number): FilePosition => ({ file, ...positionOf(index) });
  const entity = /<!ENTITY/.exec(text);
  if (entity) throw new Misread(at(entity.index), "XML entity declarations are not allowed");
  const node = (element: XmlElement, more: Fields = {}): Node =>
    new Node({ ...element.attributes, ...more }, path, () => at(element.start));

  function convert(element: XmlElement): Node {
    const fields: Fields = {};
    const append = (key: string, item: Node): number => ((fields[key] ??= []) as Node[]).push(item);
    const type = LAYER_TYPES.get(element.name);
    if (type || ["map", "template"].includes(element.name)) fields.type = type ?? element.name;
    for (const child of elementsOf(element)) {
      const { name, attributes } = child;
      if (element.name === "template" || element.name === "tile" && name === "objectgroup") {
        if (["tileset", "object", "objectgroup"].includes(name)) fields[name] = convert(child);
      } else if (LAYER_TYPES.has(name)) append("layers", convert(child));
      else if (["tileset", "tile", "object"].includes(name)) append(`${name}s`, convert(child));
      else if (name === "properties") fields.properties = elementsOf(child).map(property);
      else if (name === "animation") fields.animation = elementsOf(child).map((it) => node(it));
      else if (name === "tileoffset") fields.tileoffset = node(child);
      else if (name === "data") Object.assign(fields, layerData(child));
      else if (SHAPES.includes(name)) fields[name] = true;
      else if (name === "polygon" || name === "polyline") {
        fields[name] = (attributes.points ?? "").split(/\s+/).filter(Boolean)
          .map((pair) => pair.split(",")).map(([x, y]) => node(child, { x, y }));
      } else if (name === "image") {
        if (elementsOf(child).length > 0) node(child).fail("embedded images are not supported");
        Object.assign(fields, { image: attributes.source, transparentcolor: attributes.trans });
      }
    }
    return node(element, fields);
  }

  function property(element: XmlElement): Node {
    const { type, value = element.text } = element.attributes;
    const inner = elementsOf(element);
    if (type === "list") return node(element, { value: inner.map(property) });
    if (type !== "class") return node(element, { value });
    return node(element, { properties: inner.flatMap(elementsOf).map(property) });
  }

  function layerData(element: XmlElement): Fields {
    const { encoding, compression } = element.attributes;
    const cells = (holder: XmlElement): unknown =>
      encoding ? holder.text : elementsOf(holder).map(({ attributes }) => attributes.gid ?? 0);
    const chunks = elementsOf(element).filter(({ name }) => name === "chunk")
      .map((chunk) => node(chunk, { data: cells(chunk) }));
    return { encoding, compression, chunks, data: cells(element) };
  }

  try {
    return convert(parseXml(text, { includeOffsets: true }).root!);
  } catch (error) {
    if (error instanceof RangeError) throw new Misread(at(0), "its elements nest too deeply");
    if (!(error instanceof XmlError)) throw error;
    const reason = error.message.split(" (line ")[0];
    throw new Misread({ file, line: error.line, column: error.column }, `not valid XML: ${reason}`);
  }
}

function elementsOf(element: XmlElement): XmlElement[] {
  return element.children.filter((child) => child instanceof XmlElement);
}
