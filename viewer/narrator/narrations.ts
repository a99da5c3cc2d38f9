import { useEffect, useReducer } from "preact/hooks";
import type { Log } from "../../engine/scene/panel.ts";
import type { Narration } from "../../rpc/narrator/lane.ts";

type Line = Log["lines"][number];

const MOST_KEPT = 30;

/** The narrator's words are in no world and no save, so the page alone remembers them. */
let heard: Narration[] = [];
const listeners = new Set<() => void>();

export function hearNarration(narration: Narration): void {
  const { waiting, chose, said } = narration;
  stopWaiting();
  if (waiting || chose || said) heard = [...heard, narration].slice(-MOST_KEPT);
  for (const listener of listeners) listener();
}

/** No answer comes over a new connection. */
export function stopWaiting(): void {
  heard = heard.filter(({ waiting }) => !waiting);
}

/** A transcript's lines with the narrator's among them, each under a key that stays its own. */
export function useNarrated({ first, lines }: Pick<Log, "first" | "lines">): [string, Line][] {
  const [, redraw] = useReducer((count: number, _: void) => count + 1, 0);
  useEffect(() => {
    listeners.add(redraw);
    return () => void listeners.delete(redraw);
  }, []);
  // A transcript that has gone back, as after a load, leaves these behind.
  heard = heard.filter(({ after }) => after <= first + lines.length);
  return [...lines, undefined].flatMap((line, i): [string, Line][] => [
    ...heard.filter(({ after }) => after === first + i).flatMap(linesOf)
      .map((own, j): [string, Line] => [`${first + i}.${j}`, own]),
    ...line ? [[`${first + i}`, line] as [string, Line]] : [],
  ]);
}

function linesOf({ line, chose, said }: Narration): Line[] {
  return [{ text: line, tone: "typed" }, {
    text: chose ? `(${chose})` : said ?? "…",
    tone: "aside",
  }];
}
