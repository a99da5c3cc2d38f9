import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Folder } from "../engine/content/folder.ts";

/** A folder on disk. `name` is what error messages call it. */
export function readFolder(path: string, name: string = path): Folder {
  const paths = readdirSync(path, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name).slice(join(path, "/").length));
  return { name, paths, read: (file) => readFileSync(join(path, file)) };
}
