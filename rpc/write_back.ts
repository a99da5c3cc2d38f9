/** Puts a world's edits into its game's files. */
import { LoadError } from "../engine/content/problem.ts";
import { isSetup, keyOf } from "../engine/game/edits.ts";
import { filesWith } from "../engine/game/write.ts";
import { Refusal } from "../engine/plugin/refusal.ts";
import type { World } from "../engine/sim/world.ts";
import { equal } from "../engine/world/json.ts";
import type { Edition, FileChange, Library } from "./library.ts";

export interface Draft {
  /** The game as it will be on disk. */
  edition: Edition;
  changes: FileChange[];
  /** The keys of the edits that are in it. */
  written: string[];
  /** The entries that patches make other than they were put. */
  patched: string[];
}

/** Writes nothing. The game is loaded with the new texts first, so they are known to be sound. */
export async function draftFor(library: Library, world: World, force: boolean): Promise<Draft> {
  const edited = world.bundle;
  const { game } = library.shelf.scan();
  const texts = new Map<string, string | undefined>();
  const read = (path: string): string | undefined => {
    if (!texts.has(path) && game.paths.includes(path)) {
      texts.set(path, new TextDecoder("utf-8", { ignoreBOM: true }).decode(game.read(path)));
    }
    return texts.get(path);
  };
  const stored = (await explained("The files have errors, so", library.load())).engine.bundle;
  const files = filesWith({ edited, stored, folder: game.name, read, force });
  const edition = await explained(
    "With these edits the files would have errors, so",
    library.load(undefined, files),
  );
  const isStale = (path: string): boolean =>
    read(path)?.replace(/^\ufeff/, "") !== stored.sources.get(`game/${path}`);
  if (world.bundle !== edited || [...files.keys()].some(isStale)) {
    throw new Refusal("The game changed while it was being written, so nothing was. Try again.");
  }
  const { content } = edition.engine.bundle;
  return {
    edition,
    changes: [...files].map(([path, text]) => ({ path, was: read(path), text })),
    written: edited.edits.map(keyOf),
    patched: edited.edits.filter((edit) => !isSetup(edit) && edit.value !== undefined)
      .filter(({ kind, id }) => !equal(content.get(kind, id, {}), edited.content.get(kind, id, {})))
      .map(({ kind, id }) => `${kind} "${id}"`),
  };
}

function explained<T>(why: string, loading: Promise<T>): Promise<T> {
  return loading.catch((error) => {
    if (!(error instanceof LoadError)) throw error;
    throw new Refusal(`${why} nothing was written:\n${error.message}`);
  });
}
