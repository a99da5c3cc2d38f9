/** The window of a game that `deno desktop` has built. */

export interface AppWindow {
  show(address: string): void;
  /** Given this, the window stays until the process ends. */
  onClose(close: () => void): void;
}

/** The part of `Deno.BrowserWindow` that is used here. Only the desktop runtime has it. */
interface BrowserWindow extends EventTarget {
  navigate(address: string): void;
}

type Desktop = {
  BrowserWindow: new (options: { title: string; width: number; height: number }) => BrowserWindow;
};

/** How long to wait for the runtime's own first navigation, which would undo an earlier one. */
const FIRST_VISIT_MS = 5000;

/**
 * The runtime points its window at the first server that starts, with no token. That one is given
 * nothing to serve, and the window is then sent on to the game's own.
 */
export function openWindow(title: string): AppWindow {
  const window = new (Deno as unknown as Desktop).BrowserWindow({
    title,
    width: 1280,
    height: 768,
  });
  const visited = Promise.withResolvers<void>();
  setTimeout(visited.resolve, FIRST_VISIT_MS);
  Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, () => {
    visited.resolve();
    return new Response(`Starting ${title}…`);
  });
  Deno.env.delete("DENO_SERVE_ADDRESS");
  return {
    show: (address) => void visited.promise.then(() => window.navigate(address)),
    onClose: (close) =>
      window.addEventListener("close", (event) => {
        event.preventDefault();
        close();
      }),
  };
}
