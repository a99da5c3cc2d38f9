/**
 * A proof is only as good as the plan's idea of a state. Real play carries along all that the plan
 * leaves out, so if any of that matters, play sooner or later strays from the graph.
 */
import { type Board, type Move, waitOf } from "./board.ts";
import { type Graph, type State, wayTo } from "./graph.ts";

export interface Discrepancy {
  message: string;
  /** From the start of the search. */
  moves: Move[];
}

const MIN_MOVES = 500;
const MAX_MOVES = 4000;
const MOVES_PER_STATE = 20;
const WALK = 500;
/** Where no wait is declared, every so many moves it is tried whether time changes anything. */
const IDLE_EVERY = 32;
/** A prime, so that what goes round in a few ticks is not caught where it began. */
const IDLE_TICKS = 101;

const MISSING = "Two worlds that solve.state takes for one went different ways. Add what " +
  "differs to solve.state.";
const RESTLESS = "The state changes as time passes, which the search did not allow for. Declare " +
  "solve.settle or solve.wait.";

/** Plays on from `origin`, where the board must stand. */
export function* audit(
  board: Board,
  graph: Graph,
  origin: State,
): Generator<void, Discrepancy | undefined> {
  const { world } = board;
  const start = world.checkpoint();
  // Taking each state's moves in turn covers a graph far sooner than chance does.
  const turns = new Map<State, number>();
  let [state, walk] = [origin, [] as Move[]];
  const found = (message: string, last: Move): Discrepancy => (
    { message, moves: [...wayTo(origin), ...walk, last] }
  );
  if (origin.standing !== "explored") return undefined;
  const length = Math.min(MIN_MOVES + MOVES_PER_STATE * graph.states.length, MAX_MOVES);
  for (let made = 0; made < length; made++) {
    if (board.waits.length === 0 && made % IDLE_EVERY === 0) {
      const here = world.checkpoint();
      yield* board.pass(IDLE_TICKS);
      if (graph.find(board.key) !== state) {
        return found(RESTLESS, waitOf(IDLE_TICKS, board.actors[0]));
      }
      world.restore(here);
    }
    const moves = board.moves();
    const turn = turns.get(state) ?? made;
    turns.set(state, turn + 1);
    const move: Move | undefined = moves[turn % moves.length];
    const moved = move !== undefined && (yield* board.make(move));
    if (board.doubts.length > 0) return found(board.doubts[0], move ?? waitOf(0, board.actors[0]));
    if (moved) {
      const next = graph.find(board.key);
      if (!next || !state.next.includes(next.id)) return found(MISSING, move);
      state = next;
      walk.push(move);
    }
    if (!move || state.standing !== "explored" || walk.length === WALK) {
      world.restore(start);
      [state, walk] = [origin, []];
    }
  }
}
