import { folderOf, readFolder } from "../../mod.ts";
import { withFiles, worldWith } from "../support/games.ts";

export const KEEP = readFolder(`${import.meta.dirname}/keep`, "keep");

export const keep = (files = {}, options = {}) =>
  worldWith({ game: withFiles(KEEP, files), ...options }, { seed: 1 });

/** A game of this content, as JSON. */
export function gameOf(content, { plugins = {}, files = {}, ...fields } = {}) {
  return folderOf("game", {
    "game.yaml": JSON.stringify({ id: "game", title: "Game", kits: ["ega"], plugins, ...fields }),
    "content/all.json": JSON.stringify(content, null, 1),
    ...files,
  });
}

export function settle(world, thing) {
  for (let ticks = 0; world.call("room.walking", { thing }); ticks++) {
    if (ticks > 2000) throw new Error("The walk never ended.");
    world.step();
  }
}
