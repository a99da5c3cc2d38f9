import { readFolder } from "../../mod.ts";
import { ROOT } from "./games.ts";

export const exampleGame = (name) => readFolder(`${ROOT}/examples/games/${name}`, name);

/** The text of each of its files, for a test to change. */
export function exampleFiles(name) {
  const { paths, read } = exampleGame(name);
  return Object.fromEntries(paths.map((path) => [path, new TextDecoder().decode(read(path))]));
}
