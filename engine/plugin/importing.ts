/** How a built-in plugin turns a file in another program's format into content. */
import type { Json, JsonObject, Path } from "../world/json.ts";
import type { Schema } from "./schema.ts";

export interface FilePosition {
  file: string;
  line: number;
  column: number;
}

/** The assets of the game or mod that wrote an entry, by paths that begin with `assets/`. */
export interface AssetFiles {
  /** Why a file cannot be read, if it cannot. */
  missing(path: string): string | undefined;
  /** What messages call a file. */
  nameOf(path: string): string;
  text(path: string): string;
  /** Of a PNG, in pixels. */
  measure(path: string): { width: number; height: number };
  warn(position: FilePosition, message: string): void;
}

/** One entry that names a file. All that is read through this goes into replays. */
export interface Importing extends AssetFiles {
  /** As written. */
  readonly id: string;
  readonly entry: JsonObject;
  readonly tileSize: number;
  /** A PNG's pixels, row by row: red, green, blue and alpha. */
  bitmap(path: string): { width: number; height: number; pixels: Uint8Array };
  /** Where a part of the entry was written. */
  locate(path: Path): FilePosition;
  /** Another entry as it was written, not yet checked. */
  written(kind: string, id: string): Json | undefined;
  component(name: string): Schema | undefined;
  /** Makes an entry, which is checked like any other. It must make the one being imported too. */
  add(kind: string, id: string, value: object, locate: (path: Path) => FilePosition): void;
  error(position: FilePosition, message: string): void;
}

export interface Importer {
  /** The fields of an entry in this form. */
  schema: Schema;
  /** Called only for a game that has such an entry. */
  load(): Promise<(importing: Importing) => void>;
}
