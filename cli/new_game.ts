/** Makes a game's folder, for `new game` and for `game.create`. */
import { basename } from "node:path";
import { folderOf } from "../engine/content/folder.ts";
import { Findings } from "../engine/content/problem.ts";
import { Engine } from "../engine/engine.ts";
import { checkId } from "../engine/mods/manifest.ts";
import { KITS } from "../kits/mod.ts";
import { PLUGINS } from "../plugins/mod.ts";
import { findFolders } from "./discovery.ts";
import { createFiles, schemaFiles } from "./editor/files.ts";
import { causeOf, Failure } from "./failure.ts";
import type { DiskFolder, GameJob } from "./job.ts";
import { copyOf, EMPTY, emptyGame, type Files, titleOf } from "./templates/copy.ts";
import { gameTemplate } from "./templates/game.ts";

export function checkName(id: string): void {
  const findings = new Findings();
  checkId(id, { value: id, locate: () => ({ file: "", line: 1, column: 1 }) }, findings);
  const [flaw] = findings.errors;
  if (flaw) throw new Failure(`The folder's name will be the ${flaw.message}.`);
}

/** With no `from`, the plain template. They are loaded, so a failure leaves nothing behind. */
export async function gameFiles(
  room: DiskFolder,
  from: GameJob["game"] | typeof EMPTY | undefined,
  title?: string,
): Promise<Files> {
  const id = basename(room.path);
  title ??= titleOf(id);
  const files = from === undefined
    ? gameTemplate(id)
    : from === EMPTY
    ? emptyGame(id, title)
    : copyOf(findFolders({ game: from, mods: [] }).game, id, title);
  const game = folderOf(room.name, files);
  const { bundle } = await Engine.load({ catalogue: PLUGINS, kits: KITS, game });
  return { ...files, ...schemaFiles(bundle.content) };
}

export function makeFolder(room: DiskFolder, files: Files): void {
  try {
    Deno.mkdirSync(room.path, { recursive: true });
  } catch (error) {
    throw new Failure(`Cannot make ${room.name}: ${causeOf(error)}.`);
  }
  createFiles(room, files);
}
