/** What it takes to work with a mod's types. The worker can read none of it from disk. */
import type TypeScript from "typescript";

export interface Toolset {
  /** The text of `typescript.js`. */
  compiler: string;
  /** TypeScript's declarations of the language itself, by file name. */
  libraries: Record<string, string>;
  /** `plugin/mod.ts` and all that it imports, by path under `engine`. */
  sources: Record<string, string>;
}

export const LIBRARY = "es2024";

/** TypeScript over files held in memory. */
export class Compiler {
  readonly ts: typeof TypeScript;
  readonly #libraries = new Map<string, TypeScript.SourceFile>();

  constructor(readonly toolset: Toolset) {
    const module = { exports: {} };
    // With no `require` or `process` in sight, it makes no attempt to reach the file system.
    new Function("module", "require", "process", toolset.compiler)(module);
    this.ts = module.exports as typeof TypeScript;
  }

  /** `options` are as in a `tsconfig.json`. Paths begin with `/`. */
  program(
    roots: readonly string[],
    options: object,
    read: (path: string) => string | undefined,
  ): TypeScript.Program {
    const { ts, toolset } = this;
    return ts.createProgram(roots, ts.convertCompilerOptionsFromJson(options, "/").options, {
      getSourceFile: (path, version) => {
        const library = toolset.libraries[path.replace("/.lib/", "")];
        const text = library ?? read(path);
        if (text === undefined) return undefined;
        const file = this.#libraries.get(path) ?? ts.createSourceFile(path, text, version, true);
        if (library) this.#libraries.set(path, file);
        return file;
      },
      getDefaultLibFileName: () => `/.lib/lib.${LIBRARY}.d.ts`,
      fileExists: (path) => read(path) !== undefined,
      readFile: read,
      writeFile: () => {},
      getCurrentDirectory: () => "/",
      getCanonicalFileName: (path) => path,
      useCaseSensitiveFileNames: () => true,
      getNewLine: () => "\n",
    });
  }
}
