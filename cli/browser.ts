export const OPENERS: Record<string, string> = {
  linux: "xdg-open",
  darwin: "open",
  windows: "explorer",
};

/** Deno's narrow run permission does not cover a program started with any of these set. */
export const WITHOUT_LOADER_VARIABLES: Record<string, string> = {
  LD_LIBRARY_PATH: "",
  LD_PRELOAD: "",
  DYLD_LIBRARY_PATH: "",
  DYLD_FALLBACK_LIBRARY_PATH: "",
};

/** An address comes from the confined worker, which must not get anything else opened. */
export function isViewer(address: string): boolean {
  return /^http:\/\/127\.0\.0\.1:\d+\/#token=[\w.~-]+$/.test(address);
}

/** Shows a viewer's address in the user's browser, if there is one. */
export function openBrowser(address: string): void {
  if (!isViewer(address)) return;
  try {
    new Deno.Command(OPENERS[Deno.build.os] ?? OPENERS.linux, {
      args: [address],
      env: WITHOUT_LOADER_VARIABLES,
      stdin: "null",
      stdout: "null",
      stderr: "null",
      // Ctrl-C ends the game, and must not end a browser that was started for it.
      detached: true,
    }).spawn().unref();
  } catch {
    // The address has been printed.
  }
}
