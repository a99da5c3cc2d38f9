import { Host } from "../../rpc/host.ts";
import { serveLines } from "../../rpc/transports/stdio.ts";
import type { RpcJob } from "../job.ts";
import { savesOf } from "../load.ts";
import { tellError } from "../reports.ts";
import { openLibrary } from "../shelf.ts";
import { attend } from "../studio.ts";

export async function rpc(job: RpcJob): Promise<void> {
  const { seed, options, script } = job;
  const { library, engine } = await openLibrary(job);
  const world = engine.createWorld({ seed, options });
  const storage = savesOf(engine, job.saves);
  const host = new Host({
    engine,
    world,
    options,
    storage,
    library,
    narrator: job.narrator,
    onError: tellError,
  });
  attend(host, job);
  await serveLines(host, script ? Deno.openSync(script) : Deno.stdin, Deno.stdout);
}
