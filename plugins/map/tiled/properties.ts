/** Tiled's custom properties. */
import type { Json } from "tickwright";
import { LIMITS } from "./limits.ts";
import type { Node } from "./node.ts";
import { targetOf } from "./references.ts";

/** By name. A value is read only if it is used, so those meant for other tools can be anything. */
export type Properties = ReadonlyMap<string, Node>;

/** Later owners override earlier ones. */
export function propertiesOf(...owners: (Node | undefined)[]): Properties {
  const all = owners.flatMap((owner) => owner?.children("properties") ?? []);
  return new Map(all.map((property) => [property.text("name"), property]));
}

export function valueOf(property: Node, depth = 0): Json {
  if (depth > LIMITS.nesting) property.fail(`expected at most ${LIMITS.nesting} levels of nesting`);
  switch (property.text("type", "string")) {
    case "bool":
      return property.flag("value");
    case "int":
    case "float":
    case "object":
      return property.number("value");
    case "color":
      return property.color("value") ?? "";
    case "file":
      return property.text("value") && targetOf(property, "value");
    case "list":
      return property.children("value").map((item) => valueOf(item, depth + 1));
    case "class":
      return property.child("value")?.fields as Json ?? Object.fromEntries(
        [...propertiesOf(property)].map(([name, member]) => [name, valueOf(member, depth + 1)]),
      );
    default:
      return property.text("value");
  }
}

/** `collides` is the name that maps made for other engines tend to use. */
export function solidityOf(properties: Properties): boolean | undefined {
  return (properties.get("solid") ?? properties.get("collides"))?.flag("value");
}

export function tagsOf(properties: Properties): string[] {
  const tags = properties.get("tags");
  return tags ? String(valueOf(tags)).split(/[\s,]+/).filter(Boolean) : [];
}

/** Tiled 1.9 wrote `class`; versions before and after write `type`. */
export function classOf(node: Node | undefined): string {
  return node?.text("class") || node?.text("type") || "";
}
