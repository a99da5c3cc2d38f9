/** The page that a server hands out: it plays that server's world, by the token in its address. */
import type { Transport } from "./link/transport.ts";
import { tokenIn, webSocketTransport } from "./link/websocket.ts";
import { startViewer } from "./viewer.ts";

const turnedAway: Transport = (listener) => {
  queueMicrotask(() => listener.closed("refused"));
  return { send() {}, close() {} };
};

// Pasting an address that differs only in its token does not load the page again by itself.
addEventListener("hashchange", () => location.reload());

const token = tokenIn(location.hash);
startViewer(token ? webSocketTransport(new URL("rpc", location.href), token) : turnedAway);
