/** Turns a mod's TypeScript files into one JavaScript expression, keeping every line in place. */
import { checkModule } from "./compiler/checks.ts";
import { checkHiddenState } from "./compiler/hidden_state.ts";
import { link, type Linked } from "./compiler/link.ts";
import { parseModule } from "./compiler/parse.ts";
import { CompileError, type CompileProblem } from "./compiler/problems.ts";
import { EXTERNAL, resolve } from "./compiler/resolve.ts";
import type { Linkable } from "./compiler/rewrite.ts";
import { type Unit, unitsOf } from "./compiler/units.ts";
import { locate } from "./locate.ts";

export { CompileError, type CompileProblem };

export interface Program extends Linked {
  /** The innermost frame of a QuickJS or V8 stack that lies in this program. */
  locate(guestStack: string): { file: string; line: number } | undefined;
}

/** In characters, over the files that the entry reaches. */
const MAX_SOURCE = 2 << 20;

/**
 * `files` maps posix paths relative to the mod's folder to source text.
 *
 * @throws {CompileError} with every problem found.
 */
export function compile(name: string, files: ReadonlyMap<string, string>, entry: string): Program {
  const problems: CompileProblem[] = [];
  const modules = gather(files, entry, problems);
  for (const { module } of modules) {
    checkModule(module);
    checkHiddenState(module);
  }
  const linked = link(modules);
  if (problems.length > 0) throw new CompileError(problems);

  return { ...linked, locate: (stack) => locate(name, linked.spans, stack) };
}

/** For the engine's own code, which may do what a mod may not. Each module can be run by itself. */
export function compileApart(files: ReadonlyMap<string, string>, entry: string): Unit[] {
  const problems: CompileProblem[] = [];
  const modules = gather(files, entry, problems);
  if (problems.length > 0) throw new CompileError(problems);
  return unitsOf(modules);
}

/** The modules that `entry` reaches, each after those it imports, except where they cycle. */
function gather(
  files: ReadonlyMap<string, string>,
  entry: string,
  problems: CompileProblem[],
): Linkable[] {
  const ordered: Linkable[] = [];
  const seen = new Set<string>([EXTERNAL]);
  let size = 0;

  // A generator, so that a long chain of imports cannot overflow the stack.
  function* visit(file: string): Generator<string> {
    seen.add(file);
    const source = files.get(file)?.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
    const refuse = (message: string): void => {
      problems.push({ file, line: 1, column: 1, message });
    };
    if (source === undefined) return refuse(`there is no file "${file}"`);
    if (size > MAX_SOURCE) return;
    size += source.length;
    if (size > MAX_SOURCE) return refuse("this file takes the mod's code over its limit of 2 MB");

    const module = parseModule(file, source, problems);
    if (!module) return;
    const targets = new Map<string, string>();
    for (const statement of module.tree.body) {
      if (!("source" in statement) || !statement.source) continue;
      const specifier = String(statement.source.value);
      const found = resolve(specifier, file, files);
      if ("problem" in found) {
        module.report(statement.source, found.problem);
        continue;
      }
      targets.set(specifier, found.file);
      if (!seen.has(found.file)) yield found.file;
    }
    ordered.push({ module, targets });
  }

  for (const open = [visit(entry)]; open.length > 0;) {
    const next = open[open.length - 1].next();
    if (next.done) open.pop();
    else open.push(visit(next.value));
  }
  return ordered;
}
