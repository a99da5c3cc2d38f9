/** Who is right, and where the others went wrong. */
import type { Desync, Trace } from "../../rpc/lockstep/protocol.ts";

/**
 * The answer that most gave, and how many did. `answers` come in order of precedence, so a tie goes
 * to the first.
 */
export function majorityOf(answers: readonly string[]): { answer: string; votes: number } {
  const groups = [...Map.groupBy(answers, (answer) => answer).values()];
  const largest = groups.reduce((best, group) => group.length > best.length ? group : best);
  return { answer: largest[0], votes: largest.length };
}

/** The first tick at which two traces of the same turns differ, and in which plugins. */
export function firstDifference(
  right: Trace | null | undefined,
  wrong: Trace | null | undefined,
): Pick<Desync, "tick" | "plugins"> {
  for (const [i, { tick, hashes }] of (wrong && right || []).entries()) {
    const found = wrong![i]?.hashes ?? {};
    const plugins = Object.keys(hashes).filter((id) => hashes[id] !== found[id]);
    if (plugins.length > 0) return { tick, plugins: plugins.slice(0, 20) };
  }
  return { tick: null, plugins: [] };
}
