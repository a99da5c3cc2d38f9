/** A built-in game's files, to be changed and loaded. */
import { parse, stringify } from "yaml";
import { type Folder, folderOf, readFolder } from "../../mod.ts";

// deno-lint-ignore no-explicit-any
export type Written = Record<string, any>;

export const TIMES = 10;
/** The numbers of the copies that bring one of something up to {@link TIMES}. */
export const COPIES = Array.from({ length: TIMES - 1 }, (_, i) => i + 2);

const CONTENT = /(^|\/)content\/.*\.yaml$/;
let loads = 0;

export class Draft {
  /** The content files of the game and of its mods, parsed, by path. */
  readonly content = new Map<string, Written>();
  readonly others = new Map<string, Uint8Array | string>();
  /** The world's. */
  options: Written = {};

  constructor(readonly name: string) {
    const folder = readFolder(`${import.meta.dirname}/../../games/${name}`);
    for (const path of folder.paths) {
      const bytes = folder.read(path);
      if (CONTENT.test(path)) this.content.set(path, parse(textOf(bytes), { merge: true }));
      else this.others.set(path, /\.(ts|yaml)$/.test(path) ? textOf(bytes) : bytes);
    }
  }

  /** The entries of a kind, by id. They may be changed in place. */
  all(kind: string): Written {
    return Object.assign({}, ...[...this.content.values()].map((file) => file[kind]));
  }

  /** No two give the same text, so that no load is spared its parsing and compiling. */
  folder(): Folder {
    loads += 1;
    const content = [...this.content].map(([path, value]) => [
      path,
      `${stringify(value, { aliasDuplicateObjects: false })}# ${loads}\n`,
    ]);
    const others = [...this.others]
      .map(([path, file]) => [path, path.endsWith(".ts") ? `${file}\n// ${loads}\n` : file]);
    return folderOf(this.name, Object.fromEntries([...content, ...others]));
  }
}

function textOf(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes);
}
