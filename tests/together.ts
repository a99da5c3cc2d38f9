/**
 * One lane of tests in one isolate: `capped`, `browser`, or with no argument the rest. Given the
 * files, `deno test` would load the engine and parse the games again for each.
 */
import { ok } from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { globSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { ROOT } from "./cli/process.ts";

const LANES = {
  // These feed the engine input that would take all memory if a limit failed.
  capped: [
    "engine/mods/containment_test.ts",
    "engine/sandbox/machine_test.ts",
    "tests/bad_input_test.ts",
    "tests/cli/zip_test.ts",
    "tests/fuzz/*_test.ts",
    "tests/limits/*_test.ts",
  ],
  browser: ["tests/browser/*_test.ts"],
};

function find(pattern, exclude = []) {
  const paths = globSync(pattern, { cwd: ROOT, exclude }).sort();
  ok(paths.length > 0, `No test is at ${pattern}.`);
  return paths;
}

const [lane] = Deno.args;
if (lane === "capped" && Deno.build.os === "linux") {
  execFileSync("prlimit", [`--pid=${Deno.pid}`, "--data=1500000000"]);
}
const paths = lane
  ? LANES[lane].flatMap((pattern) => find(pattern))
  : find("**/*_test.ts", [".venv", "dist", "tests/ship", ...Object.values(LANES).flat()]);
for (const path of paths) await import(pathToFileURL(ROOT + path).href);
