/** The example game `apiary`. */
import { createEngine, folderOf } from "../../mod.ts";
import { withFiles } from "./games.ts";
import { exampleFiles } from "./examples.ts";

export const APIARY_FILES = exampleFiles("apiary");

export const apiaryWith = (files = {}) => withFiles(folderOf("apiary", APIARY_FILES), files);

let engine;

export const apiaryEngine = () => engine ??= createEngine({ game: apiaryWith() });

export const apiary = async (seed = 1) => (await apiaryEngine()).createWorld({ seed });

export const pageOf = (world) => world.scene().panels["page.window"];

export function catchUp(world, ticks) {
  world.call("away.owe", { ticks });
  while (world.call("away.pay") > 0);
}
