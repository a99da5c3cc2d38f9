const OPENERS: Record<string, string> = { darwin: "open", windows: "explorer" };

/** Deno's narrow run permission does not cover a program started with any of these set. */
const LOADER_VARIABLES = [
  "LD_LIBRARY_PATH",
  "LD_PRELOAD",
  "DYLD_LIBRARY_PATH",
  "DYLD_FALLBACK_LIBRARY_PATH",
];

/** Shows a viewer's address in the user's browser, if there is one. */
export function openBrowser(address: string): void {
  // The address comes from the confined worker, which must not get anything else opened.
  if (!/^http:\/\/127\.0\.0\.1:\d+\/#token=[\w.~-]+$/.test(address)) return;
  try {
    new Deno.Command(OPENERS[Deno.build.os] ?? "xdg-open", {
      args: [address],
      env: Object.fromEntries(LOADER_VARIABLES.map((name) => [name, ""])),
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
