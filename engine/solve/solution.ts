import type { Replay } from "../save/history.ts";
import { type Checkpoint, World } from "../sim/world.ts";
import { Board, type Move, WAIT, waitOf } from "./board.ts";
import type { Plan } from "./plan.ts";

export const VERDICTS = [
  "won",
  "no-dead-end",
  "unwinnable",
  "dead-end",
  "loss",
  "out-of-budget",
  "unsure",
] as const;

export const STOPS = ["states", "seconds", "cancelled"] as const;

export type Verdict = typeof VERDICTS[number];
export type Stop = typeof STOPS[number];

/** Call it as it is, then let `ticks` pass. */
export type Step = Move & { ticks: number };

export interface Solution {
  verdict: Verdict;
  /** To the win, into the dead end or loss, or to where the first doubt arose. */
  steps: Step[];
  /** Where those steps lead. */
  replay?: Replay;
  /** Whether it is proved that no way has fewer steps. */
  shortest: boolean;
  /** Whether any win was met. */
  winnable: boolean;
  /** How many distinct states were met. */
  states: number;
  /** How many of them were given up as hopeless. */
  pruned: number;
  /** Why the search ended early, if it did. */
  stopped?: Stop;
  /** Faults, lists of actions that were cut, and signs that the plan leaves something out. */
  doubts: string[];
}

/** Makes the moves in a world that keeps a log, and gives the board at their end too. */
export function* record(
  start: Checkpoint,
  plan: Plan,
  moves: readonly Move[],
): Generator<void, { steps: Step[]; board: Board }> {
  const board = new Board(start.history ? start : logged(start), plan);
  const steps: Step[] = [];
  function* timed(move: Move): Generator<void, Step> {
    const began = board.world.tick;
    yield* board.play(move);
    const ticks = board.world.tick - began;
    return move.method === WAIT ? { ...waitOf(ticks, move.actor), ticks: 0 } : { ...move, ticks };
  }
  for (const move of moves) {
    steps.push(yield* timed(move));
    const undo = board.undoAfter(move);
    const step = undo && (yield* timed(undo));
    if (step && board.outcome !== "lost") steps.push(step);
  }
  return { steps, board };
}

function logged(start: Checkpoint): Checkpoint {
  const world = new World(start, { log: true, onReport: undefined });
  world.loadSnapshot(world.snapshot());
  return world.checkpoint();
}
