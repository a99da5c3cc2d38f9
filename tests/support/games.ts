/** Games and mods for tests. */
import { rejects } from "node:assert/strict";
import { createEngine, folderOf, LoadError, readFolder } from "../../mod.ts";

export const ROOT = `${import.meta.dirname}/../..`;

export const builtIn = (name) => readFolder(`${ROOT}/games/${name}`, name);

/** A mod whose definition starts on line 2 of its `main.ts`. */
export function mod(id, definition, { manifest = "", version = "1.0.0", files = {} } = {}) {
  return folderOf(id, {
    "mod.yaml": `id: ${id}\nversion: ${version}\n${manifest}`,
    ...definition && {
      "main.ts": `import { definePlugin, t } from "tickwright";\n` +
        `export default definePlugin(${definition});`,
    },
    ...files,
  });
}

/** A copy of a folder with some files added or replaced. */
export function withFiles(folder, files) {
  const own = Object.fromEntries(folder.paths.map((path) => [path, folder.read(path)]));
  return folderOf(folder.name, { ...own, ...files });
}

let farmEngine;

/** A new world of the farm as it ships. */
export async function farm(seed = 1) {
  farmEngine ??= createEngine({ game: builtIn("farm") });
  return (await farmEngine).createWorld({ seed });
}

export async function worldWith(options, start = {}) {
  return (await createEngine(options)).createWorld(start);
}

/** The lines of the error that loading gives. */
export async function loadErrors(options) {
  let lines;
  await rejects(createEngine(options), (error) => {
    lines = error.message.split("\n");
    return error instanceof LoadError;
  });
  return lines;
}

/** The events that `act` causes. */
export function eventsOf(world, act) {
  const events = [];
  const stop = world.subscribe((batch) => events.push(...batch));
  act();
  stop();
  return events;
}

export const faultsOf = (world, id) => world.call("mod.list").find((it) => it.id === id).faults;

/** Walks to a tile and uses what is there. */
export function visit(world, x, y) {
  world.call("player.goto", { x, y, use: true });
  while (world.call("player.walking")) world.step();
}
