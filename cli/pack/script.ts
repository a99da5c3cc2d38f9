/** The one file that holds the command line, the viewer and games: what `deno compile` is given. */
import config from "../../deno.json" with { type: "json" };
import type { Embedded } from "../bundled.ts";
import { asciiJson } from "./notices.ts";

export type Permissions = Record<string, boolean | string[]>;

export const ENGINE_PERMISSIONS: Permissions = config.permissions.tickwright;

// Deno supplies `require` by a pattern that fails whenever the minifier picks a name with `$`.
export const REQUIRE = `import { createRequire as requireFrom } from "node:module";
const require = requireFrom(import.meta.url);\n`;

const [CODE_BEGINS, CODE_ENDS] = ["\n// code\n", "\n// end of code\n"];

const firstLine = (text: string): string => text.slice(0, text.indexOf("\n") + 1);

/** `code` is `bundled.ts`, bundled, with its imports on its first line. They stay first. */
export function scriptOf(embedded: Embedded, code: string): string {
  const imports = firstLine(code);
  return `${imports}${REQUIRE}const EMBEDDED = ${asciiJson(embedded)};` +
    CODE_BEGINS + code.slice(imports.length) + CODE_ENDS;
}

/** The code itself holds both marks, so only the outermost count. */
export function codeIn(script: string): string {
  return firstLine(script) + script.slice(
    script.indexOf(CODE_BEGINS) + CODE_BEGINS.length,
    script.lastIndexOf(CODE_ENDS),
  );
}

/** What goes between `deno run` or `deno compile` and the file. */
export function flagsFor(permissions: Permissions): string[] {
  return [
    "--quiet",
    "--no-prompt",
    // V8 takes what outlives a game's loading to be long-lived in play too, which costs a quarter.
    "--v8-flags=--no-allocation-site-pretenuring",
    "--unstable-no-legacy-abort",
    "--unstable-worker-options",
    ...Object.entries(permissions).filter(([, allowed]) => allowed)
      .map(([name, allowed]) => `--allow-${name}${Array.isArray(allowed) ? `=${allowed}` : ""}`),
  ];
}

/** As a shell takes them. */
export function commandLine(words: readonly string[]): string {
  return words.map((word) => /^[\w./\\:=,-]+$/.test(word) ? word : `"${word}"`).join(" ");
}
