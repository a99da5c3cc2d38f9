import type { Access } from "../access.ts";
import { readMessage } from "../envelope.ts";
import type { Host } from "../host.ts";
import { MAX_MESSAGE_BYTES } from "../limits.ts";
import { Session } from "../session.ts";

/** With more than this unsent, updates wait. */
const CONGESTED_BYTES = 2 ** 18;
const POLICY_VIOLATION = 1008;

/** Answers on a socket until it closes. */
export function serveSocket(host: Host, access: Access, socket: WebSocket): void {
  const session = new Session(host, access, {
    live: true,
    congested: () => socket.bufferedAmount > CONGESTED_BYTES,
    send(text): void {
      if (socket.readyState !== WebSocket.OPEN) return;
      if (socket.bufferedAmount <= MAX_MESSAGE_BYTES) return socket.send(text);
      session.close();
      socket.close(POLICY_VIOLATION, "Too many replies are unread.");
    },
  });
  socket.binaryType = "arraybuffer";
  socket.onmessage = ({ data }) =>
    session.receive(readMessage(typeof data === "string" ? data : new Uint8Array(data)));
  socket.onclose = socket.onerror = () => session.close();
}
