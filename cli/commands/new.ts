import { basename } from "node:path";
import { folderOf } from "../../engine/content/folder.ts";
import { Findings } from "../../engine/content/problem.ts";
import { Engine } from "../../engine/engine.ts";
import { checkId } from "../../engine/mods/manifest.ts";
import { PLUGINS } from "../../plugins/mod.ts";
import { createFiles, supportFiles, TSCONFIG } from "../editor/support.ts";
import { causeOf, Failure } from "../failure.ts";
import type { GameJob, NewJob } from "../job.ts";
import { engineOptions } from "../load.ts";
import { gameTemplate } from "../templates/game.ts";
import { modTemplate } from "../templates/mod.ts";
import { print } from "../terminal.ts";

type Files = Record<string, string>;

/** It is loaded before anything is written, so a failure leaves nothing behind. */
export async function create(job: NewJob): Promise<void> {
  const { room, game } = job;
  const id = basename(room.path);
  const findings = new Findings();
  checkId(id, { value: id, locate: () => ({ file: "", line: 1, column: 1 }) }, findings);
  const [flaw] = findings.errors;
  if (flaw) throw new Failure(`The folder's name will be the ${flaw.message}.`);

  const files = game ? await modFiles({ ...job, game }, id) : await gameFiles(job, id);
  try {
    Deno.mkdirSync(room.path, { recursive: true });
  } catch (error) {
    throw new Failure(`Cannot make ${room.name}: ${causeOf(error)}.`);
  }
  createFiles(room, files);
  const own = Object.keys(files).filter((name) => !name.startsWith("."));
  print(`Made the ${game ? "mod" : "game"} "${id}" in ${room.name}: ${own.join(", ")}.`);
  print(`\nNext:\n${job.next.map((line) => `  ${line}`).join("\n")}`);
}

async function modFiles(job: NewJob & GameJob, id: string): Promise<Files> {
  const options = engineOptions(job);
  const { game, registry } = (await Engine.load(options)).bundle;
  if (id === game.id || registry.plugins.has(id)) {
    throw new Failure(`The id "${id}" is taken in ${game.title}. Choose another name.`);
  }
  const files = modTemplate(id, game.id);
  const mods = [...options.mods ?? [], folderOf(job.room.name, files)];
  const { content } = (await Engine.load({ ...options, mods })).bundle;
  return { ...files, "tsconfig.json": TSCONFIG, ...supportFiles(job.kit, content, id) };
}

async function gameFiles({ room, kit }: NewJob, id: string): Promise<Files> {
  const files = gameTemplate(id);
  const { bundle } = await Engine.load({ catalogue: PLUGINS, game: folderOf(room.name, files) });
  return { ...files, ...supportFiles(kit, bundle.content) };
}
