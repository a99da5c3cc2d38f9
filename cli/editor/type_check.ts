import type TypeScript from "typescript";
import { type Folder, readText } from "../../engine/content/folder.ts";
import type { Findings, Position } from "../../engine/content/problem.ts";
import { entryOf, type Package } from "../../engine/mods/manifest.ts";
import type { Registry } from "../../engine/sim/registry.ts";
import { COMPILER_OPTIONS, engineDeclarations, gameDeclarations } from "./api.ts";
import { Compiler, type Toolset } from "./toolset.ts";
import { isLooseTyping } from "./looseness.ts";
import { checkMethodNames } from "./method_names.ts";
import { unavailableGlobals } from "./unavailable.ts";

const ENGINE = "/.tickwright/engine.d.ts";
const GAME = "/.tickwright/game.d.ts";

/** Reports the type errors in mods' code. What may well run correctly is only a warning. */
export function checkTypes(
  toolset: Toolset,
  registry: Registry,
  mods: readonly Package[],
  findings: Findings,
): void {
  const coded = mods.filter(({ folder }) => entryOf(folder));
  if (coded.length === 0) return;
  const compiler = new Compiler(toolset);
  const { ts } = compiler;
  const engine = engineDeclarations(compiler);
  for (const mod of coded) {
    const { folder, manifest: { id } } = mod;
    const generated = new Map([[ENGINE, engine], [GAME, gameDeclarations(registry, id)]]);
    const own = new Set(folder.paths.map((path) => `/${path}`));
    const program = compiler.program(
      [...generated.keys(), `/${entryOf(folder)}`, ...[...own].filter((it) => /\.d\.ts$/.test(it))],
      COMPILER_OPTIONS,
      (path) => own.has(path) ? readText(folder, path.slice(1)) : generated.get(path),
    );
    for (const file of program.getSourceFiles().filter(({ fileName }) => own.has(fileName))) {
      const report = (certain: boolean, offset: number, message: string): void =>
        findings[certain ? "error" : "warn"](
          positionOf(folder, file, offset),
          `mod "${id}": ${message}`,
        );
      const checker = program.getTypeChecker();
      const unavailable = unavailableGlobals(ts, checker, file);
      for (const [offset, message] of unavailable) report(true, offset, message);
      for (const found of program.getSemanticDiagnostics(file)) {
        if (unavailable.has(found.start ?? -1)) continue;
        const message = ts.flattenDiagnosticMessageText(found.messageText, "\n");
        report(!isLooseTyping(ts, checker, found), found.start ?? 0, message);
      }
      checkMethodNames(ts, checker, file, registry, mod, report);
    }
  }
}

function positionOf(folder: Folder, file: TypeScript.SourceFile, offset: number): Position {
  const { line, character } = file.getLineAndCharacterOfPosition(offset);
  return { file: folder.name + file.fileName, line: line + 1, column: character + 1 };
}
