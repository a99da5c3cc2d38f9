/** Ten times the content: each file again under new ids, with the copies naming one another. */
import type { Schema } from "../../engine/plugin/schema.ts";
import type { Registry } from "../../engine/sim/registry.ts";
import { isObject } from "../../engine/world/json.ts";
import { COPIES, type Draft, type Written } from "./draft.ts";

type Rename = (kind: string, id: string) => string;

function renamed(registry: Registry, rename: Rename, schema: Schema, value: unknown): unknown {
  const inner = (part: Schema | false | undefined, item: unknown): unknown =>
    part ? renamed(registry, rename, part, item) : item;
  if (schema.anyOf) return schema.anyOf.reduce((now, choice) => inner(choice, now), value);
  if (typeof value === "string") return schema["x-kind"] ? rename(schema["x-kind"], value) : value;
  if (Array.isArray(value)) return value.map((item) => inner(schema.items, item));
  if (!isObject(value)) return value;
  const schemaOf = (key: string): Schema | false | undefined =>
    schema.format === "components"
      ? registry.components.get(key)?.schema
      : schema.properties?.[key] ?? schema.additionalProperties;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, inner(schemaOf(key), item)]),
  );
}

export function multiplyContent(draft: Draft, registry: Registry): void {
  const files = [...draft.content];
  const own = new Set(
    files.flatMap(([, file]) =>
      Object.keys(file).flatMap((kind) => Object.keys(file[kind]).map((id) => `${kind} ${id}`))
    ),
  );
  for (const copy of COPIES) {
    const rename: Rename = (kind, id) => own.has(`${kind} ${id}`) ? `v${copy}-${id}` : id;
    for (const [path, { patch: _, ...kinds }] of files) {
      const file: Written = {};
      for (const [kind, entries] of Object.entries(kinds)) {
        const { schema } = registry.kinds.get(kind) ??
          registry.kinds.get(`${path.split("/")[1]}:${kind}`)!;
        file[kind] = {};
        for (const [id, value] of Object.entries(entries)) {
          const entry = renamed(registry, rename, schema, value) as Written | null;
          // What stands on a map or in a room is entities, which are measured apart.
          delete entry?.things;
          // An exit leads to the spawn that is named after the room that it leaves.
          for (const [name, spawn] of Object.entries(entry?.spawns ?? {})) {
            delete entry!.spawns[name];
            entry!.spawns[rename("room", name)] = spawn;
          }
          file[kind][rename(kind, id)] = entry;
        }
      }
      draft.content.set(path.replace(/\.yaml$/, `-${copy}.yaml`), file);
    }
  }
}
