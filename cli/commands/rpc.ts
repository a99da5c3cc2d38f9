import { serveLines } from "../../rpc/transports/stdio.ts";
import { openHost } from "../hosting.ts";
import type { RpcJob } from "../job.ts";
import { attend } from "../studio.ts";

export async function rpc(job: RpcJob): Promise<void> {
  const { script } = job;
  const { host } = await openHost(job);
  attend(host, job);
  await serveLines(host, script ? Deno.openSync(script) : Deno.stdin, Deno.stdout);
}
