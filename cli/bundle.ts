/** Writes `tickwright.js`, `flags.json` and `licences.txt` into `dist`, or into the folder given. */
import { join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, constants } from "node:zlib";
import { memoEntries } from "../engine/content/memo.ts";
import { createEngine } from "../mod.ts";
import type { Embedded } from "./bundled.ts";
import {
  buildCode,
  buildSite,
  buildWorkerSite,
  builtInGames,
  readManual,
  ROOT,
} from "./checkout.ts";
import { gatherToolset } from "./editor/gather.ts";
import { readFolder } from "./folders.ts";
import type { DiskFolder, PackedFolder } from "./job.ts";
import { writeFiles } from "./pack/delivery.ts";
import { noticeComment, noticesIn, noticeText } from "./pack/notices.ts";
import { commandLine, ENGINE_PERMISSIONS, flagsFor, scriptOf } from "./pack/script.ts";

function pack({ name, path }: DiskFolder): PackedFolder {
  const { paths, read } = readFolder(path, name);
  return { name, files: Object.fromEntries(paths.map((file) => [file, read(file).toBase64()])) };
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
const workerSite = await buildWorkerSite();
const appendices = Object.entries({ toolset: gatherToolset(), workerSite })
  .map(([name, value]) => {
    const packed = brotliCompressSync(JSON.stringify(value), {
      params: { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 },
    });
    return `// ${name} ${packed.toString("base64")}\n`;
  });
const code = await buildCode();
// One such character doubles the script's size in memory, and slows every start by about a seventh.
const wide = code.search(/[\x80-\uffff]/);
if (wide >= 0) {
  const around = code.slice(wide - 30, wide + 10);
  throw new Error(
    `Expected ASCII, which in a regular expression takes \\u escapes, found ${around}`,
  );
}
const notices = {
  ...noticesIn(code),
  ...noticesIn(embedded.site["main.js"]),
  ...noticesIn(workerSite["worker.js"]),
  ...noticesIn(noticeComment([fileURLToPath(import.meta.resolve("typescript"))])),
};
const flags = ["--no-config", ...flagsFor(ENGINE_PERMISSIONS)];

const [out = join(ROOT, "dist")] = Deno.args;
writeFiles(out, {
  "tickwright.js": scriptOf(embedded, code) + appendices.join(""),
  "flags.json": JSON.stringify(flags, null, 2) + "\n",
  "licences.txt": noticeText(notices),
});
console.log(commandLine(["deno", "run", ...flags, join(out, "tickwright.js")]));
