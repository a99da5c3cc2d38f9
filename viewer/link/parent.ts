import type { Transport } from "./transport.ts";

/** Reaches an engine through the page that holds this one in a frame, as a notebook does. */
export const parentTransport: Transport = (listener) => {
  const open = new AbortController();
  const close = (): void => {
    if (open.signal.aborted) return;
    open.abort();
    listener.closed("lost");
  };
  addEventListener("message", ({ source, data }) => {
    if (source === parent && data?.jsonrpc) listener.received(data);
  }, { signal: open.signal });
  queueMicrotask(() => listener.opened());
  return {
    // The holder's origin is unknown here, and it wrote this page, so nothing is kept from it.
    send: (message) => parent.postMessage(message, "*"),
    close: () => queueMicrotask(close),
  };
};
