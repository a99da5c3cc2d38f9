import { folderOf } from "../engine/content/folder.ts";
import { LoadError, type Problem } from "../engine/content/problem.ts";
import { Engine } from "../engine/engine.ts";
import { definePlugin } from "../engine/plugin/mod.ts";
import type { World } from "../engine/sim/world.ts";
import { PLUGINS } from "../plugins/mod.ts";
import type { MapFile } from "./job.ts";

/** A world that shows one map file and nothing else, made as any game's is. */
export async function worldOfMap(map: MapFile): Promise<{ world: World; warnings: Problem[] }> {
  const { entry, files, names, tileSize, width, height } = map;
  const game = folderOf("map", {
    ...files,
    "game.yaml": JSON.stringify({ id: "sheet", title: names[entry], tileSize }),
    "content/map.json": JSON.stringify({ map: { map: { tiled: entry, entities: false } } }),
  });
  const stage = { place: "map", width, height, focus: { x: 0, y: 0 } };
  const plugins = [definePlugin({ id: "easel", requires: ["map"], stage: () => stage })];
  const renamed = (problem: Problem): Problem => ({
    ...problem,
    file: names[problem.file.slice("map/".length)] ?? problem.file,
    message: problem.message.replace(/^map "map": /, ""),
  });
  try {
    const engine = await Engine.load({ game, catalogue: PLUGINS, plugins });
    return { world: engine.createWorld({ log: false }), warnings: engine.warnings.map(renamed) };
  } catch (error) {
    throw error instanceof LoadError ? new LoadError(error.problems.map(renamed)) : error;
  }
}
