import { Clock } from "../../rpc/clock.ts";
import { Host } from "../../rpc/host.ts";
import type { ServeJob } from "../job.ts";
import { stopped } from "../launcher.ts";
import { startServer } from "../listen.ts";
import { loadEngine, savesOf } from "../load.ts";
import { tellError } from "../reports.ts";
import { print } from "../terminal.ts";

export async function serve(job: ServeJob): Promise<void> {
  const { seed, options } = job;
  const engine = await loadEngine(job);
  const world = engine.createWorld({ seed, options });
  const storage = savesOf(engine, job.saves);
  const host = new Host({ engine, world, options, storage, onError: tellError });
  const { author, players } = startServer(host, job);
  print([author, ...[...players].map(([actor, url]) => `player "${actor}": ${url}`)].join("\n"));
  if (!job.paused) new Clock(world, tellError).start();
  await stopped;
}
