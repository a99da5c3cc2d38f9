import type { CallToolResult, Tool } from "@modelcontextprotocol/sdk/types";
import { Caller, CallError } from "../caller.ts";
import { CODES, type ErrorObject, errorObjectOf } from "../errors.ts";
import { toolOf } from "./catalog.ts";
import { callMethod, OWN_TOOLS, type OwnTool } from "./own_tools.ts";
import { said } from "./replies.ts";
import type { Seat } from "./seat.ts";

export function listTools(seat: Seat): Tool[] {
  const { access: { role }, settings } = seat;
  return [
    // Through `call`, an author reaches all that an author may do.
    ...ownTools(seat).map(([name, tool]) =>
      toolOf(name, name === "call" ? { ...tool, role } : tool)
    ),
    ...seat.catalog().entries.filter(({ featured }) => featured || settings.allTools)
      .map(({ tool, method }) => toolOf(tool, method)),
  ];
}

/** A method's tool can be called whether it is listed or not. */
export function hasTool(seat: Seat, name: string): boolean {
  return ownTools(seat).some(([own]) => own === name) || seat.catalog().find(name) !== undefined;
}

/** Whatever goes wrong is told to the model, which can then try something else. */
export async function callTool(
  seat: Seat,
  name: string,
  params: object,
  signal: AbortSignal,
): Promise<CallToolResult> {
  const caller = new Caller(seat.host, seat.access, signal);
  const own = new Map(ownTools(seat)).get(name);
  try {
    const content = await own?.run(seat, caller, params, name) ??
      await callMethod(seat, caller, name, params, true);
    return { content };
  } catch (thrown) {
    const { code, message } = errorOf(seat, thrown);
    const text = code === CODES.refusal ? `Refused: ${message}` : message;
    return { content: said(seat, text), isError: true };
  } finally {
    seat.news.follow(seat.host.worlds.main);
  }
}

export function errorOf({ host }: Seat, thrown: unknown): ErrorObject {
  if (thrown instanceof CallError) return thrown.error;
  const error = errorObjectOf(thrown);
  if (error.code === CODES.internal) host.onError(thrown);
  return error;
}

function ownTools({ access }: Seat): [string, OwnTool][] {
  return [...OWN_TOOLS].filter(([, { role }]) => role === "player" || access.role === "author");
}
