/** Follows the paths by which Tiled's files name each other. */
import type { AssetFiles, FilePosition } from "tickwright";
import { readJson } from "./json.ts";
import { LIMITS } from "./limits.ts";
import { Misread, type Node, quote } from "./node.ts";
import { readXml } from "./xml.ts";

export interface Image {
  path: string;
  width: number;
  height: number;
  /** The colour that is drawn as nothing. */
  transparent: string | undefined;
}

/** The asset that a field names, relative to the file that holds it. */
export function targetOf(node: Node, key: string): string {
  const written = node.text(key);
  if (/^([\\/:]|[a-z][a-z0-9+.-]*:)/i.test(written)) {
    node.fail(`expected a relative path, found ${quote(written)}`, key);
  }
  const parts = node.path.split("/").slice(0, -1);
  for (const part of written.split(/[\\/]/)) {
    if (part === "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
    if (parts.length === 0) {
      node.fail(`${quote(written)} leads out of the assets folder. Put a copy in there.`, key);
    }
  }
  return parts.join("/");
}

export class References {
  readonly #opened = new Map<string, Node>();

  constructor(readonly files: AssetFiles) {}

  /** `from` is where the file was named. */
  open(path: string, from: () => FilePosition): Node {
    if (!this.#opened.has(path)) {
      if (this.#opened.size > LIMITS.files) {
        throw new Misread(from(), `expected at most ${LIMITS.files} tilesets and templates`);
      }
      const text = this.#read(path, from, () => this.files.text(path));
      this.#opened.set(path, this.#parse(text.replace(/\r\n?/g, "\n"), path));
    }
    return this.#opened.get(path)!;
  }

  follow(node: Node, key: string): Node {
    return this.open(targetOf(node, key), () => node.locate(key));
  }

  /** Tiled goes by an image's real size, whatever size was saved beside its path. */
  image(node: Node): Image {
    const path = targetOf(node, "image");
    const size = this.#read(path, () => node.locate("image"), () => this.files.measure(path));
    return { path, ...size, transparent: node.color("transparentcolor")?.slice(0, 7) };
  }

  #read<T>(path: string, from: () => FilePosition, read: () => T): T {
    const missing = this.files.missing(path);
    if (missing) throw new Misread(from(), missing);
    try {
      return read();
    } catch (error) {
      throw new Misread(from(), `${this.files.nameOf(path)}: ${(error as Error).message}`);
    }
  }

  #parse(text: string, path: string): Node {
    const file = this.files.nameOf(path);
    const start = { file, line: 1, column: 1 };
    if (text.length > LIMITS.characters) {
      const message = `expected at most ${LIMITS.characters} characters, found ${text.length}`;
      throw new Misread(start, `${message}. Choose a compressed tile layer format in Tiled.`);
    }
    const read = { "<": readXml, "{": readJson }[text.trimStart()[0]];
    if (!read) throw new Misread(start, "expected one of Tiled's XML or JSON files");
    return read(text, path, file);
  }
}
