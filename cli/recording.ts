import { causeOf, Failure } from "./failure.ts";
import type { Install } from "./install.ts";
import { findFile } from "./places.ts";

/** A replay's or a save's text, and its game: the one named, or else the built-in that it records. */
export function readRecording(
  install: Install,
  name: string,
  named: string | undefined,
): { text: string; game: string } {
  const { text, id } = parse(findFile(install, name), name);
  if (named !== undefined || install.games.has(id)) return { text, game: named ?? id };
  throw new Failure(`"${id}" is not a built-in game. Name its folder with --game.`);
}

function parse(path: string, name: string): { text: string; id: string } {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(Deno.readFileSync(path));
    const value = JSON.parse(text);
    const id = (value?.snapshot ?? value)?.game?.id;
    if (typeof id === "string") return { text, id };
    throw new Error("it names no game");
  } catch (error) {
    throw new Failure(`${name} is not a replay or a save: ${causeOf(error)}.`);
  }
}
