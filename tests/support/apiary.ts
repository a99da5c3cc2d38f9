/** The game that docs/dashboards.md is made of. */
import { createEngine, folderOf } from "../../mod.ts";
import { ROOT, withFiles } from "./games.ts";

const blocks = Deno.readTextFileSync(`${ROOT}/docs/dashboards.md`)
  .matchAll(/```[\w ]+\n(?:#|\/\/) apiary\/(\S+)\n([^]*?)```/g);

export const APIARY_FILES = Object.fromEntries([...blocks].map(([, path, text]) => [path, text]));

export const apiaryWith = (files = {}) => withFiles(folderOf("apiary", APIARY_FILES), files);

let engine;

export const apiaryEngine = () => engine ??= createEngine({ game: apiaryWith() });

export const apiary = async (seed = 1) => (await apiaryEngine()).createWorld({ seed });

export const pageOf = (world) => world.scene().panels["page.window"];

export function catchUp(world, ticks) {
  world.call("away.owe", { ticks });
  while (world.call("away.pay") > 0);
}
