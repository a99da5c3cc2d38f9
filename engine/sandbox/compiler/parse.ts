import { type AnyNode, parse, type Program } from "acorn";
import { analyze } from "eslint-scope";
import { type Options, transform } from "sucrase";
import { positionsIn } from "../../plugin/reading.ts";
import { originalPositions, type Position } from "./positions.ts";
import type { CompileProblem } from "./problems.ts";

/** The part of eslint-scope's model that is used here, with acorn's nodes in place of ESTree's. */
export interface Scope {
  type: string;
  /** The function, or the module, that this scope is part of. */
  variableScope: Scope;
  variables: Variable[];
  /** The references in this scope and those within it that no variable here answers. */
  through: Reference[];
}

export interface Variable {
  name: string;
  defs: { type: string; node: AnyNode; parent?: AnyNode }[];
  references: Reference[];
}

export interface Reference {
  identifier: AnyNode & { name: string };
  from: Scope;
  isWrite(): boolean;
}

/** One file, as an ES module without types. */
export interface Module {
  file: string;
  source: string;
  /** The JavaScript that `tree` describes. It has the lines of the source, but not its columns. */
  code: string;
  tree: Program;
  /** Every node of the tree, and the one it is in. */
  parents: Map<AnyNode, AnyNode | undefined>;
  /** The module's own scope, then those within it. */
  scopes: Scope[];
  report(node: { start: number }, message: string): void;
}

/** What QuickJS understands, so that nothing newer gets past the compiler. */
const ECMA_VERSION = 2025;
const STRIP_TYPES: Options = { transforms: ["typescript"], disableESTransforms: true };

/** Adds to `problems`, and gives nothing if the file has a syntax error. */
export function parseModule(
  file: string,
  source: string,
  problems: CompileProblem[],
): Module | undefined {
  let code = source;
  let position: ((offset: number) => Position) | undefined;
  const report = ({ start }: { start: number }, message: string): void => {
    position ??= sourcePositions(file, source, code);
    problems.push({ file, ...position(start), message });
  };

  try {
    code = toJavaScript(file, source);
    const tree = parse(code, { ecmaVersion: ECMA_VERSION, sourceType: "module", ranges: true });
    const { scopes } = analyze(tree as never, { ecmaVersion: ECMA_VERSION, sourceType: "module" });
    return {
      file,
      source,
      code,
      tree,
      parents: parentsIn(tree),
      scopes: scopes.slice(1) as unknown as Scope[],
      report,
    };
  } catch (error) {
    const { message, pos } = error as Error & { pos?: number };
    const start = pos ?? Number(/ at position (\d+)/.exec(message)?.[1] ?? 0);
    const what = message.replace(/ \(\d+:\d+\)$| in JSON at position .*/, "");
    report(
      { start },
      error instanceof RangeError ? "the code is nested too deeply" : `syntax error: ${what}`,
    );
  }
}

function toJavaScript(file: string, source: string): string {
  if (file.endsWith(".json")) {
    JSON.parse(source);
    // As an object literal, a "__proto__" key would mean something else.
    return `export default JSON.parse(${JSON.stringify(source)});`;
  }
  const code = file.endsWith(".ts") ? transform(source, STRIP_TYPES).code : source;
  return code.replace(/^#!/, "//");
}

/** Made only once there is a problem to place, because it transforms the file again. */
function sourcePositions(file: string, source: string, code: string): (at: number) => Position {
  const generated = positionsIn(code);
  if (code === source || !file.endsWith(".ts")) return generated;
  const options = { ...STRIP_TYPES, filePath: file, sourceMapOptions: { compiledFilename: file } };
  const original = originalPositions(transform(source, options).sourceMap!.mappings);
  return (offset) => original(generated(offset));
}

function parentsIn(tree: Program): Map<AnyNode, AnyNode | undefined> {
  const parents = new Map<AnyNode, AnyNode | undefined>([[tree, undefined]]);
  // Iterating a Map also visits the entries added on the way.
  for (const node of parents.keys()) {
    for (const value of Object.values(node)) {
      for (const child of Array.isArray(value) ? value : [value]) {
        if (typeof child?.type === "string") parents.set(child, node);
      }
    }
  }
  return parents;
}
