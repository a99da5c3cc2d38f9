import type { Graph, State } from "./graph.ts";

export interface DeadEnd {
  state: State;
  /** Whether every nearer state is known to be sound. */
  shortest: boolean;
}

/** In a breadth-first graph, whole or not, the nearest state that is proved to lead to no win. */
export function nearestDeadEnd(graph: Graph, ignoreLosses: boolean): DeadEnd | undefined {
  const excused = ({ standing, depth }: State): boolean =>
    ignoreLosses && standing === "lost" && depth > 0;
  const hopeful = graph.leadingTo(["won", "open", "doubtful"]);
  const state = graph.states.find((it) => !hopeful[it.id] && !excused(it));
  if (!state) return undefined;
  const winnable = graph.leadingTo(["won"]);
  const shortest = graph.states.every((it) =>
    it.depth >= state.depth || excused(it) ||
    // A move that was missed matters only if it could lead somewhere nearer.
    (winnable[it.id] && (it.standing !== "doubtful" || it.depth === state.depth - 1))
  );
  return { state, shortest };
}
