/** The example game `glen`. */
import { createEngine, folderOf } from "../../mod.ts";
import { exampleFiles } from "./examples.ts";

export const GLEN = exampleFiles("glen");

export const glenWith = (extra = "{}") => folderOf("glen", { ...GLEN, "content/x.yaml": extra });

export const glenEngine = (extra, mods) => createEngine({ game: glenWith(extra), mods });

export function spawn(world, from, x, y, components = {}) {
  const position = { map: "glen", x, y };
  return world.call("entity.spawn", { from, components: { position, ...components } }).entity;
}

export const warp = (world, x, y) => world.call("player.warp", { map: "glen", x, y });
