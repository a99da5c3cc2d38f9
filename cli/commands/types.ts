import { join } from "node:path";
import { Engine } from "../../engine/engine.ts";
import { createFiles } from "../editor/files.ts";
import { supportFiles, TSCONFIG } from "../editor/support.ts";
import { causeOf, Failure } from "../failure.ts";
import type { TypesJob } from "../job.ts";
import { engineOptions, idOf } from "../load.ts";
import { print } from "../terminal.ts";

export async function types(job: TypesJob): Promise<void> {
  const { subject } = job;
  const isGame = "path" in job.game && job.game.path === subject.path;
  const mod = isGame ? undefined : idOf(subject);
  const { content } = (await Engine.load(engineOptions(job))).bundle;
  if (mod !== undefined && !content.registry.plugins.has(mod)) {
    throw new Failure(`The mod "${mod}" is switched off.`);
  }
  const files = supportFiles(job.toolset, content, mod);
  try {
    Deno.removeSync(join(subject.path, ".tickwright"), { recursive: true });
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) {
      throw new Failure(`Cannot replace ${subject.name}/.tickwright: ${causeOf(error)}.`);
    }
  }
  const hasConfig = [...Deno.readDirSync(subject.path)].some((it) => it.name === "tsconfig.json");
  if (!isGame && !hasConfig) files["tsconfig.json"] = TSCONFIG;
  createFiles(subject, files);
  for (const name of Object.keys(files)) print(`${subject.name}/${name}`);
}
