/** Runs one job, with no more permissions than it needs. Each command loads only its own code. */
import process from "node:process";
import { format } from "node:util";
import type { Job } from "./job.ts";
import { onJob, post } from "./launcher.ts";
import { tell } from "./terminal.ts";

async function run(job: Job): Promise<number | void> {
  switch (job.command) {
    case "check":
      return (await import("./commands/check.ts")).check(job);
    case "test":
      return (await import("./commands/test.ts")).test(job);
    case "pack":
      return (await import("./commands/pack.ts")).pack(job);
    case "types":
      return (await import("./commands/types.ts")).types(job);
    case "new":
      return (await import("./commands/new.ts")).create(job);
    case "explain":
      return (await import("./commands/explain.ts")).explain(job);
    case "profile":
      return (await import("./commands/profile.ts")).profile(job);
    case "render":
      return (await import("./commands/render.ts")).render(job);
    case "solve":
      return (await import("./commands/solve.ts")).solve(job);
    case "replay":
      return (await import("./commands/replay.ts")).replay(job);
    case "join":
      return (await import("./commands/join.ts")).join(job);
    case "rpc":
      return (await import("./commands/rpc.ts")).rpc(job);
    case "mcp":
      return (await import("./commands/mcp.ts")).mcp(job);
    case "serve":
      return (await import("./commands/serve.ts")).serve(job);
    case "text":
      return (await import("./commands/play_text.ts")).playText(job);
    case "hub":
      return (await import(job.module)).hub(job);
    case "play":
      return (await import("./commands/play.ts")).play(job);
  }
}

// Packages look here for debug switches, `yaml` once for each token, and may not see the real one.
process.env = {};
// A trusted mod can reach the console, and stdout is the command's alone.
console.log = console.info = console.debug = (...values) => tell(format(...values));

onJob(async (job) => {
  try {
    post({ exit: await run(job) ?? 0 });
  } catch (error) {
    tell(error instanceof Error ? error.message : String(error));
    post({ exit: 1 });
  }
});
