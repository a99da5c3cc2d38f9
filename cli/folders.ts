import { isAbsolute, join, relative, sep } from "node:path";
import type { Folder } from "../engine/content/folder.ts";
import { isClutter } from "../engine/content/zip.ts";
import { causeOf, Failure } from "./failure.ts";

const MAX_ENTRIES = 20_000;
const MAX_FILE_MIB = 64;
const MAX_TOTAL_MIB = 1024;

/** A folder on disk. `name` is what error messages call it. No link may lead out of it. */
export function readFolder(path: string, name: string = path): Folder {
  const attempt = <T>(file: string, work: () => T): T => {
    try {
      return work();
    } catch (error) {
      throw new Failure(`${file ? `${name}/${file}` : name}: ${causeOf(error)}`);
    }
  };
  const root = attempt("", () => Deno.realPathSync(path));
  /** Asked again at each read, since a file may have been replaced by a link. */
  const locate = (file: string): string => {
    const real = Deno.realPathSync(join(root, file));
    const way = relative(root, real);
    if (way.split(sep)[0] !== ".." && !isAbsolute(way)) return real;
    throw new Error("this link leads out of the folder. Put a copy here instead.");
  };

  const paths: string[] = [];
  let entries = 0;
  let bytes = 0;
  const visit = (file: string, ancestors: readonly string[]): void => {
    const real = attempt(file, () => locate(file));
    const { isFile, isDirectory, size } = attempt(file, () => Deno.statSync(real));
    if (++entries > MAX_ENTRIES) {
      throw new Failure(`${name}: expected at most ${MAX_ENTRIES} files and folders, found more`);
    }
    if (isDirectory) {
      if (ancestors.includes(real)) throw new Failure(`${name}/${file}: this link makes a loop`);
      const names = attempt(file, () => [...Deno.readDirSync(real)].map((entry) => entry.name));
      for (const child of names.filter((child) => !isClutter(child)).sort()) {
        visit(file ? `${file}/${child}` : child, [...ancestors, real]);
      }
    } else if (!file) throw new Failure(`${name}: expected a folder, found a file`);
    else if (isFile) {
      if (size > MAX_FILE_MIB * 2 ** 20) {
        throw new Failure(`${name}/${file}: a file may have at most ${MAX_FILE_MIB} MiB`);
      }
      if ((bytes += size) > MAX_TOTAL_MIB * 2 ** 20) {
        throw new Failure(`${name}: a folder may hold at most ${MAX_TOTAL_MIB} MiB`);
      }
      paths.push(file);
    }
  };
  visit("", []);
  return { name, paths, read: (file) => attempt(file, () => Deno.readFileSync(locate(file))) };
}
