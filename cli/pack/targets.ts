/** The systems that Deno compiles for. */
export const TARGETS: readonly string[] = [
  "x86_64-unknown-linux-gnu",
  "aarch64-unknown-linux-gnu",
  "x86_64-apple-darwin",
  "aarch64-apple-darwin",
  "x86_64-pc-windows-msvc",
  "aarch64-pc-windows-msvc",
];

/** Deno has no desktop runtime for the last. */
const DESKTOP_TARGETS = TARGETS.slice(0, -1);

/** With none asked for, this machine's. */
export function targetsOf(
  asked: readonly string[] = [Deno.build.target],
  desktop = false,
): string[] {
  const all = desktop ? DESKTOP_TARGETS : TARGETS;
  return [...new Set(asked.flatMap((target) => target === "all" ? all : target))];
}
