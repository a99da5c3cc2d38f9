/**
 * The tests in the folder that is named, or else all that need neither a browser nor a memory cap,
 * in one isolate. Given the files, `deno test` would load the engine and parse the games for each.
 */
import { globSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { CAPPED } from "./capped.ts";
import { ROOT } from "./cli/process.ts";

const [folder] = Deno.args;
const exclude = folder ? [] : [".venv", "dist", "tests/browser", "tests/ship", ...CAPPED];
const paths = globSync(`${folder ?? "**"}/*_test.ts`, { cwd: ROOT, exclude });
if (paths.length === 0) throw new Error(`There are no tests in ${folder}.`);
for (const path of paths.sort()) await import(pathToFileURL(ROOT + path).href);
