import { Host, type HostOptions } from "../rpc/host.ts";
import type { HostJob } from "./job.ts";
import { savesOf } from "./load.ts";
import { tellError } from "./reports.ts";
import { openLibrary } from "./shelf.ts";

type Parts = Pick<HostOptions, "engine" | "world" | "storage" | "library">;

export function hostOf({ options, narrator, tools }: HostJob, parts: Parts): Host {
  return new Host({ ...parts, options, narrator, tools, onError: tellError });
}

/** Loads a job's game, and hosts a new world of it. */
export async function openHost(
  job: HostJob,
  choicesFile?: string,
): Promise<Parts & { host: Host }> {
  const { library, engine } = await openLibrary(job, choicesFile);
  const world = engine.createWorld({ seed: job.seed, options: job.options });
  const parts = { engine, world, library, storage: savesOf(engine, job.saves) };
  return { ...parts, host: hostOf(job, parts) };
}
