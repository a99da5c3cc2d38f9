import { ExpressionError } from "../../engine/rules/expression.ts";
import { InvalidInput, Refusal } from "../../mod.ts";

/** The words of JavaScript's own errors, which tell a person nothing about their input. */
export const UNCLEAR =
  /Cannot (read|set|convert|destructure|use 'in')|is not (a function|iterable)|call stack|Invalid (\w+ )+length|BigInt|\[object /;

/** Whether an error is of a kind that is meant, and says what is wrong with the input. */
export function isClearRefusal(error, kinds = [Refusal, InvalidInput]) {
  // An expression that adds a list to a number is found out only as it runs, as its author's fault.
  const isMeant = [error, error.cause].some((it) => it instanceof ExpressionError) ||
    kinds.some((it) => error instanceof it);
  // These say what is at fault, and then quote the plugin that tripped.
  const own = error.message.replace(/(is stored here|failed|cannot begin) \([^]*/, "");
  return isMeant && !UNCLEAR.test(own);
}
