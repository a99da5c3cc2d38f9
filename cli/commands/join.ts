import { MatchClient } from "../../rpc/lockstep/client.ts";
import { hostOfMatch } from "../../rpc/lockstep/hosting.ts";
import { serveLines } from "../../rpc/transports/stdio.ts";
import type { JoinJob } from "../job.ts";
import { loadEngine } from "../load.ts";
import { tellError, tellReport } from "../reports.ts";

export async function join(job: JoinJob): Promise<void> {
  const engine = await loadEngine(job);
  const match = await MatchClient.join(engine.bundle, () => new WebSocket(job.socket), tellReport);
  await serveLines(hostOfMatch(engine, match, tellError), Deno.stdin, Deno.stdout);
  match.leave();
}
