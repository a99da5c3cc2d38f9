/**
 * Paths come from flags, so permissions can be narrowed only once those are read. A thread cannot
 * narrow its own, but it can start a worker with fewer and then give all of its own up.
 */
import { join } from "node:path";
import process from "node:process";
import { isViewer, openBrowser } from "./browser.ts";
import { modsAt } from "./discovery.ts";
import { Failure } from "./failure.ts";
import type { DiskFolder, FromWorker, Job, ToWorker } from "./job.ts";
import { hostOf } from "./narrator.ts";
import type { Product } from "./pack/product.ts";
import type { AppWindow } from "./window.ts";

/** How long a server has to save and end. One stuck in a trusted mod never would. */
const GRACE_MS = 10_000;

/** Runs a job in a worker that may touch only what the job names. Gives its exit code. */
export async function confine(job: Job, entry: URL, window?: AppWindow): Promise<number> {
  const kits: DiskFolder[] = [];
  for (const game of gamesOf(job)) kits.push(...await kitsOf(game));
  const worker = startWorker(entry, permissionsOf(job, kits));
  const post = (message: ToWorker): void => worker.postMessage(message);
  let mayOpen = job.command === "play" && job.open;
  for (const name of ["write", "net"] as const) Deno.permissions.revokeSync({ name });
  if (!mayOpen) dropOpener();

  if ("port" in job || job.command === "hub") {
    const signals = Deno.build.os === "windows"
      ? ["SIGINT", "SIGBREAK"] as const
      : ["SIGINT", "SIGTERM", "SIGHUP"] as const;
    const stop = (): void => {
      post({ stop: true });
      setTimeout(() => Deno.exit(1), GRACE_MS);
    };
    for (const signal of signals) Deno.addSignalListener(signal, stop);
    window?.onClose(stop);
  }
  post({ job });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("exit" in data) return resolve(data.exit);
      // Deno checks a worker's imports against this thread's permission to read.
      if ("loaded" in data) return void Deno.permissions.revokeSync({ name: "read" });
      if (!("address" in data)) return;
      if (isViewer(data.address)) window?.show(data.address);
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

/** As {@link confine}, for a job that only reads and hands its result back, unless it fails. */
export async function consult(job: Job, entry: URL): Promise<Product | undefined> {
  const worker = startWorker(entry, permissionsOf(job, await kitsOf(job.game)));
  worker.postMessage({ job } satisfies ToWorker);
  const { promise, resolve, reject } = Promise.withResolvers<Product | undefined>();
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) =>
    resolve("product" in data ? data.product : undefined);
  worker.onerror = (event) => {
    event.preventDefault();
    reject(new Failure(event.message));
  };
  return promise.finally(() => worker.terminate());
}

function startWorker(entry: URL, permissions: Deno.PermissionOptionsObject): Worker {
  try {
    return new Worker(entry, { type: "module", deno: { permissions } });
  } catch (error) {
    if (!(error instanceof Deno.errors.NotCapable)) throw error;
    // Deno also withholds writing to a folder that holds a program which it may run.
    throw new Failure(
      `Deno does not grant what this needs: ${JSON.stringify(permissions)}. ` +
        "Check its flags, and give the saves a folder of their own.",
    );
  }
}

function dropOpener(): void {
  for (const name of ["run", "env"] as const) Deno.permissions.revokeSync({ name });
}

function gamesOf(job: Job): Job["game"][] {
  return job.command === "hub" ? job.games : [job.game];
}

/** Few games name a kit, and only those wait for the YAML parser. */
async function kitsOf(game: Job["game"]): Promise<DiskFolder[]> {
  if (!game || !("path" in game)) return [];
  const manifest = await Deno.readTextFile(join(game.path, "game.yaml")).catch(() => "");
  if (!manifest.includes("kits")) return [];
  // `yaml` looks here for debug switches, and may not see the real one.
  const { env } = process;
  process.env = {};
  try {
    return [...(await import("./kits.ts")).outsideKits(game).values()];
  } finally {
    process.env = env;
  }
}

function permissionsOf(job: Job, kits: DiskFolder[]): Deno.PermissionOptionsObject {
  const studio = "studio" in job ? job.studio : undefined;
  const others = [
    ...kits,
    ...studio ? [studio.folder, ...Object.values(studio.builtIn)] : [],
    job.command === "new" && job.from !== "empty" ? job.from : undefined,
  ];
  const edited = "editable" in job && job.editable && "path" in job.game
    ? job.game.path
    : undefined;
  const authored = [
    ...edited ? ["game.yaml", ".game.yaml.tmp", "content"].map((it) => join(edited, it)) : [],
    ...studio ? [studio.folder.path] : [],
  ];
  // A mod in a folder of mods may be a link to somewhere else.
  const folders = [
    ...gamesOf(job),
    ...job.mods,
    ...job.mods.flatMap(modsAt),
    job.modConfig,
    ...others,
  ]
    .flatMap((place) => place && "path" in place ? place.path : []);
  const made = job.command === "new"
    ? [job.room.path]
    : job.command === "types"
    ? [".tickwright", "tsconfig.json"].map((name) => join(job.subject.path, name))
    : "out" in job && job.out
    ? [job.out.path]
    : job.command === "check" && job.play
    ? [job.play.out.path]
    : [];
  const saves = "saves" in job ? [job.saves] : [];
  const script = "script" in job && job.script ? [job.script] : [];
  const port = "port" in job ? [`127.0.0.1:${job.port}`] : [];
  const endpoint = "narrator" in job && job.narrator ? [hostOf(job.narrator.url)] : [];
  const relay = "socket" in job ? [hostOf(job.socket)] : [];
  const { read = [], write = [], net = [] } = job.command === "hub" ? job.needs : {};
  const cloud = "hub" in job && job.hub ? [hostOf(job.hub.url)] : [];
  // To Deno an empty list may mean "everything".
  const only = (allowed: string[]): string[] | false => allowed.length > 0 && allowed;
  return {
    read: only([...folders, ...saves, ...script, ...read]),
    write: only([...saves, ...made, ...authored, ...write]),
    net: only([...port, ...endpoint, ...relay, ...cloud, ...net]),
    env: false,
    run: false,
    sys: false,
    ffi: false,
    import: false,
  };
}
