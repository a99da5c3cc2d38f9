/** Finds the kits that a game names by a path that leads out of its folder. */
import { join, posix, resolve, sep } from "node:path";
import { parse } from "yaml";
import type { Folder } from "../engine/content/folder.ts";
import { KITS } from "../kits/mod.ts";
import { filesOf } from "../rpc/worker/parcel.ts";
import { readFolder } from "./folders.ts";
import type { DiskFolder, GameJob } from "./job.ts";

/** Those and the built-in kits, by the name that `game.yaml` gives. */
export function kitsFor(game: GameJob["game"]): Map<string, Folder> {
  if ("files" in game && game.kits) {
    return new Map(filesOf({ game, mods: [], kits: game.kits, choices: {} }).kits);
  }
  const outside = [...outsideKits(game)]
    .map(([written, { path, name }]) => [written, readFolder(path, name)] as const);
  return new Map([...KITS, ...outside]);
}

/** Only a folder with a `kit.yaml` counts, so a game cannot have any other opened for reading. */
export function outsideKits(game: GameJob["game"]): Map<string, DiskFolder> {
  const found = new Map<string, DiskFolder>();
  if (!("path" in game)) return found;
  for (const written of namedIn(game.path)) {
    const path = resolve(game.path, written);
    if (path.startsWith(game.path + sep)) continue;
    try {
      Deno.statSync(join(path, "kit.yaml"));
      const name = written.startsWith(".") ? posix.join(game.name, written) : written;
      found.set(written, { name, path });
    } catch {
      // The engine reports it, at its line.
    }
  }
  return found;
}

/** The engine reports whatever is wrong with the file. */
function namedIn(game: string): string[] {
  try {
    const text = Deno.readTextFileSync(join(game, "game.yaml"));
    const kits = text.includes("kits") ? parse(text, { logLevel: "error" }).kits : [];
    return kits.filter((name: unknown) => typeof name === "string");
  } catch {
    return [];
  }
}
