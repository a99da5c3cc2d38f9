/** The text that a bundle was made from, so that a replay can go back to it across a reload. */
import { type Folder, folderOf } from "../content/folder.ts";

export type Sources = ReadonlyMap<string, string>;

/** A folder that remembers the text read from it, and reads each file once. */
export class RecordedFolder implements Folder {
  readonly name: string;
  readonly paths: readonly string[];
  readonly #read = new Map<string, Uint8Array>();
  readonly #kept = new Map<string, string>();

  constructor(private folder: Folder) {
    this.name = folder.name;
    this.paths = folder.paths;
  }

  read(path: string): Uint8Array {
    if (path.startsWith("assets/")) return this.folder.read(path);
    if (!this.#read.has(path)) this.#read.set(path, this.folder.read(path));
    return this.#read.get(path)!;
  }

  /** What content is made from, of an asset: all that a replay will have of it. */
  keep(path: string, read: () => string): string {
    if (!this.#kept.has(path)) this.#kept.set(path, read());
    return this.#kept.get(path)!;
  }

  /** Of any other asset, only that it exists bears on the simulation. */
  sources(prefix: string): [string, string][] {
    const assets = this.paths.filter((path) => path.startsWith("assets/"));
    return [
      ...[...this.#read].map(([path, bytes]) => [path, new TextDecoder().decode(bytes)]),
      ...assets.map((path) => [path, this.#kept.get(path) ?? ""]),
    ].map(([path, text]) => [`${prefix}/${path}`, text]);
  }
}

/** What turns `from` into `to`: each file's text there, or `null` if it is not there. */
export function changesBetween(from: Sources, to: Sources): Record<string, string | null> {
  const paths = [...new Set([...from.keys(), ...to.keys()])].sort();
  const changed = paths.filter((path) => from.get(path) !== to.get(path));
  return Object.fromEntries(changed.map((path) => [path, to.get(path) ?? null]));
}

export function withChanges(sources: Sources, changes: Record<string, string | null>): Sources {
  const changed = [...new Map([...sources, ...Object.entries(changes)])];
  return new Map(changed.filter((entry): entry is [string, string] => entry[1] !== null));
}

export function folderIn(sources: Sources, prefix: string): Folder {
  const own = [...sources].filter(([path]) => path.startsWith(`${prefix}/`));
  return folderOf(
    prefix,
    Object.fromEntries(own.map(([path, text]) => [path.slice(prefix.length + 1), text])),
  );
}
