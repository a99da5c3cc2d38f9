import { Host } from "../../rpc/host.ts";
import { serveLines } from "../../rpc/transports/stdio.ts";
import type { RpcJob } from "../job.ts";
import { loadEngine, savesOf } from "../load.ts";
import { tellError } from "../reports.ts";

export async function rpc(job: RpcJob): Promise<void> {
  const { seed, options, script } = job;
  const engine = await loadEngine(job);
  const world = engine.createWorld({ seed, options });
  const storage = savesOf(engine, job.saves);
  const host = new Host({ engine, world, options, storage, onError: tellError });
  await serveLines(host, script ? Deno.openSync(script) : Deno.stdin, Deno.stdout);
}
