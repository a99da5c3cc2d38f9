/** Puts what `pack` has made into a folder. It replaces and removes only its own, unchanged files. */
import { createHash } from "node:crypto";
import { dirname, join } from "node:path";
import { causeOf, Failure } from "../failure.ts";
import type { DiskFolder } from "../job.ts";
import type { Files } from "./product.ts";

const LEDGER = ".tickwright-pack.json";

/** By path, each digest that `pack` has given that file. Only an interrupted run leaves two. */
type Ledger = Record<string, string[]>;

export function writeFiles(folder: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    Deno.mkdirSync(dirname(join(folder, path)), { recursive: true });
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    Deno.writeFileSync(join(folder, path), bytes);
  }
}

/**
 * Has `make` fill an empty folder, and moves what it holds into `out`. Files of `kind` from an
 * earlier run that are not made again are removed.
 */
export async function deliver(
  out: DiskFolder,
  kind: string,
  make: (folder: string) => void | Promise<void>,
): Promise<void> {
  let stage: string | undefined;
  try {
    const ledgers = readLedgers(out);
    Deno.mkdirSync(out.path, { recursive: true });
    stage = Deno.makeTempDirSync({ dir: out.path, prefix: ".packing-" });
    await make(stage);
    // A page goes last, so that it never names a file that is still to come.
    const paths = walk(stage).sort((a, b) =>
      Number(a === "index.html") - Number(b === "index.html")
    );
    const isOurs = (path: string): boolean =>
      isReachable(out, path) &&
      Object.values(ledgers).some((it) => it[path]?.includes(digestOf(join(out.path, path))));
    const foreign = paths.find((path) =>
      !isReachable(out, path) || (lstatOf(join(out.path, path)) && !isOurs(path))
    );
    if (foreign !== undefined) {
      throw new Failure(
        `${out.name}/${foreign} would replace something that pack did not make, or that has been ` +
          "changed since. Nothing was written. Move it away, or choose another -o.",
      );
    }

    const before = ledgers[kind] ?? {};
    const made = Object.fromEntries(paths.map((path) => [path, [digestOf(join(stage!, path))]]));
    const stale = Object.keys(before).filter((path) => !made[path] && isOurs(path));
    const record = (ledger: Ledger): void => {
      writeFiles(stage!, { [LEDGER]: JSON.stringify({ ...ledgers, [kind]: ledger }) });
      Deno.renameSync(join(stage!, LEDGER), join(out.path, LEDGER));
    };
    const either = paths.map((path) => [path, [...before[path] ?? [], ...made[path]]]);
    record({ ...before, ...Object.fromEntries(either) });
    for (const path of paths) {
      Deno.mkdirSync(dirname(join(out.path, path)), { recursive: true });
      Deno.renameSync(join(stage, path), join(out.path, path));
    }
    for (const path of stale) Deno.removeSync(join(out.path, path));
    record(made);
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Failure(`Cannot write ${out.name}: ${causeOf(error)}.`);
  } finally {
    if (stage) Deno.removeSync(stage, { recursive: true });
  }
}

function readLedgers(out: DiskFolder): Record<string, Ledger> {
  const file = join(out.path, LEDGER);
  try {
    return lstatOf(file) ? JSON.parse(Deno.readTextFileSync(file)) : {};
  } catch (error) {
    throw new Failure(`Cannot read ${out.name}/${LEDGER}: ${causeOf(error)}. Choose another -o.`);
  }
}

/** Whether the way to `path` stays inside `out`, with no file or link where a folder must be. */
function isReachable(out: DiskFolder, path: string): boolean {
  const parts = path.split(/[\\/]/);
  return !parts.includes("..") && parts.slice(1)
    .every((_, i) => lstatOf(join(out.path, ...parts.slice(0, i + 1)))?.isDirectory ?? true);
}

function walk(folder: string): string[] {
  return [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) =>
    isDirectory ? walk(join(folder, name)).map((path) => `${name}/${path}`) : name
  );
}

/** Empty for a folder or for nothing. */
function digestOf(file: string): string {
  const stat = lstatOf(file);
  if (!stat || stat.isDirectory) return "";
  const content = stat.isSymlink ? `link ${Deno.readLinkSync(file)}` : Deno.readFileSync(file);
  return createHash("sha256").update(content).digest("hex");
}

export function lstatOf(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.lstatSync(path);
  } catch {
    return undefined;
  }
}
