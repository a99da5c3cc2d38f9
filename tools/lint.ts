/** Keeps out of simulation code whatever could differ between two JavaScript engines or machines. */
import { dirname, relative } from "node:path";

const ROOT = dirname(import.meta.dirname!);

/** The members of `Math` that the language or IEEE 754 defines exactly. */
const EXACT = /^(abs|ceil|clz32|floor|fround|imul|max|min|round|sign|sqrt|trunc|[A-Z][A-Z\d_]*)$/;

function deterministic(context: Deno.lint.RuleContext): Deno.lint.LintVisitor {
  const path = relative(ROOT, context.filename);
  if (!/^(engine|plugins)[\\/]/.test(path) || path.endsWith("_test.ts")) return {};
  const ban = (node: Deno.lint.Node, what: string): void =>
    context.report({ node, message: `${what} is not the same everywhere; use ctx or ctx.math` });
  return {
    MemberExpression(node): void {
      if (node.computed || node.property.type !== "Identifier") return;
      const { name } = node.property;
      const onMath = node.object.type === "Identifier" && node.object.name === "Math";
      if (onMath ? !EXACT.test(name) : /^(localeCompare|toLocale)/.test(name)) ban(node, name);
    },
    Identifier(node): void {
      if (node.name === "Date" || node.name === "Intl") ban(node, node.name);
    },
    BinaryExpression(node): void {
      if (node.operator === "**") ban(node, "**");
    },
    AssignmentExpression(node): void {
      if (node.operator === "**=") ban(node, "**=");
    },
  };
}

export default {
  name: "tickwright",
  rules: { deterministic: { create: deterministic } },
} satisfies Deno.lint.Plugin;
