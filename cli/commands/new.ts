import { basename } from "node:path";
import { folderOf } from "../../engine/content/folder.ts";
import { Engine } from "../../engine/engine.ts";
import { supportFiles, TSCONFIG } from "../editor/support.ts";
import { Failure } from "../failure.ts";
import type { GameJob, NewJob } from "../job.ts";
import { engineOptions } from "../load.ts";
import { checkName, gameFiles, makeFolder } from "../new_game.ts";
import type { Files } from "../templates/copy.ts";
import { modTemplate } from "../templates/mod.ts";
import { print } from "../terminal.ts";

/** It is loaded before anything is written, so a failure leaves nothing behind. */
export async function create(job: NewJob): Promise<void> {
  const { room, game } = job;
  const id = basename(room.path);
  checkName(id);
  const files = game ? await modFiles({ ...job, game }, id) : await gameFiles(room, job.from);
  makeFolder(room, files);
  const names = Object.keys(files).filter((name) => !name.startsWith("."));
  const own = job.from ? [...new Set(names.map((name) => name.replace(/\/.*/, "/")))] : names;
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
  return { ...files, "tsconfig.json": TSCONFIG, ...supportFiles(job.toolset, content, id) };
}
