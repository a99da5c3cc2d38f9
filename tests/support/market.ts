/** The example game `market`. Everything in it is within reach of the start. */
import { createEngine, folderOf } from "../../mod.ts";
import { withFiles } from "./games.ts";
import { exampleFiles } from "./examples.ts";

export const MARKET_FILES = exampleFiles("market");

/** The game, with more content if any is given. */
export const marketWith = (more = "{}") =>
  withFiles(folderOf("market", MARKET_FILES), { "content/z.yaml": more });

let engine;

export async function market(seed = 1) {
  return (await (engine ??= createEngine({ game: marketWith() }))).createWorld({ seed });
}

export const bagOf = (world) =>
  Object.fromEntries(world.call("item.list").map(({ item, count }) => [item, count]));

export const popupOf = (world) => world.scene().panels["popup.window"];

export function fillBag(world) {
  while (!world.call("item.full")) world.call("item.give", { item: "seal", count: 10 });
}
