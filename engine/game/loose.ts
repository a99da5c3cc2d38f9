/** Content files that lie beside `game.yaml`, among others that are no part of the game. */
import { type Folder, startOf } from "../content/folder.ts";
import { resolve } from "../content/names.ts";
import { Findings, suggest } from "../content/problem.ts";
import { readSource } from "../content/source.ts";
import type { Registry } from "../sim/registry.ts";
import { isObject } from "../world/json.ts";

const OTHERS = /^(game\.yaml|(deno|[jt]sconfig|package(-lock)?)\.json|.*\.replay\.json)$/i;

/** The paths of those that name a kind of content. It warns of any that may have been meant to. */
export function looseContent(game: Folder, { kinds }: Registry, findings: Findings): string[] {
  const candidates = game.paths
    .filter((path) => /^[^/]+\.(ya?ml|json)$/i.test(path) && !OTHERS.test(path));
  return candidates.sort().filter((path) => {
    const trouble = new Findings();
    const value = readSource(game, path, trouble)?.value;
    const written = isObject(value) && !("format" in value) ? value : {};
    const names = Object.keys(written);
    if (names.some((name) => name === "patch" || resolve(kinds, name, {}))) return true;
    const passOver = "this file is not read as content";
    for (const error of trouble.errors.slice(0, 1)) {
      findings.warn(error, `${passOver}: ${error.message}`);
    }
    if (names.length > 0 && Object.values(written).every(isObject)) {
      const hint = suggest(names[0], kinds.keys());
      findings.warn(startOf(game, path), `${passOver}: "${names[0]}" is no kind of it.${hint}`);
    }
    return false;
  });
}
