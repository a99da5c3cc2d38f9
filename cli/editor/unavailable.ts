import type TypeScript from "typescript";
import { nodesOf } from "./nodes.ts";

const ADVICE = new Map([
  ["Date", "a game has no clock, so count time with ctx.tick"],
  ["console", "use ctx.log"],
  ["Math.random", "use ctx.random()"],
]);

/** The uses of globals that the sandbox takes away, each as its offset and what to do instead. */
export function unavailableGlobals(
  ts: typeof TypeScript,
  checker: TypeScript.TypeChecker,
  file: TypeScript.SourceFile,
): Map<number, string> {
  const found = new Map<number, string>();
  for (const node of nodesOf(file)) {
    const isUse = ts.isPropertyAccessExpression(node) || ts.isCallOrNewExpression(node);
    if (!isUse || !ts.isIdentifier(node.expression)) continue;
    const { text } = node.expression;
    const name = text === "Math" ? node.getText() : text;
    if (!ADVICE.has(name)) continue;
    const own = checker.getSymbolAtLocation(node.expression)?.declarations
      ?.some((declaration) => declaration.getSourceFile() === file);
    if (!own) found.set(node.getStart(), `${name} is not available in a mod: ${ADVICE.get(name)}`);
  }
  return found;
}
