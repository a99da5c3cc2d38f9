/** The only writing that a running game does in its own folder. */
import { dirname, join, sep } from "node:path";
import { Refusal } from "../engine/plugin/refusal.ts";
import type { FileChange } from "../rpc/library.ts";
import { causeOf } from "./failure.ts";
import type { DiskFolder } from "./job.ts";
import { writeDurably } from "./save_folder.ts";

/** Each file is left old or new, whatever interrupts it, and none changes until all are ready. */
export function writeGameFiles(game: DiskFolder, changes: readonly FileChange[]): void {
  const temporaries: string[] = [];
  let current = "";
  try {
    for (const { path, text } of changes) {
      current = path;
      temporaries.push(prepare(game.path, path));
      writeDurably(temporaries.at(-1)!, text);
    }
    changes.forEach(({ path, was }, i) => {
      current = path;
      const file = join(game.path, path);
      const stat = linkStatOf(file);
      if (stat?.isSymlink) throw new Error("it is a link");
      const now = stat &&
        new TextDecoder("utf-8", { ignoreBOM: true }).decode(Deno.readFileSync(file));
      if (now !== was) throw new Error("it has just changed on disk. Try again");
      if (!stat?.mode || Deno.build.os === "windows") return;
      if ((stat.mode & 0o200) === 0) throw new Error("it is read-only");
      Deno.chmodSync(temporaries[i], stat.mode & 0o777);
    });
    changes.forEach(({ path }, i) =>
      Deno.renameSync(temporaries[i], join(game.path, current = path))
    );
  } catch (error) {
    for (const temporary of temporaries) clear(temporary);
    throw new Refusal(`Cannot write ${game.name}/${current}: ${causeOf(error)}.`);
  }
}

/** Gives the temporary file's path. Deno's permissions go by names, and would follow a link out. */
function prepare(root: string, path: string): string {
  if (path === "game.yaml") return clear(join(root, ".game.yaml.tmp"));
  if (!path.startsWith("content/")) throw new Error("move it into content/ first");
  const folder = dirname(join(root, path));
  if (!linkStatOf(folder)) Deno.mkdirSync(folder);
  if (!(Deno.realPathSync(folder) + sep).startsWith(join(root, "content") + sep)) {
    throw new Error("its folder is a link");
  }
  return join(folder, `.${crypto.randomUUID()}.tmp`);
}

function clear(path: string): string {
  if (linkStatOf(path)) Deno.removeSync(path);
  return path;
}

function linkStatOf(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.lstatSync(path);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return undefined;
    throw error;
  }
}
