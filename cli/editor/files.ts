/** The part of editor support that needs no compiler. */
import { dirname, join } from "node:path";
import type { Content } from "../../engine/content/content.ts";
import { causeOf, Failure } from "../failure.ts";
import type { DiskFolder } from "../job.ts";
import { yamlSchemas } from "./yaml_schemas.ts";

export const json = (value: unknown): string => JSON.stringify(value, null, 2) + "\n";

export function schemaFiles(content: Content, mod?: string): Record<string, string> {
  const schemas = Object.entries(yamlSchemas(content, mod))
    .map(([name, schema]) => [`.tickwright/${name}.schema.json`, json(schema)]);
  return Object.fromEntries(schemas);
}

/** Fails sooner than write over a file. */
export function createFiles(folder: DiskFolder, files: Record<string, string | Uint8Array>): void {
  for (const [name, file] of Object.entries(files)) {
    const path = join(folder.path, name);
    const bytes = typeof file === "string" ? new TextEncoder().encode(file) : file;
    try {
      if (name.includes("/")) Deno.mkdirSync(dirname(path), { recursive: true });
      Deno.writeFileSync(path, bytes, { createNew: true });
    } catch (error) {
      throw new Failure(`Cannot write ${folder.name}/${name}: ${causeOf(error)}.`);
    }
  }
}
