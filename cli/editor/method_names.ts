import type TypeScript from "typescript";
import { undeclared, unknown } from "../../engine/content/names.ts";
import type { Package } from "../../engine/mods/manifest.ts";
import type { Registry } from "../../engine/sim/registry.ts";
import { nodesOf } from "./nodes.ts";

/** The types let `ctx.call` take any name, since an optional mod's are not always known. */
export function checkMethodNames(
  ts: typeof TypeScript,
  checker: TypeScript.TypeChecker,
  file: TypeScript.SourceFile,
  registry: Registry,
  { manifest }: Package,
  report: (certain: boolean, offset: number, message: string) => void,
): void {
  const { speaker } = registry.plugins.get(manifest.id)!;
  for (const call of nodesOf(file).filter(ts.isCallExpression)) {
    const { expression: callee, arguments: [name] } = call;
    if (!name || !ts.isStringLiteralLike(name) || !ts.isPropertyAccessExpression(callee)) continue;
    if (!["call", "whyNot"].includes(callee.name.text)) continue;
    // A function with no annotations knows its context only by name.
    const isContext = callee.expression.getText() === "ctx" ||
      checker.getTypeAtLocation(callee.expression).symbol?.name === "Context";
    if (!isContext) continue;

    const [owner] = name.text.split(".");
    const isOptional = Object.hasOwn(manifest.optional, owner);
    const isInstalled = registry.plugins.has(owner);
    if (isOptional && !isInstalled) continue;
    const method = registry.methods.get(name.text);
    const message = method
      ? undeclared(speaker, method.plugin.id, name.text)
      : unknown("method", name.text, registry.methods);
    if (!message) continue;
    // It may be meant for another game, or for another version of an optional mod.
    const mayBeMeant = isOptional || ts.findAncestor(call, ts.isTryStatement) !== undefined ||
      !(isInstalled || message.includes("Did you mean"));
    report(!mayBeMeant, name.getStart(), message);
  }
}
