import { type Context, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Scene } from "../../engine/scene/scene.ts";
import type { Word } from "../../engine/scene/words.ts";

/** What widgets name, and the scene holds beside its panels. */
export type Beside = Pick<Scene, "histories" | "scores" | "words">;

export const BesideContext: Context<Beside> = createContext<Beside>({});

/** Gives the viewer's own words in the game's language. */
export function useWords(): (word: Word) => string {
  const { words } = useContext(BesideContext);
  return (word) => words?.[word] ?? word;
}
