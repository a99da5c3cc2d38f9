/** The command line as one file. `bundle.ts` builds it, and puts `EMBEDDED` before it. */
import { remember } from "../engine/content/memo.ts";
import type { Site } from "../rpc/transports/server.ts";
import type { Toolset } from "./editor/toolset.ts";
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
    async toolset(): Promise<Toolset> {
      // It is in the file's closing comment: as a string it would slow every start by a fifth.
      const text = Deno.readTextFileSync(new URL(import.meta.url));
      const packed = new Blob([Uint8Array.fromBase64(text.slice(text.lastIndexOf("// ") + 3))])
        .stream();
      return await new Response(packed.pipeThrough(new DecompressionStream("brotli"))).json();
    },
    invocation: "tickwright",
  });
}
