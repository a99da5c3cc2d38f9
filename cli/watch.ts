/** Notices edits to a job's files. */
import { basename, sep } from "node:path";
import { modsAt } from "./discovery.ts";
import { causeOf } from "./failure.ts";
import type { GameJob } from "./job.ts";
import { outsideKits } from "./kits.ts";
import { statOf } from "./places.ts";
import { tellError } from "./reports.ts";

/** An edit is over once the files have been still this long. */
const QUIET_MS = 60;
/** A file that is empty or gone is most often halfway through being saved. */
const HALFWAY_MS = 350;
const POLL_MS = 200;

const SOURCE = /\.(ya?ml|[tj]s|json|png|zip)$/i;
const EDITORS_OWN = /^[.#]|~$/;

/**
 * Calls `onEdit` after each burst of changes, but never while the last call is unfinished. The
 * system's watch ends when a folder or file is replaced, so the places themselves are polled.
 * Returns a function that stops it.
 */
export function watch(
  job: GameJob & { saves: string },
  choicesFile: string | undefined,
  onEdit: () => Promise<void>,
): () => void {
  const touched = new Set<string>();
  const watchers = new Map<string, Deno.FsWatcher>();
  let stamps = new Map<string, string>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let [busy, due] = [false, false];

  function touch(path: string): void {
    touched.add(path);
    clearTimeout(timer);
    timer = setTimeout(() => {
      const halfway = [...touched].some((path) => SOURCE.test(path) && !statOf(path)?.size);
      touched.clear();
      timer = setTimeout(run, halfway ? HALFWAY_MS : 0);
    }, QUIET_MS);
  }

  async function run(): Promise<void> {
    due = true;
    if (busy) return;
    for (busy = true; due;) {
      due = false;
      await onEdit();
    }
    busy = false;
  }

  async function listen(folder: string): Promise<void> {
    const saves = job.saves.startsWith(folder + sep) ? job.saves + sep : undefined;
    try {
      const watcher = Deno.watchFs(folder);
      watchers.set(folder, watcher);
      for await (const { kind, paths } of watcher) {
        if (kind === "access") continue;
        for (const path of paths) {
          if (!EDITORS_OWN.test(basename(path)) && !(saves && path.startsWith(saves))) touch(path);
        }
      }
    } catch (error) {
      tellError(`Edits in ${folder} will not be noticed: ${causeOf(error)}.`);
    }
  }

  const places = placesOf(job, choicesFile);
  function poll(isFirst: boolean): void {
    const before = stamps;
    stamps = new Map();
    for (const path of places) {
      const stat = statOf(path);
      const stamp = stat?.isDirectory
        ? `${stat.ino} ${stat.birthtime?.getTime()}`
        : `${stat?.ino} ${stat?.size} ${stat?.mtime?.getTime()}`;
      stamps.set(path, stamp);
      if (stamp === before.get(path)) continue;
      const old = watchers.get(path);
      if (old) {
        // Deno lets go of a path a moment after `close`, and would take a new watch on it along.
        old.close();
        watchers.delete(path);
        stamps.delete(path);
        continue;
      }
      if (stat?.isDirectory) listen(path);
      if (!isFirst) touch(path);
    }
  }
  poll(true);
  const polling = setInterval(() => poll(false), POLL_MS);
  return () => {
    clearInterval(polling);
    clearTimeout(timer);
    for (const watcher of watchers.values()) watcher.close();
  };
}

/** A mod that is a link lies outside the folder of mods, and so needs a watch of its own. */
function placesOf(job: GameJob, choicesFile: string | undefined): string[] {
  const paths = [
    job.game,
    ...outsideKits(job.game).values(),
    ...job.mods,
    ...job.mods.flatMap(modsAt),
  ]
    .flatMap((place) => "path" in place ? place.path : []);
  const outermost = paths.filter((path) => !paths.some((other) => path.startsWith(other + sep)));
  return [...new Set([...outermost, job.modConfig?.path ?? choicesFile ?? []].flat())];
}
