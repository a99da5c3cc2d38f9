/** The declarations that a mod is written against, in an editor and in `check` alike. */
import { posix } from "node:path";
import { interfaces } from "../../engine/game/declarations.ts";
import type { Registry } from "../../engine/sim/registry.ts";
import { type Compiler, LIBRARY } from "./toolset.ts";

/** Loose, since a mod needs no annotations to run, and with only the globals of the language. */
export const COMPILER_OPTIONS = {
  target: LIBRARY,
  lib: [LIBRARY],
  types: [],
  module: "preserve",
  moduleResolution: "bundler",
  moduleDetection: "force",
  allowImportingTsExtensions: true,
  resolveJsonModule: true,
  allowJs: true,
  strict: false,
  noImplicitOverride: false,
  skipLibCheck: true,
  noEmit: true,
} as const;

function moduleOf(path: string): string {
  const name = posix.normalize(path).replace(/(\.d)?\.ts$/, "");
  return name === "/plugin/mod" ? "tickwright" : `tickwright${name}`;
}

/** `"tickwright"` as one file that imports nothing, derived from the engine's own source. */
export function engineDeclarations(compiler: Compiler): string {
  const modules: string[] = [];
  const options = { ...COMPILER_OPTIONS, strict: true, noEmit: false, noCheck: true };
  compiler.program(
    ["/plugin/mod.ts"],
    { ...options, declaration: true, emitDeclarationOnly: true },
    (path) => compiler.toolset.sources[path.slice(1)],
  ).emit(undefined, (path, text) => {
    const body = text.replace(/^(export )?declare /gm, "$1")
      .replace(
        /(?<=from "|import\(")\.[^"]+/g,
        (target) => moduleOf(posix.join(path, "..", target)),
      )
      // Exactly typed, a value of no declared shape would need a cast at every use.
      .replace(/^export type Json = .*/m, "export type Json = any;");
    modules.push(`declare module "${moduleOf(path)}" {\n${body.replace(/^(?=.)/gm, "    ")}}\n`);
  });
  return modules.reverse().join("\n");
}

/** What the game and a mod's dependencies add to {@link engineDeclarations}. */
export function gameDeclarations(registry: Registry, mod: string): string {
  return interfaces(
    registry,
    mod,
    `declare module "${
      moduleOf("/plugin/declared.ts")
    }" {\nimport type { Json } from "tickwright";\n`,
  );
}
