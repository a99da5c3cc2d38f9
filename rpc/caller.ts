import { messageOf } from "../engine/sim/fault.ts";
import type { Access } from "./access.ts";
import { type Message, readMessage, rejected } from "./envelope.ts";
import { CODES, type ErrorObject } from "./errors.ts";
import type { Host } from "./host.ts";
import { Session } from "./session.ts";

/** A call's answer was this JSON-RPC error. */
export class CallError extends Error {
  override name = "CallError";

  constructor(readonly error: ErrorObject) {
    super(error.message);
  }
}

/** Single calls, under all the rules of a connection, for a protocol other than JSON-RPC. */
export class Caller {
  /** Once `signal` aborts, long work is cut short and no more is begun. */
  constructor(readonly host: Host, readonly access: Access, readonly signal: AbortSignal) {}

  /** Rejects with a {@link CallError}. */
  async call<T = unknown>(method: string, params: object = {}): Promise<T> {
    if (this.signal.aborted) throw new CallError({ code: CODES.busy, message: "Cancelled." });
    let reply = "";
    const outlet = { send: (text: string) => reply = text };
    const session = new Session(this.host, this.access, outlet, new Set());
    session.receive(messageFor(method, params));
    if (session.busy) {
      const cancel = (): void => void session.cancel(undefined);
      this.signal.addEventListener("abort", cancel);
      await session.busy;
      this.signal.removeEventListener("abort", cancel);
    }
    const { result, error } = JSON.parse(reply);
    if (error) throw new CallError(error);
    return result;
  }
}

export function messageFor(method: string, params: object): Message {
  try {
    return readMessage(JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }));
  } catch (error) {
    // JSON can be parsed at depths at which it cannot be written.
    return rejected({ code: CODES.invalidParams, message: `params: ${messageOf(error)}` });
  }
}
