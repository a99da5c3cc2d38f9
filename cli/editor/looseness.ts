import type TypeScript from "typescript";
import { nodesOf } from "./nodes.ts";

const NO_SUCH_PROPERTY = 2339;

/** Each is about what TypeScript could not infer, and says nothing of the value at run time. */
const LOOSE = [
  // Text kept in a variable, where one of a few exact words is expected.
  /type 'string' is not assignable to (parameter of )?type '("|Tone\b|Direction\b)/i,
  /is 'readonly' and cannot be assigned to the mutable type/,
  /(type|types|and) 'unknown'/i,
  /does not exist on type '(\{\}|object)'/,
];

/** Whether a complaint may come from no more than a missing annotation. */
export function isLooseTyping(
  ts: typeof TypeScript,
  checker: TypeScript.TypeChecker,
  { code, file, start, messageText }: TypeScript.Diagnostic,
): boolean {
  const cause = ts.flattenDiagnosticMessageText(messageText, "\n").split("\n").at(-1)!;
  if (LOOSE.some((pattern) => pattern.test(cause))) return true;
  if (code !== NO_SUCH_PROPERTY) return false;

  // A field that the mod adds to an object of its own after making it.
  const accesses = nodesOf(file!).filter(ts.isPropertyAccessExpression);
  const access = accesses.find(({ name }) => name.getStart() === start);
  if (!access) return false;
  const { EqualsToken, QuestionQuestionEqualsToken, BarBarEqualsToken } = ts.SyntaxKind;
  const holder = checker.getTypeAtLocation(access.expression);
  const isOwn = [holder.symbol, ...holder.getProperties()].some((symbol) =>
    symbol?.declarations?.some((it) => ts.findAncestor(it, ts.isObjectLiteralExpression))
  );
  return isOwn &&
    accesses.some((other) =>
      other.name.text === access.name.text && ts.isBinaryExpression(other.parent) &&
      other.parent.left === other &&
      [EqualsToken, QuestionQuestionEqualsToken, BarBarEqualsToken]
        .includes(other.parent.operatorToken.kind)
    );
}
