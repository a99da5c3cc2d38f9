import { InvalidInput } from "../engine/content/validate.ts";
import { Refusal } from "../engine/plugin/refusal.ts";
import { ExpressionError } from "../engine/rules/operators.ts";
import { Fault, messageOf } from "../engine/sim/fault.ts";
import { UnknownMethod } from "../engine/sim/world.ts";

export const CODES = {
  parse: -32700,
  invalidRequest: -32600,
  unknownMethod: -32601,
  invalidParams: -32602,
  internal: -32603,
  refusal: -32001,
  fault: -32002,
  forbidden: -32003,
  busy: -32004,
} as const;

export interface ErrorObject {
  code: number;
  message: string;
  data?: object;
}

/** The connection's role does not allow this. */
export class Forbidden extends Error {
  override name = "Forbidden";
}

/** The client asks too fast. The same request may succeed later. */
export class Busy extends Error {
  override name = "Busy";
}

/** One parameter is wrong in a way that its schema cannot tell. */
export function badParam(name: string, message: string): InvalidInput {
  return new InvalidInput(name, [{ path: [], message }]);
}

export function errorObjectOf(error: unknown): ErrorObject {
  const message = messageOf(error);
  if (error instanceof Refusal) {
    return { code: CODES.refusal, message, data: { reason: error.reason } };
  }
  if (error instanceof Fault) return { code: CODES.fault, message, data: { mod: error.plugin } };
  if (error instanceof InvalidInput || error instanceof ExpressionError) {
    return { code: CODES.invalidParams, message };
  }
  if (error instanceof UnknownMethod) return { code: CODES.unknownMethod, message };
  if (error instanceof Forbidden) return { code: CODES.forbidden, message };
  if (error instanceof Busy) return { code: CODES.busy, message };
  return { code: CODES.internal, message: `Internal error: ${message}` };
}
