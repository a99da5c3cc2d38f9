/** A game's or a mod's files, wherever they really are. */
export interface Folder {
  /** What error messages put before a file's path. */
  readonly name: string;
  /** Every file, relative to the folder, with `/` between parts. */
  readonly paths: readonly string[];
  read(path: string): Uint8Array;
}

/** A folder held in memory. */
export function folderOf(name: string, files: Record<string, string | Uint8Array>): Folder {
  return {
    name,
    paths: Object.keys(files),
    read(path: string): Uint8Array {
      const file = files[path];
      return typeof file === "string" ? new TextEncoder().encode(file) : file;
    },
  };
}

/** Each folder directly inside `folder`'s `parent`, by name. */
export function subfolders(folder: Folder, parent: string): Folder[] {
  const prefixes = folder.paths.filter((path) => path.startsWith(`${parent}/`))
    .map((path) => path.slice(0, path.indexOf("/", parent.length + 1) + 1)).filter(Boolean);
  return [...new Set(prefixes)].sort().map((prefix) => ({
    name: `${folder.name}/${prefix.slice(0, -1)}`,
    paths: folder.paths.filter((path) => path.startsWith(prefix))
      .map((path) => path.slice(prefix.length)),
    read: (path) => folder.read(prefix + path),
  }));
}

/** Drops a byte order mark, and throws on bytes that are not UTF-8. */
export function readText(folder: Folder, path: string): string {
  return new TextDecoder("utf-8", { fatal: true }).decode(folder.read(path));
}

/** The start of a file, for a problem that has no better place. */
export function startOf(folder: Folder, path: string): { file: string; line: 1; column: 1 } {
  return { file: `${folder.name}/${path}`, line: 1, column: 1 };
}
