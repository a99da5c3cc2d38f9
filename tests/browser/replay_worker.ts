/** Runs in a browser's Worker: takes a game's files and a replay, and gives the final hash. */
import { folderOf } from "../../engine/content/folder.ts";
import { Engine } from "../../engine/engine.ts";
import { KITS } from "../../kits/mod.ts";
import { PLUGINS } from "../../plugins/mod.ts";

const folder = ({ name, files }) =>
  folderOf(
    name,
    Object.fromEntries(files.map(([path, base64]) => [path, Uint8Array.fromBase64(base64)])),
  );

self.onmessage = async ({ data: { game, mods, replay } }) => {
  try {
    const engine = await Engine.load({
      game: folder(game),
      mods: mods.map(folder),
      catalogue: PLUGINS,
      kits: KITS,
    });
    self.postMessage((await engine.replay(replay)).hash());
  } catch (error) {
    self.postMessage(error.message);
  }
};
