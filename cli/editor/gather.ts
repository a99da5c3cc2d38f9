import { posix } from "node:path";
import { LIBRARY, type Toolset } from "./toolset.ts";

/** Collects the toolset from the checkout and the `typescript` package. */
export function gatherToolset(): Toolset {
  const compiler = new URL(import.meta.resolve("typescript"));
  return {
    compiler: Deno.readTextFileSync(compiler),
    libraries: reachable(
      compiler,
      `lib.${LIBRARY}.d.ts`,
      /^\/\/\/ <reference lib="(.+)"/gm,
      (name) => `lib.${name}.d.ts`,
    ),
    sources: reachable(
      new URL("../../engine/", import.meta.url),
      "plugin/mod.ts",
      /from "(\..+)";/g,
      (name, from) => posix.join(from, "..", name),
    ),
  };
}

function reachable(
  base: URL,
  first: string,
  reference: RegExp,
  pathOf: (name: string, from: string) => string,
): Record<string, string> {
  const files: Record<string, string> = {};
  const paths = new Set([first]);
  for (const path of paths) {
    files[path] = Deno.readTextFileSync(new URL(path, base));
    for (const [, name] of files[path].matchAll(reference)) paths.add(pathOf(name, path));
  }
  return files;
}
