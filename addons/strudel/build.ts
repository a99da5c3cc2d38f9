/** Writes the add-on, with Strudel in it, as one page: `dist/strudel.html`, or the file given. */
import { dirname, join } from "node:path";
import packages from "./packages.json" with { type: "json" };

/** Not written in an `import`, so that installing or checking the engine does not fetch it. */
const PACKAGE = packages.imports["@strudel/web"];

/** In the page itself, so that it holds wherever the page is served from. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob: data:; " +
  "worker-src blob:; form-action 'none'; base-uri 'none'";

const here = import.meta.dirname!;

async function script(name: string): Promise<string> {
  const entrypoints = [join(here, name)];
  const { errors, outputFiles } = await Deno.bundle({
    entrypoints,
    platform: "browser",
    format: "iife",
    write: false,
  });
  if (errors.length > 0) throw new Error(errors.map(({ text }) => text).join("\n"));
  return outputFiles![0].text();
}

const { default: strudel } = await import(`${PACKAGE}/dist/index.js`, { with: { type: "text" } });
const [out = join(here, "..", "..", "dist", "strudel.html")] = Deno.args;
Deno.mkdirSync(dirname(out), { recursive: true });
Deno.writeTextFileSync(
  out,
  `<!DOCTYPE html>
<meta charset="utf-8">
<meta name="tickwright-add-on" content="strudel">
<meta http-equiv="content-security-policy" content="${POLICY}">
<title>Strudel</title>
<!-- This page holds Strudel (${PACKAGE}), unchanged, under the GNU Affero General Public License,
version 3 or later. Its source is at https://codeberg.org/uzu/strudel -->
<script id="strudel">${strudel}</script>
<script id="worker" type="text/plain">${await script("worker.ts")}</script>
<script>${await script("frame.ts")}</script>
`,
);
console.log(`Strudel is licensed under the AGPL. Play with it: --strudel ${out}`);
