/** The command line as one file. `bundle.ts` builds it, and puts `EMBEDDED` before it. */
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { remember } from "../engine/content/memo.ts";
import type { Site } from "../rpc/transports/server.ts";
import type { GameJob } from "./job.ts";
import type { Release } from "./released.ts";
import { openWindow } from "./window.ts";

export interface Embedded {
  games: Record<string, GameJob["game"]>;
  site: Site;
  /** Its pages by name, as JSON. */
  manual: string;
  /** The games, parsed and compiled, as JSON. */
  memo: string;
  /** In a packed game's program. */
  release?: Release;
}

declare const EMBEDDED: Embedded;

const ownText = (): string => Deno.readTextFileSync(new URL(import.meta.url));

/** The folder that a player sees the program in. On macOS an app is itself a folder. */
function home(): string {
  const folder = dirname(Deno.build.standalone ? Deno.execPath() : fileURLToPath(import.meta.url));
  return folder.endsWith(".app/Contents/MacOS") ? resolve(folder, "../../..") : folder;
}

/** These are in the file's closing comments: as strings they would slow every start by a fifth. */
function appendix<T>(name: string): Promise<T> {
  const text = ownText();
  const start = text.lastIndexOf(`// ${name} `) + name.length + 4;
  const packed = new Blob([Uint8Array.fromBase64(text.slice(start, text.indexOf("\n", start)))]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("brotli"))).json();
}

if ("WorkerGlobalScope" in globalThis) {
  for (const [key, result] of JSON.parse(EMBEDDED.memo)) remember(key, result);
  await import("./worker.ts");
} else {
  const { runProgram } = await import("./program.ts");
  const { release } = EMBEDDED;
  await runProgram({
    cwd: Deno.cwd(),
    games: new Map(Object.entries(EMBEDDED.games)),
    worker: new URL(import.meta.url),
    site: () => Promise.resolve(EMBEDDED.site),
    manual: () => JSON.parse(EMBEDDED.manual),
    toolset: () => appendix("toolset"),
    workerSite: () => appendix("workerSite"),
    code: async () => (await import("./pack/script.ts")).codeIn(ownText()),
    release: release && { ...release, home: home() },
    window: release?.desktop ? () => openWindow(release.title) : undefined,
    invocation: "tickwright",
  });
}
