/** Turns objects into a map's `things`, and their properties into components. */
import type { FilePosition, Importing, Json, Schema } from "tickwright";
import type { Layer, TiledMap } from "./document.ts";
import { meaningOf } from "./ground.ts";
import { type Node, quote } from "./node.ts";
import { boundsOf, type MapObject } from "./objects.ts";
import type { Output } from "./output.ts";
import { type Properties, propertiesOf, valueOf } from "./properties.ts";
import type { Sprites } from "./sprites.ts";

type Fields = Record<string, Json>;
type Size = { width: number; height: number };

export interface Thing {
  value: object;
  locate(path: readonly (string | number)[]): FilePosition;
}

/** On a layer that says what cells mean, objects only outline those cells. */
export function isThing(object: MapObject, layer: Layer): boolean {
  return !meaningOf(layer) && (object.class !== "" || object.properties.size > 0);
}

export function thingOf(
  object: MapObject,
  layer: Layer,
  { map, importing, sprites, output }: {
    map: TiledMap;
    importing: Importing;
    sprites: Sprites;
    output: Output;
  },
): Thing {
  const { tileSize } = map;
  const entity = object.class || output.add("entity", "object", {}, map.node);
  const template = importing.written("entity", entity) as Fields | undefined;
  // A tile's other properties, such as its tags, are about it as ground.
  const ofTile = [...propertiesOf(object.shown?.tile.node)]
    .filter(([name]) => importing.component(name.split(".")[0]));
  const properties = new Map([...ofTile, ...object.properties]);
  const components = componentsOf(properties, template, importing);
  if (object.name) components.name ??= object.name;

  const origin = map.originOf(layer);
  const box = boundsOf(object, origin);
  const [across, down] = [box.width, box.height].map((it) => Math.round(it / tileSize) || 1);
  if (!object.shown && object.shape === "rectangle" && across * down > 1 && !template?.footprint) {
    components.footprint ??= { width: across, height: down };
  }
  const footprint = (components.footprint ?? template?.footprint) as Partial<Size> | undefined;
  const [width, height] = [Number(footprint?.width) || 1, Number(footprint?.height) || 1];
  // A picture stands on its bottom edge, and a shape lies around its middle.
  const middle = object.shown ? box.height - height * tileSize / 2 : box.height / 2;
  const x = Math.round((box.x + box.width / 2) / tileSize - width / 2);
  const y = Math.round((box.y + middle) / tileSize - height / 2);
  if (object.shown && object.visible && layer.visible) {
    const pivot = { x: origin.x + object.x - x * tileSize, y: origin.y + object.y - y * tileSize };
    const given = { ...template?.look as Fields, ...components.look as Fields };
    // Art that the game has for it may walk and turn, which a tile cannot.
    if (!given.sprite) {
      components.look = { ...given, sprite: sprites.object(object, pivot, layer).sprite };
    }
  }

  const locate: Thing["locate"] = ([field, ...rest]) => {
    const names = [...properties.keys()];
    const name = names.find((it) => `${rest.join(".")}.`.startsWith(`${it}.`)) ??
      names.find((it) => it.startsWith(`${rest[0]}.`));
    return (field === "components" && properties.get(name ?? "") || object.node).locate();
  };
  const key = object.id > 0 ? String(object.id) : undefined;
  return { value: { entity, x, y, key, components }, locate };
}

/** `wander.radius` is a field of the component `wander`, whose other fields are the template's. */
function componentsOf(
  properties: Properties,
  template: Fields | undefined,
  importing: Importing,
): Fields {
  const components: Fields = {};
  for (const [name, property] of properties) {
    const keys = name.split(".");
    if (keys.some((key) => key in Object.prototype)) property.fail(`${quote(name)} is reserved`);
    let schema = importing.component(keys[0]);
    let holder = components;
    for (const [i, key] of keys.slice(0, -1).entries()) {
      holder = holder[key] = { ...objectOr(holder[key]) };
      schema = schema?.properties?.[keys[i + 1]];
    }
    const value = fitted(property, schema);
    if (value !== undefined) holder[keys.at(-1)!] = value;
    else if (template?.[name] !== undefined) {
      property.fail(`${quote(name)} cannot be taken away from a template. Use another class.`);
    }
  }
  for (const [name, value] of Object.entries(components)) {
    if (objectOr(value)) components[name] = { ...objectOr(template?.[name]), ...objectOr(value) };
  }
  return components;
}

function objectOr(value: Json | undefined): Fields | undefined {
  return typeof value === "object" && value && !Array.isArray(value) ? value as Fields : undefined;
}

/** Tiled has no plain way to write an empty object or, before 1.12, a list. */
function fitted(property: Node, schema: Schema | undefined): Json | undefined {
  const value = valueOf(property);
  if (schema?.type !== "object" && schema?.type !== "array") return value;
  if (typeof value === "boolean" && schema.type === "object") return value ? {} : undefined;
  if (typeof value !== "string") return value;
  if (!/^\s*[[{]/.test(value)) {
    return schema.type === "array" ? value.split("\n").filter(Boolean) : value;
  }
  try {
    return JSON.parse(value);
  } catch (error) {
    return property.fail(`not valid JSON: ${(error as Error).message}`);
  }
}
