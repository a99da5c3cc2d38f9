/** The command line as one file. `bundle.ts` builds it, and puts `EMBEDDED` before it. */
import { remember } from "../engine/content/memo.ts";
import type { Site } from "../rpc/transports/server.ts";
import type { PackedFolder } from "./job.ts";

export interface Embedded {
  games: Record<string, PackedFolder>;
  site: Site;
  /** Its pages by name, as JSON. */
  manual: string;
  /** The games, parsed and compiled, as JSON. */
  memo: string;
}

declare const EMBEDDED: Embedded;

/** These are in the file's closing comments: as strings they would slow every start by a fifth. */
function appendix<T>(name: string): Promise<T> {
  const text = Deno.readTextFileSync(new URL(import.meta.url));
  const start = text.lastIndexOf(`// ${name} `) + name.length + 4;
  const packed = new Blob([Uint8Array.fromBase64(text.slice(start, text.indexOf("\n", start)))]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("brotli"))).json();
}

if ("WorkerGlobalScope" in globalThis) {
  for (const [key, result] of JSON.parse(EMBEDDED.memo)) remember(key, result);
  await import("./worker.ts");
} else {
  const { runProgram } = await import("./program.ts");
  await runProgram({
    cwd: Deno.cwd(),
    games: new Map(Object.entries(EMBEDDED.games)),
    worker: new URL(import.meta.url),
    site: () => Promise.resolve(EMBEDDED.site),
    manual: () => JSON.parse(EMBEDDED.manual),
    toolset: () => appendix("toolset"),
    workerSite: () => appendix("workerSite"),
    invocation: "tickwright",
  });
}
