/**
 * Every test that needs no browser, in one isolate. Given the files, `deno test` would load the
 * engine and parse the games again for each.
 */
import { globSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { ROOT } from "./cli/process.ts";

const exclude = [".venv", "dist", "tests/browser", "tests/ship"];
for (const path of globSync("**/*_test.ts", { cwd: ROOT, exclude }).sort()) {
  await import(pathToFileURL(ROOT + path).href);
}
