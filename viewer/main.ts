/**
 * The page that a server hands out: it plays that server's world, by the token in its address.
 * Written into another page's frame, it has no address, and plays the world that page relays.
 */
import { parentTransport } from "./link/parent.ts";
import type { Transport } from "./link/transport.ts";
import { tokenIn, webSocketTransport } from "./link/websocket.ts";
import { startViewer } from "./viewer.ts";

const turnedAway: Transport = (listener) => {
  queueMicrotask(() => listener.closed("refused"));
  return { send() {}, close() {} };
};

// Pasting an address that differs only in its token does not load the page again by itself.
addEventListener("hashchange", () => location.reload());

function transport(): Transport {
  if (location.href === "about:srcdoc") return parentTransport;
  const token = tokenIn(location.hash);
  return token ? webSocketTransport(new URL("rpc", location.href), token) : turnedAway;
}

startViewer(transport());
