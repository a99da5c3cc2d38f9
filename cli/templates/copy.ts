/** New games that start from nothing, or from another game. */
import { type Folder, readText } from "../../engine/content/folder.ts";
import { spellInline } from "../../engine/content/spell.ts";
import { splice, valueIn } from "../../engine/content/splice.ts";
import type { JsonObject } from "../../engine/world/json.ts";

export type Files = Record<string, string | Uint8Array>;

export const EMPTY = "empty";

export function titleOf(id: string): string {
  return id[0].toUpperCase() + id.slice(1).replace(/[-_]/g, " ");
}

export function emptyGame(id: string, title: string): Files {
  return {
    "game.yaml": `# yaml-language-server: $schema=.tickwright/game.schema.json
id: ${spellInline(id, false)}
title: ${spellInline(title, false)}
version: 0.1.0
`,
  };
}

/** The mods that it comes with name their game, and so are told the new id. */
export function copyOf(game: Folder, id: string, title: string): Files {
  const files: Files = Object.fromEntries(game.paths.map((path) => [path, game.read(path)]));
  const revise = (path: string, change: (was: JsonObject) => JsonObject): void => {
    const text = readText(game, path);
    files[path] = splice(text, change(valueIn(text) as JsonObject), false)!;
  };
  const old = (valueIn(readText(game, "game.yaml")) as JsonObject).id as string;
  revise("game.yaml", (manifest) => ({ ...manifest, id, title }));
  for (const path of game.paths.filter((it) => /^mods\/[^/]+\/mod\.yaml$/.test(it))) {
    revise(path, (manifest) => {
      const { [old]: range, ...others } = (manifest.requires ?? {}) as JsonObject;
      return range === undefined ? manifest : { ...manifest, requires: { [id]: range, ...others } };
    });
  }
  return files;
}
