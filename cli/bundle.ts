/** Writes `tickwright.js` and `flags.json` into `dist`, or into the folder given. */
import { join } from "node:path";
import process from "node:process";
import { brotliCompressSync, constants } from "node:zlib";
import config from "../deno.json" with { type: "json" };
import { memoEntries } from "../engine/content/memo.ts";
import { createEngine } from "../mod.ts";
import type { Embedded } from "./bundled.ts";
import { buildSite, buildWorkerSite, builtInGames, bundle, readManual, ROOT } from "./checkout.ts";
import { gatherToolset } from "./editor/gather.ts";
import { readFolder } from "./folders.ts";
import type { DiskFolder, PackedFolder } from "./job.ts";

/** What goes between `deno run` and the file: the checkout's own permissions, spelt out. */
const flags = [
  "--quiet",
  "--no-prompt",
  "--no-config",
  "--unstable-no-legacy-abort",
  "--unstable-worker-options",
  ...Object.entries(config.permissions.tickwright)
    .map(([name, allowed]) => `--allow-${name}${Array.isArray(allowed) ? `=${allowed}` : ""}`),
];

function pack({ name, path }: DiskFolder): PackedFolder {
  const { paths, read } = readFolder(path, name);
  return { name, files: Object.fromEntries(paths.map((file) => [file, read(file).toBase64()])) };
}

function escaped(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

// Loading each game leaves its files parsed and its mods compiled. `yaml` looks here for switches.
process.env = {};
for (const { path } of builtInGames().values()) await createEngine({ game: readFolder(path) });

const embedded: Embedded = {
  memo: JSON.stringify(memoEntries()),
  games: Object.fromEntries([...builtInGames()].map(([name, folder]) => [name, pack(folder)])),
  site: await buildSite(true),
  manual: JSON.stringify(readManual()),
};
const appendices = Object.entries({ toolset: gatherToolset(), workerSite: await buildWorkerSite() })
  .map(([name, value]) => {
    const packed = brotliCompressSync(JSON.stringify(value), {
      params: { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 },
    });
    return `// ${name} ${packed.toString("base64")}\n`;
  });
const code = await bundle(join(ROOT, "cli", "bundled.ts"), "deno", true);

// Deno supplies `require` by a pattern that fails whenever the minifier picks a name with `$`.
const REQUIRE = `import { createRequire as requireFrom } from "node:module";
const require = requireFrom(import.meta.url);`;

// Characters outside ASCII make the whole file slower to load, by a twentieth of a start.
const data = JSON.stringify(embedded)
  .replace(/\P{ASCII}/gu, (text) => text.split("").map(escaped).join(""));

const [out = join(ROOT, "dist")] = Deno.args;
const entry = join(out, "tickwright.js");
Deno.mkdirSync(out, { recursive: true });
Deno.writeTextFileSync(
  entry,
  `${REQUIRE}\nconst EMBEDDED = ${data};\n${code}\n${appendices.join("")}`,
);
Deno.writeTextFileSync(join(out, "flags.json"), JSON.stringify(flags, null, 2) + "\n");
const quoted = flags.map((flag) => flag.includes("*") ? `"${flag}"` : flag);
console.log(`deno run ${quoted.join(" ")} ${entry}`);
