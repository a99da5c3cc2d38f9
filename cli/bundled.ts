/** The command line as one file. `bundle.ts` builds it, and puts `EMBEDDED` before it. */
import type { Site } from "../rpc/transports/server.ts";
import type { PackedFolder } from "./job.ts";

export interface Embedded {
  games: Record<string, PackedFolder>;
  site: Site;
}

declare const EMBEDDED: Embedded;

if ("WorkerGlobalScope" in globalThis) await import("./worker.ts");
else {
  const { runProgram } = await import("./program.ts");
  await runProgram({
    cwd: Deno.cwd(),
    games: new Map(Object.entries(EMBEDDED.games)),
    worker: new URL(import.meta.url),
    site: () => Promise.resolve(EMBEDDED.site),
  });
}
