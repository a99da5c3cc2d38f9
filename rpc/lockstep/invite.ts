import { z } from "zod";
import { Refusal } from "../../engine/plugin/refusal.ts";

export interface Guest {
  name?: string;
  spectate?: boolean;
  /** An account's. A browser sends its cookies instead. */
  token?: string;
}

const ANSWER = z.object({ socket: z.string(), game: z.string() });
const TIMEOUT_MS = 20_000;

/** Trades an invite for the address of a match's socket, and its game's id. */
export async function acceptInvite(
  invite: string,
  { name, spectate, token }: Guest,
): Promise<{ socket: string; game: string }> {
  const address = URL.parse(invite.trim());
  if (!address || !/^https?:$/.test(address.protocol)) {
    throw new Refusal(`Expected an invite, an address that begins with http, found "${invite}".`);
  }
  const response = await fetch(address, {
    method: "POST",
    headers: {
      "content-type": "application/json",
      ...token && { authorization: `Bearer ${token}` },
    },
    body: JSON.stringify({ name, spectate }),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => {
    throw new Refusal(`${address.host} cannot be reached.`);
  });
  const body = await response.json().catch(() => undefined);
  const answer = response.ok ? ANSWER.safeParse(body).data : undefined;
  if (!answer) {
    throw new Refusal(
      typeof body?.error === "string" ? body.error : "This is not an invite to a match.",
    );
  }
  const socket = new URL(answer.socket, response.url);
  socket.protocol = socket.protocol.replace("http", "ws");
  return { socket: socket.href, game: answer.game };
}
