/** Says why a condition does not hold, by asking for the values of its parts. */
import jsep from "jsep";
import { withPlainSpaces } from "../../engine/rules/expression.ts";
import type { Json } from "../../engine/world/json.ts";

const MAX_SHOWN = 300;
const JOINERS = ["and", "&&", "or", "||"];

export function shown(value: Json | undefined): string {
  const text = JSON.stringify(value) ?? "nothing";
  return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text;
}

export function sidesOf(condition: string, evaluate: (text: string) => Json): string[] {
  const explain = (tree: jsep.Expression): string[] => {
    const node = tree as jsep.CoreExpression;
    if (node.type === "UnaryExpression" && node.operator !== "-") return explain(node.argument);
    if (node.type !== "BinaryExpression") return valueOf(node);
    const sides = [node.left, node.right];
    if (!JOINERS.includes(node.operator)) return sides.flatMap(valueOf);
    // The right side is looked at only if the engine looked at it.
    const left = Boolean(evaluate(textOf(node.left)));
    const isAnd = JOINERS.indexOf(node.operator) < 2;
    if (left !== isAnd) return explain(node.left);
    return isAnd && !evaluate(textOf(node.right)) ? explain(node.right) : sides.flatMap(explain);
  };
  const valueOf = (node: jsep.Expression): string[] =>
    node.type === "Literal" ? [] : [`${textOf(node)} is ${shown(evaluate(textOf(node)))}`];
  return explain(jsep(withPlainSpaces(condition)));
}

function textOf(tree: jsep.Expression): string {
  const node = tree as jsep.CoreExpression;
  const inner = (part: jsep.Expression): string =>
    /^(Binary|Conditional|Unary)/.test(part.type) ? `(${textOf(part)})` : textOf(part);
  const list = (parts: (jsep.Expression | null)[]): string =>
    parts.map((part) => textOf(part!)).join(", ");
  switch (node.type) {
    case "Literal":
      return node.raw;
    case "ArrayExpression":
      return `[${list(node.elements)}]`;
    case "MemberExpression":
      return inner(node.object) +
        (node.computed ? `[${textOf(node.property)}]` : `.${textOf(node.property)}`);
    case "CallExpression":
      return `${textOf(node.callee)}(${list(node.arguments)})`;
    case "UnaryExpression":
      return (node.operator === "not" ? "not " : node.operator) + inner(node.argument);
    case "BinaryExpression":
      return `${inner(node.left)} ${node.operator} ${inner(node.right)}`;
    case "ConditionalExpression":
      return `${inner(node.test)} ? ${inner(node.consequent)} : ${inner(node.alternate)}`;
    default:
      return String(tree.name);
  }
}
