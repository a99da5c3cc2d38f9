import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Site } from "../rpc/transports/server.ts";
import type { WorkerSite } from "../rpc/worker/site.ts";
import { Failure } from "./failure.ts";
import type { Install } from "./install.ts";
import type { DiskFolder } from "./job.ts";

export const ROOT: string = fileURLToPath(new URL("..", import.meta.url));

export function checkout(): Install {
  // `deno task` moves to the checkout, and leaves word of where the user was.
  const moved = Deno.realPathSync(Deno.cwd()) === Deno.realPathSync(ROOT);
  return {
    cwd: moved && Deno.env.get("INIT_CWD") || Deno.cwd(),
    games: builtInGames(),
    worker: new URL("worker.ts", import.meta.url),
    site: buildSite,
    workerSite: buildWorkerSite,
    hub: () => ({
      module: new URL("commands/hub.ts", import.meta.url).href,
      sources: [
        ...["cli", "hub", "rpc", "plugins", "kits", "engine"].map((name) => join(ROOT, name)),
        dirname(createRequire(import.meta.url).resolve("@electric-sql/pglite")),
      ],
    }),
    code: buildCode,
    manual: readManual,
    toolset: async () => (await import("./editor/gather.ts")).gatherToolset(),
    invocation: moved ? "deno task tickwright" : "tickwright",
  };
}

export function builtInGames(): Map<string, DiskFolder> {
  const games = Deno.realPathSync(join(ROOT, "games"));
  const names = [...Deno.readDirSync(games)].filter((entry) => entry.isDirectory)
    .map(({ name }) => name).sort();
  return new Map(names.map((name) => [name, { name: `games/${name}`, path: join(games, name) }]));
}

export function readManual(): Record<string, string> {
  const docs = join(ROOT, "docs");
  const nameOf = (path: string): string => path.slice(0, -3).replaceAll(sep, "/");
  return Object.fromEntries(
    readdirSync(docs, { recursive: true, encoding: "utf8" }).filter((it) => it.endsWith(".md"))
      .sort()
      .map((path) => [nameOf(path), Deno.readTextFileSync(join(docs, path))]),
  );
}

export async function buildSite(minify = false, entry = "main.ts"): Promise<Site> {
  const read = (name: string): string => Deno.readTextFileSync(join(ROOT, "viewer", name));
  // Later sheets win, so their names begin with their place in the cascade.
  const sheets = [...Deno.readDirSync(join(ROOT, "viewer", "styles"))].map(({ name }) => name)
    .filter((name) => name.endsWith(".css")).sort();
  return {
    "index.html": read("index.html"),
    "style.css": sheets.map((name) => read(join("styles", name))).join("\n"),
    "main.js": await bundle(join(ROOT, "viewer", entry), "browser", minify),
  };
}

export async function buildWorkerSite(minify = true): Promise<WorkerSite> {
  const [page, worker] = await Promise.all([
    buildSite(minify, "standalone.ts"),
    bundle(join(ROOT, "rpc", "worker", "main.ts"), "browser", minify),
  ]);
  return { ...page, "worker.js": worker };
}

export async function buildCode(): Promise<string> {
  const { withImportsFirst } = await import("./pack/hoist.ts");
  return withImportsFirst(await bundle(join(ROOT, "cli", "bundled.ts"), "deno", true));
}

/** A module and all that it imports, as one script. Minified, it ends with its licence notices. */
export async function bundle(
  entry: string,
  platform: Deno.bundle.Platform,
  minify: boolean,
): Promise<string> {
  const { errors, outputFiles } = await Deno.bundle({
    entrypoints: [entry],
    platform,
    minify,
    write: false,
    // The map is wanted for its list of sources, which are relative to this.
    ...minify && { sourcemap: "external", outputDir: ROOT },
  });
  if (errors.length > 0) {
    throw new Failure(`Cannot bundle ${entry}:\n${errors.map(({ text }) => text).join("\n")}`);
  }
  const [script, map] = [false, true]
    .map((isMap) => outputFiles!.find(({ path }) => path.endsWith(".map") === isMap)?.text());
  if (!map) return script!;
  const { sources } = JSON.parse(map) as { sources: string[] };
  const { noticeComment } = await import("./pack/notices.ts");
  const files = sources.map((source) => resolve(ROOT, source));
  // A map leaves out what is imported as bytes.
  if (files.includes(join(ROOT, "engine", "sandbox", "quickjs.ts"))) {
    files.push(fileURLToPath(import.meta.resolve("@jitl/quickjs-wasmfile-release-sync/wasm")));
  }
  return script + noticeComment(files);
}
