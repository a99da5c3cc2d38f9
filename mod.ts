/**
 * Tickwright as a library.
 *
 * ```ts
 * import { strictEqual } from "node:assert/strict";
 * import { createEngine, definePlugin } from "./mod.ts";
 *
 * const counter = definePlugin({
 *   id: "counter",
 *   state: { count: 0 },
 *   systems: [{ every: 10, run: (ctx) => void ctx.state.count++ }],
 * });
 * const world = (await createEngine({ plugins: [counter] })).createWorld({ seed: 7 });
 * world.step(50);
 * strictEqual(world.state("counter").count, 5);
 * ```
 *
 * @module
 */
import { readFolder } from "./cli/folders.ts";
import { type Folder, folderOf } from "./engine/content/folder.ts";
import { Engine, type EngineOptions } from "./engine/engine.ts";
import { KITS } from "./kits/mod.ts";
import { PLUGINS } from "./plugins/mod.ts";

export * from "./engine/plugin/mod.ts";
export { readFolder } from "./cli/folders.ts";
export { type Folder, folderOf } from "./engine/content/folder.ts";
export { LoadError, type Problem } from "./engine/content/problem.ts";
export { InvalidInput } from "./engine/content/validate.ts";
export type { Engine, NewWorld } from "./engine/engine.ts";
export { Unreadable } from "./engine/save/format.ts";
export type { Replay } from "./engine/save/history.ts";
export type { Snapshot } from "./engine/save/snapshot.ts";
export type { Scene } from "./engine/scene/scene.ts";
export { Fault } from "./engine/sim/fault.ts";
export type { Report } from "./engine/sim/runner.ts";
export { type Checkpoint, UnknownMethod, type World } from "./engine/sim/world.ts";

const NO_GAME = { "game.yaml": "{ id: untitled, title: Untitled }" };

/** Loads a game, from a folder or its path, and its mods. Throws `LoadError`, which lists every error in their files. */
export function createEngine(
  options: Partial<Omit<EngineOptions, "game">> & { game?: Folder | string } = {},
): Promise<Engine> {
  const { game = folderOf(".", NO_GAME) } = options;
  return Engine.load({
    catalogue: PLUGINS,
    kits: KITS,
    ...options,
    game: typeof game === "string" ? readFolder(game) : game,
  });
}
