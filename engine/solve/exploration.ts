import type { Checkpoint } from "../sim/world.ts";
import type { Board, Move } from "./board.ts";
import { Frontier } from "./frontier.ts";
import { Graph, type State, wayTo } from "./graph.ts";
import { doubtOf } from "./remainder.ts";

export interface Manner {
  /** Whether to go by the plan's guide, rather than breadth first. */
  guided: boolean;
  /** Whether to give up on what the plan calls hopeless. */
  pruning: boolean;
  states: number;
  checkpoints: number;
}

const MAX_DOUBTS = 10;

/** Grows the graph of a game's states from where a board stands. */
export class Exploration {
  readonly graph: Graph = new Graph();
  readonly frontier: Frontier;
  /** The first way to each. */
  readonly doubts: Map<string, Move[]> = new Map();
  /** The first that was met. */
  win: State | undefined;
  pruned = 0;
  depth = 0;
  /** Whether a state had to be left out for want of room. */
  full = false;
  readonly #start: Checkpoint;

  constructor(readonly board: Board, private manner: Manner) {
    this.frontier = new Frontier(manner.checkpoints);
    this.#start = board.world.checkpoint();
    this.#meet();
  }

  /** Tries each move of the next state. If this is not run to its end, that state stays open. */
  *advance(): Generator<void> {
    const { board } = this;
    const { state, checkpoint } = this.frontier.take()!;
    if (!checkpoint) yield* this.revisit(state);
    const here = checkpoint ?? board.world.checkpoint();
    board.world.restore(here);
    const moves = board.moves();
    let doubtful = this.#takeDoubts(state);
    const next = new Set<number>();
    for (const move of moves) {
      board.world.restore(here);
      if (yield* board.make(move)) {
        const reached = this.#meet(state, move);
        if (!reached) return;
        next.add(reached.id);
      }
      if (this.#takeDoubts(state, move)) doubtful = true;
    }
    state.next = [...next];
    state.standing = doubtful ? "doubtful" : "explored";
  }

  /** Puts the board in a state by making the moves that lead there. */
  *revisit(state: State): Generator<void> {
    const { board } = this;
    board.world.restore(this.#start);
    for (const move of wayTo(state)) yield* board.make(move);
    // They were noted when the moves were first made.
    board.doubts.length = 0;
  }

  #meet(parent?: State, move?: Move): State | undefined {
    const { board, graph, manner } = this;
    const { key, remainder } = board;
    const known = graph.find(key);
    if (known) {
      // Nothing follows an outcome, so there it cannot matter.
      if (known.remainder !== remainder && board.outcome === null) {
        board.doubts.push(doubtOf(known.remainder, remainder));
      }
      return known;
    }
    this.full = graph.states.length >= manner.states;
    if (this.full) return undefined;
    const standing = board.outcome ?? (manner.pruning && board.hopeless ? "hopeless" : "open");
    const state = graph.add(key, remainder, standing, parent, move);
    this.depth = Math.max(this.depth, state.depth);
    if (standing === "won") this.win ??= state;
    if (standing === "hopeless") this.pruned++;
    if (standing === "open") {
      this.frontier.add(state, manner.guided ? board.distance : 0, board.world.checkpoint());
    }
    return state;
  }

  #takeDoubts(state: State, move?: Move): boolean {
    if (this.board.doubts.length === 0) return false;
    for (const doubt of this.board.doubts.splice(0)) {
      if (this.doubts.has(doubt) || this.doubts.size === MAX_DOUBTS) continue;
      this.doubts.set(doubt, move ? [...wayTo(state), move] : wayTo(state));
    }
    return true;
  }
}
