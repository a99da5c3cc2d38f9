import type { Transport } from "./transport.ts";

const PROBE_TIMEOUT_MS = 3000;

/** Reaches the server whose JSON-RPC endpoint is the HTTP address `endpoint`. */
export function webSocketTransport(endpoint: URL, token: string): Transport {
  const address = new URL(endpoint);
  address.protocol = endpoint.protocol === "https:" ? "wss:" : "ws:";
  address.searchParams.set("token", token);

  return (listener) => {
    const socket = new WebSocket(address);
    let opened = false;
    socket.onopen = () => {
      opened = true;
      listener.opened();
    };
    socket.onmessage = (event) => listener.received(JSON.parse(event.data));
    socket.onclose = async () => {
      listener.closed(!opened && await isRefused(endpoint, token) ? "refused" : "lost");
    };
    return { send: (message) => socket.send(JSON.stringify(message)), close: () => socket.close() };
  };
}

/** A browser hides why a handshake failed, so a plain request tells a bad token from no server. */
async function isRefused(endpoint: URL, token: string): Promise<boolean> {
  try {
    const response = await fetch(endpoint, {
      method: "POST",
      headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
      body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "world.status", params: {} }),
      signal: AbortSignal.timeout(PROBE_TIMEOUT_MS),
    });
    return response.status === 401;
  } catch {
    return false;
  }
}

/** Reads `#token=…`. Text that could not travel in a header is no token. */
export function tokenIn(hash: string): string | undefined {
  const token = new URLSearchParams(hash.slice(1)).get("token") ?? "";
  return /^[!-~]+$/.test(token) ? token : undefined;
}
