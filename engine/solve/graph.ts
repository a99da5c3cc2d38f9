import type { Move } from "./board.ts";

/**
 * `open` is yet to be explored. `doubtful` was, but may have more ways out than were found.
 * `hopeless` is left alone on the game's word.
 */
export type Standing = "open" | "explored" | "doubtful" | "won" | "lost" | "hopeless";

export interface State {
  readonly id: number;
  /** With `move`, how it was first reached. */
  readonly parent: State | undefined;
  readonly move: Move | undefined;
  readonly depth: number;
  /** What the plan leaves out, as it was when this state was first met. */
  readonly remainder: string;
  standing: Standing;
  /** The ids of the states that its moves lead to. */
  next: readonly number[];
}

const NOWHERE: readonly number[] = [];

/** The states that a search has met, in the order that it met them. */
export class Graph {
  readonly states: State[] = [];
  readonly #byKey = new Map<string, State>();
  /** A game has few distinct moves, and a copy in each state would be most of its memory. */
  readonly #moves = new Map<string, Move>();

  find(key: string): State | undefined {
    return this.#byKey.get(key);
  }

  add(key: string, remainder: string, standing: Standing, parent?: State, move?: Move): State {
    const state: State = {
      id: this.states.length,
      parent,
      move: move && this.#shared(move),
      depth: parent ? parent.depth + 1 : 0,
      remainder,
      standing,
      next: NOWHERE,
    };
    this.states.push(state);
    this.#byKey.set(key, state);
    return state;
  }

  /** By id, 1 for each state from which there is a way to one with any of these standings. */
  leadingTo(standings: readonly Standing[]): Uint8Array {
    const { states } = this;
    // The edges into a state are a linked list in flat arrays, numbered from 1.
    const edges = states.reduce((sum, { next }) => sum + next.length, 1);
    const [latest, earlier, source] = [states.length, edges, edges].map((n) => new Uint32Array(n));
    const marked = new Uint8Array(states.length);
    const pending: number[] = [];
    const mark = (id: number): void => {
      if (!marked[id]) pending.push(id);
      marked[id] = 1;
    };
    let edge = 0;
    for (const { id, standing, next } of states) {
      if (standings.includes(standing)) mark(id);
      for (const to of next) {
        earlier[++edge] = latest[to];
        source[edge] = id;
        latest[to] = edge;
      }
    }
    while (pending.length > 0) {
      for (let into = latest[pending.pop()!]; into > 0; into = earlier[into]) mark(source[into]);
    }
    return marked;
  }

  #shared(move: Move): Move {
    const text = JSON.stringify(move);
    if (!this.#moves.has(text)) this.#moves.set(text, move);
    return this.#moves.get(text)!;
  }
}

export function wayTo(state: State): Move[] {
  const moves: Move[] = [];
  for (let at = state; at.parent; at = at.parent) moves.push(at.move!);
  return moves.reverse();
}
