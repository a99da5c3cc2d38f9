/**
 * JSON-RPC 2.0's framing. The `json-rpc-2.0` package's server is not used: it is asynchronous, it
 * unwraps a batch that has one reply, and it takes a number for a method's name.
 */
import { isObject } from "../engine/world/json.ts";
import { CODES, type ErrorObject } from "./errors.ts";
import { MAX_BATCH, MAX_MESSAGE_BYTES, MAX_NESTING } from "./limits.ts";

export interface Request {
  /** As JSON text, ready to be echoed. A notification has none. */
  id: string | undefined;
  method: string;
  params: object | undefined;
  /** Set on one that cannot be run: its answer. */
  error?: ErrorObject;
  cancelled?: boolean;
}

export interface Message {
  batch: boolean;
  requests: Request[];
  /** In characters. */
  size: number;
}

const INVALID = { code: CODES.invalidRequest, message: "Invalid Request" };

export const TOO_LARGE: ErrorObject = {
  code: CODES.invalidRequest,
  message: `Invalid Request: a message may have at most ${MAX_MESSAGE_BYTES / 2 ** 20} MiB`,
};

const decoder = new TextDecoder("utf-8", { fatal: true });

export function readMessage(data: string | Uint8Array): Message {
  if (data.length > MAX_MESSAGE_BYTES) return rejected(TOO_LARGE);
  let text: string, value: unknown;
  try {
    text = typeof data === "string" ? data : decoder.decode(data);
    value = JSON.parse(text);
  } catch (error) {
    const data = { reason: (error as Error).message };
    return rejected({ code: CODES.parse, message: "Parse error", data });
  }
  const batch = Array.isArray(value);
  const items = batch ? value as unknown[] : [value];
  if (items.length === 0) return rejected(INVALID);
  if (items.length > MAX_BATCH) {
    const message =
      `Invalid Request: a batch may hold ${MAX_BATCH} requests, found ${items.length}`;
    return rejected({ ...INVALID, message });
  }
  const requests = items.map(readRequest);
  if (items.some(hasRoundedId)) restoreIds(requests, text);
  return { batch, requests, size: text.length };
}

/** A message whose only answer is this error. */
export function rejected(error: ErrorObject): Message {
  return { batch: false, requests: [unrunnable("null", error)], size: 0 };
}

export function resultText(id: string, result: unknown): string {
  return `{"jsonrpc":"2.0","id":${id},"result":${JSON.stringify(result ?? null)}}`;
}

export function errorText(id: string, error: ErrorObject): string {
  return `{"jsonrpc":"2.0","id":${id},"error":${JSON.stringify(error)}}`;
}

export function notificationText(method: string, params: object): string {
  return JSON.stringify({ jsonrpc: "2.0", method, params });
}

function unrunnable(id: string | undefined, error: ErrorObject): Request {
  return { id, method: "", params: undefined, error };
}

function readRequest(value: unknown): Request {
  if (!isObject(value)) return unrunnable("null", INVALID);
  const { jsonrpc, method, params } = value;
  if (typeof value.id === "boolean" || (typeof value.id === "object" && value.id !== null)) {
    return unrunnable("null", INVALID);
  }
  const id: string | undefined = JSON.stringify(value.id);
  const structured = params === undefined || (typeof params === "object" && params !== null);
  if (jsonrpc !== "2.0" || typeof method !== "string" || !structured) {
    return unrunnable(id ?? "null", INVALID);
  }
  if (nestsDeeperThan(MAX_NESTING, params)) {
    const message = `params: expected at most ${MAX_NESTING} levels of nesting, found more`;
    return unrunnable(id, { code: CODES.invalidParams, message });
  }
  return { id, method, params };
}

function nestsDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsDeeperThan(levels - 1, inner));
}

function hasRoundedId(item: unknown): boolean {
  return isObject(item) && typeof item.id === "number" &&
    Math.abs(item.id) > Number.MAX_SAFE_INTEGER;
}

/** A client with 64-bit ids must get back the digits that it sent. */
function restoreIds(requests: Request[], text: string): void {
  const source = (key: string, value: unknown, context?: { source?: string }): unknown =>
    key === "id" ? context?.source : value;
  try {
    [JSON.parse(text, source)].flat().forEach((item, i) => {
      if (item?.id !== undefined && requests[i].id !== undefined) requests[i].id = item.id;
    });
  } catch {
    // Reviving recurses, so it fails on nesting that is refused anyway.
  }
}
