/**
 * Paths come from flags, so permissions can be narrowed only once those are read. A thread cannot
 * narrow its own, but it can start a worker with fewer and then give all of its own up.
 */
import { openBrowser } from "./browser.ts";
import { Failure } from "./failure.ts";
import type { FromWorker, Job, ToWorker } from "./job.ts";

/** What the `yaml` and `semver` packages look at to see whether they should log. */
const LIBRARY_VARIABLES = ["LOG_TOKENS", "LOG_STREAM", "NODE_DEBUG"];

/** Runs a job in a worker that may touch only what the job names. Gives its exit code. */
export function confine(job: Job, entry: URL): Promise<number> {
  const worker = new Worker(entry, { type: "module", deno: { permissions: permissionsOf(job) } });
  const post = (message: ToWorker): void => worker.postMessage(message);
  let mayOpen = job.command === "play" && job.open;
  for (const name of ["write", "net"] as const) Deno.permissions.revokeSync({ name });
  if (!mayOpen) dropOpener();

  if ("port" in job) {
    const signals = Deno.build.os === "windows"
      ? ["SIGINT", "SIGBREAK"] as const
      : ["SIGINT", "SIGTERM", "SIGHUP"] as const;
    for (const signal of signals) Deno.addSignalListener(signal, () => post({ stop: true }));
  }
  post({ job });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("exit" in data) return resolve(data.exit);
      // Deno checks a worker's imports against this thread's permission to read.
      if ("loaded" in data) return void Deno.permissions.revokeSync({ name: "read" });
      if (mayOpen) openBrowser(data.address);
      mayOpen = false;
      dropOpener();
    };
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Failure(event.message));
    };
  });
}

function dropOpener(): void {
  for (const name of ["run", "env"] as const) Deno.permissions.revokeSync({ name });
}

function permissionsOf(job: Job): Deno.PermissionOptionsObject {
  const folders = [job.game, ...job.mods].flatMap((folder) => "path" in folder ? folder.path : []);
  const saves = "saves" in job ? [job.saves] : [];
  const script = "script" in job && job.script ? [job.script] : [];
  // To Deno an empty list may mean "everything".
  const only = (allowed: string[]): string[] | false => allowed.length > 0 && allowed;
  return {
    read: only([...folders, ...saves, ...script]),
    write: only(saves),
    net: "port" in job && [`127.0.0.1:${job.port}`],
    env: LIBRARY_VARIABLES,
    run: false,
    sys: false,
    ffi: false,
    import: false,
  };
}
